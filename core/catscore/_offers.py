"""Calls one plugin's hooks, and checks what pluggy lets through."""

import pickle
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import pluggy
from attrs import frozen

from catscore._area import Area
from catscore._errors import PluginError
from catscore._formats import Exporter, Reader
from catscore._hookspecs import FileFormat, ScoringArea
from catscore._result import RESULT_FIELDS
from catscore._settings import Settings, is_texts

T = TypeVar("T")


@frozen
class Offer:
    """All that one plugin brings."""

    areas: list[Area]
    readers: dict[str, Reader]
    exporters: dict[str, Exporter]

    def names(self) -> list[str]:
        """What no other plugin may bring too."""
        return [
            *(f"the area name {area.name.lower()!r}" for area in self.areas),
            *(f"the {area.rubric} result field {name!r}" for area in self.areas for name in area.fields),
            *(f"the {extension} reader" for extension in self.readers),
            *(f"the {extension} exporter" for extension in self.exporters),
        ]

    def require_portable(self) -> None:
        """Otherwise a format would work on small files, and fail once one is large enough for workers."""
        functions: dict[str, Callable[..., Any]] = {
            **{f"{extension} reader's parse": each.parse for extension, each in self.readers.items()},
            **{f"{extension} exporter's prepare": each.prepare for extension, each in self.exporters.items()},
        }
        for name, function in functions.items():
            try:
                pickle.dumps(function)
            except Exception as error:
                raise PluginError(f"must define its {name} at module level, so that it pickles") from error


def ask(plugin: object, settings: Settings) -> Offer:
    hooks = _hooks_of(plugin() if isinstance(plugin, type) else plugin)
    areas = _answers(hooks.catscore_area, Area, settings=settings)
    for area in areas:
        _check_area(area)
    readers = _answers(hooks.catscore_reader, Reader, settings=settings)
    exporters = _answers(hooks.catscore_exporter, Exporter)
    return Offer(
        areas,
        {extension: reader for reader in readers for extension in _extensions(reader.extensions)},
        {extension: exporter for exporter in exporters for extension in _extensions(exporter.extensions)},
    )


def _hooks_of(plugin: object) -> pluggy.HookRelay:
    # A manager of its own: nothing of a plugin that fails halfway is left anywhere.
    manager = pluggy.PluginManager("catscore")
    manager.add_hookspecs(ScoringArea)
    manager.add_hookspecs(FileFormat)
    hooks: dict[str, pluggy.HookCaller] = dict(vars(manager.hook))
    known = f"the hooks are {', '.join(hooks)}"
    try:
        manager.register(plugin, name=getattr(plugin, "__name__", type(plugin).__name__))
        manager.check_pending()
    except pluggy.PluginValidationError as error:
        raise PluginError(f"does not fit the hook spec: {' '.join(str(error).split())}; {known}") from error
    for name, hook in hooks.items():
        if hasattr(plugin, name) and not hook.get_hookimpls():
            raise PluginError(f"defines {name} without @catscore.hookimpl")
    if not any(hook.get_hookimpls() for hook in hooks.values()):
        raise PluginError(f"implements no hook; {known}, each marked with @catscore.hookimpl")
    return manager.hook


def _answers(hook: pluggy.HookCaller, expected: type[T], **arguments: object) -> list[T]:
    if not hook.get_hookimpls():
        return []
    items: list[Any] = []
    for answer in hook(**arguments) or [None]:  # pluggy drops the None of a forgotten `return`.
        items += answer if isinstance(answer, list | tuple | Iterator) else [answer]
    for item in items:
        if not isinstance(item, expected):
            raise PluginError(f"returned {type(item).__name__} from {hook.name}, not {expected.__name__}")
    return items


def _check_area(area: Area) -> None:
    for name in ("fields", "options"):
        if not is_texts(value := getattr(area, name)):
            raise PluginError(f"must give {area.name}'s {name} as a list of names, not {value!r}")
    if type(area.concurrency) is not int or area.concurrency < 1:
        raise PluginError(f"must give {area.name}'s concurrency as 1 or more, not {area.concurrency!r}")
    for rule in area.rules:
        if type(rule.points) is not int or not is_texts([rule.tag, rule.message, rule.when]):
            raise PluginError(f"must give a rule whole points, then texts, not {rule!r}")
    for concept, words in area.words.items():
        if not isinstance(concept, str):
            raise PluginError(f"must name a word list with a text, not {concept!r}")
        if not (isinstance(words, Path) or is_texts(words)):
            raise PluginError(
                f"must give the word list {concept!r} as a Path or a list of lines, not {words!r}"
            )
    if taken := RESULT_FIELDS.intersection(area.fields):
        raise PluginError(f"cannot have {area.name} set {min(taken)!r}, which is a field of every result")


def _extensions(extensions: Sequence[str]) -> list[str]:
    if not is_texts(extensions) or not all(re.fullmatch(r"\.[^.\s]+", each) for each in extensions):
        raise PluginError(f"must give extensions as a list such as ['.txt'], not {extensions!r}")
    return [extension.lower() for extension in extensions]

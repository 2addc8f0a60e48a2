"""Loads plugins one by one, so that every fault has a name and none hides the others."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import metadata
from typing import Any, TypeVar

import pluggy
from attrs import Factory, define, frozen

from catscore._area import Area, AreaInfo
from catscore._errors import PluginError, SettingsError
from catscore._formats import Exporter, Reader
from catscore._hookspecs import FileFormat, ScoringArea
from catscore._settings import Settings

IN_CODE = "(code)"
T = TypeVar("T")
Format = TypeVar("Format", Reader, Exporter)


@frozen
class Origin:
    """Where a plugin came from."""

    plugin: str
    distribution: str
    version: str = ""

    def __str__(self) -> str:
        return f"plugin {self.plugin!r} from {self.distribution}"


@frozen
class LoadedArea:
    area: Area
    origin: Origin

    @property
    def info(self) -> AreaInfo:
        area = self.area
        return AreaInfo(area.name, area.rubric, area.min, area.max, area.start, self.origin.distribution)


@frozen
class Problem:
    origin: Origin
    cause: str

    def __str__(self) -> str:
        if self.origin.distribution == IN_CODE:
            return f"{self.origin} {self.cause}"
        return f"{self.origin} {self.cause}. To go on without it: --skip-plugin {self.origin.plugin}"


@define
class Plugins:
    """What the working plugins offer, and what is wrong with the rest."""

    areas: list[LoadedArea] = Factory(list)
    readers: dict[str, Reader] = Factory(dict)
    exporters: dict[str, Exporter] = Factory(dict)
    problems: list[Problem] = Factory(list)
    _owners: dict[str, Origin] = Factory(dict)

    def require_sound(self) -> None:
        """A total with an area silently missing would be a wrong total."""
        if self.problems:
            raise PluginError("\n".join(map(str, self.problems)))

    def _add(self, origin: Origin, plugin: object, settings: Settings) -> None:
        hooks = _checked_hooks(plugin)
        areas = _checked_answers(hooks.catscore_area(settings=settings), Area, hooks.catscore_area)
        readers = _checked_answers(hooks.catscore_reader(), Reader, hooks.catscore_reader)
        exporters = _checked_answers(hooks.catscore_exporter(), Exporter, hooks.catscore_exporter)
        for area in areas:
            self._claim(f"the area name {area.name.lower()!r}", origin)
        self.readers |= self._by_extension(readers, "reader", origin)
        self.exporters |= self._by_extension(exporters, "exporter", origin)
        self.areas += [LoadedArea(area, origin) for area in areas]

    def _by_extension(self, formats: list[Format], kind: str, origin: Origin) -> dict[str, Format]:
        found = {extension.lower(): each for each in formats for extension in each.extensions}
        for extension in found:
            self._claim(f"the {extension} {kind}", origin)
        return found

    def _claim(self, what: str, origin: Origin) -> None:
        if what in self._owners:
            raise PluginError(f"clashes with {self._owners[what]} over {what}")
        self._owners[what] = origin


def load_plugins(settings: Settings | None = None, extra: Iterable[object] = ()) -> Plugins:
    """Load the `catscore` entry points, then `extra`: modules or objects that implement hooks."""
    settings = settings or Settings()
    plugins = Plugins()
    for origin, load in _candidates(extra):
        if {origin.plugin, origin.distribution}.intersection(settings.skip_plugins):
            continue
        try:
            if origin.distribution != IN_CODE:
                plugins._claim(f"the entry point name {origin.plugin!r}", origin)
            plugins._add(origin, load(), settings)
        except SettingsError:
            raise
        except PluginError as error:
            plugins.problems.append(Problem(origin, str(error)))
        except (Exception, SystemExit) as error:
            plugins.problems.append(Problem(origin, f"failed to load: {type(error).__name__}: {error}"))
    plugins.areas.sort(key=lambda loaded: (loaded.area.order, loaded.area.name))
    return plugins


def _candidates(extra: Iterable[object]) -> Iterator[tuple[Origin, Callable[[], object]]]:
    @cache
    def release(distribution: metadata.Distribution) -> tuple[str, str]:
        facts = distribution.metadata
        return facts["Name"], facts["Version"]

    entries = metadata.entry_points(group="catscore")
    installed = [(Origin(entry.name, *release(entry.dist)), entry.load) for entry in entries]
    # Ours go first, so that a clash is laid at the newcomer's door.
    yield from sorted(installed, key=lambda found: (found[0].distribution != "catlikeness", str(found[0])))
    for plugin in extra:
        name = getattr(plugin, "__name__", type(plugin).__name__)
        yield Origin(name, IN_CODE), lambda plugin=plugin: plugin  # type: ignore[misc]


def _checked_hooks(plugin: object) -> pluggy.HookRelay:
    manager = pluggy.PluginManager("catscore")
    manager.add_hookspecs(ScoringArea)
    manager.add_hookspecs(FileFormat)
    try:
        manager.register(plugin() if isinstance(plugin, type) else plugin, name="it")
        manager.check_pending()
    except pluggy.PluginValidationError as error:
        raise PluginError(f"does not fit the hook spec: {' '.join(str(error).split())}") from error
    if not any(hook.get_hookimpls() for hook in vars(manager.hook).values()):
        raise PluginError("implements no hook (is @catscore.hookimpl missing?)")
    return manager.hook


def _checked_answers(answers: list[Any], expected: type[T], hook: pluggy.HookCaller) -> list[T]:
    if not hook.get_hookimpls():
        return []
    answer = answers[0] if answers else None
    items: list[Any] = list(answer) if isinstance(answer, list | tuple) else [answer]
    for item in items:
        if not isinstance(item, expected):
            raise PluginError(f"returned {type(item).__name__} from {hook.name}, not {expected.__name__}")
    return items

"""Applies the user's settings to the areas, and signs the outcome."""

import hashlib
from collections.abc import Collection, Iterable, Mapping, Sequence

import msgspec
from attrs import evolve, frozen

from catscore._errors import SettingsError
from catscore._matching import WordList
from catscore._plugins import LoadedArea
from catscore._sample import fold
from catscore._settings import Settings


@frozen
class TunedArea(LoadedArea):
    word_lists: tuple[WordList, ...]
    options: Mapping[str, object]


def check_settings(areas: Sequence[LoadedArea], settings: Settings) -> None:
    """Refuse a name that matches nothing: a typo must not pass for a setting."""

    def require(names: Iterable[str], allowed: Collection[str], what: str) -> None:
        for name in names:
            if name not in allowed:
                choices = ", ".join(allowed) or "none"
                raise SettingsError(f"{settings.source}: unknown {what} {name!r}; allowed: {choices}")

    by_name = {fold(loaded.area.name): loaded.area for loaded in areas}
    unknown = [name for name in settings.areas if fold(name) not in by_name]
    require(unknown, [area.name for area in by_name.values()], "area")
    for name, tuned in settings.areas.items():
        area = by_name[fold(name)]
        require([*tuned.add, *tuned.remove], area.words, f"{area.name} word list")
        require(tuned.options, area.options, f"{area.name} option")


def tune(loaded: LoadedArea, settings: Settings) -> TunedArea:
    area = loaded.area
    tuned = settings.area(area.name)
    low = area.min if tuned.min is None else tuned.min
    high = area.max if tuned.max is None else tuned.max
    if not low <= high >= 0:
        raise SettingsError(f"{settings.source}: {area.name} cannot range from {low} to {high}")
    word_lists = tuple(
        WordList.read(concept, words, owner=f"area {area.name}").edited(
            tuned.add.get(concept, ()), tuned.remove.get(concept, ()), settings.source
        )
        for concept, words in area.words.items()
    )
    area = evolve(area, min=low, max=high, start=min(max(area.start, low), high))
    return TunedArea(area, loaded.origin, word_lists, tuned.options)


def signature(rubric: str, areas: Sequence[TunedArea]) -> str:
    """Equal signatures mean comparable scores."""
    facts = [
        (
            tuned.info,
            tuned.area.version,
            tuned.origin.version,
            [(rule.points, rule.tag) for rule in tuned.area.rules],
            [(words.concept, [line.text for line in words.lines]) for words in tuned.word_lists],
            tuned.options,
        )
        for tuned in areas
    ]
    digest = hashlib.sha256(msgspec.json.encode(facts, enc_hook=str, order="sorted"))
    return f"{rubric}:{digest.hexdigest()[:8]}"

"""Applies the user's settings to the areas, and signs the outcome."""

import hashlib
import re
from collections.abc import Collection, Iterable, Mapping, Sequence

import msgspec
from attrs import evolve, frozen

from catscore._errors import PluginError, SettingsError
from catscore._matching import Matcher, WordList
from catscore._matching.keywords import parse
from catscore._plugins import LoadedArea, Problem
from catscore._sample import fold
from catscore._settings import AreaSettings, Settings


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
    # A skipped plugin's own table may stay in the file.
    excused = {*by_name, *map(fold, settings.skip_plugins)}
    unknown = [name for name in settings.areas if fold(name) not in excused]
    require(unknown, [area.name for area in by_name.values()], "area")
    concepts = sorted({concept for area in by_name.values() for concept in area.words})
    require([*settings.add, *settings.remove], concepts, "word list")
    _check_edits(areas, settings, settings.source)
    for loaded in areas:
        area = loaded.area
        if len(tables := [name for name in settings.areas if fold(name) == fold(area.name)]) > 1:
            raise SettingsError(f"{settings.source}: {' and '.join(tables)} are one area")
        tuned = settings.area(area.name)
        require([*tuned.add, *tuned.remove], area.words, f"{area.name} word list")
        require(tuned.options, area.options, f"{area.name} option")
        _check_edits([loaded], tuned, settings.source)


def _check_edits(areas: Sequence[LoadedArea], edits: Settings | AreaSettings, source: str) -> None:
    for concept in {**edits.add, **edits.remove}:
        owners = [loaded for loaded in areas if concept in loaded.area.words]
        word_lists = [_own_words(loaded, concept) for loaded in owners]
        removed = edits.remove.get(concept, ())
        for words in word_lists:
            parse(words.edited(edits.add.get(concept, ()), removed, source), 0)
        for word in removed:
            if not any(_has(words, word) for words in word_lists):
                raise SettingsError(
                    f"{source}: cannot remove {word!r}, which is not in the word list {concept!r}; "
                    f"`catscore list-areas {owners[0].area.name}` shows its words"
                )


def _has(words: WordList, word: str) -> bool:
    """Whether `word` is written in the list, if only as part of a phrase, or is a form of a keyword."""
    written = re.compile(rf"(?<![^\s|/(]){re.escape(word)}(?![^\s|/)])")
    if any(written.search(line.text) for line in words.lines):
        return True
    return any(Matcher([[([words], False)]]).find([word]))


def tune(loaded: LoadedArea, settings: Settings) -> TunedArea:
    area = loaded.area
    tuned = settings.area(area.name)
    low = area.min if tuned.min is None else tuned.min
    high = area.max if tuned.max is None else tuned.max
    if high < max(low, 0):
        raise SettingsError(
            f"{settings.source}: {area.name} cannot range from {low} to {high}; "
            "max must be at least min, and at least 0"
        )
    word_lists = tuple(
        _own_words(loaded, concept).edited(
            [*settings.add.get(concept, ()), *tuned.add.get(concept, ())],
            [*settings.remove.get(concept, ()), *tuned.remove.get(concept, ())],
            settings.source,
        )
        for concept in area.words
    )
    area = evolve(area, min=low, max=high, start=min(max(area.start, low), high))
    return TunedArea(area, loaded.origin, word_lists, tuned.options)


def _own_words(loaded: LoadedArea, concept: str) -> WordList:
    try:
        words = WordList.read(concept, loaded.area.words[concept], owner=f"area {loaded.area.name}")
        if loaded.info.third_party:  # The matcher would find the fault too, but could not name the plugin.
            parse(words, 0)
    except SettingsError as error:
        raise PluginError(str(Problem(loaded.origin, f"has a bad word list: {error}"))) from error
    return words


def signature(rubric: str, areas: Sequence[TunedArea]) -> str:
    """Equal signatures mean comparable scores."""
    facts = [
        (
            tuned.info,
            tuned.area.version,
            tuned.origin.version,
            (tuned.area.situational, tuned.area.overhears),
            [(rule.points, rule.tag) for rule in tuned.area.rules],
            [(words.concept, [line.text for line in words.lines]) for words in tuned.word_lists],
            dict(tuned.options),
        )
        for tuned in areas
    ]
    digest = hashlib.sha256(msgspec.json.encode(facts, enc_hook=str, order="sorted"))
    return f"{rubric}:{digest.hexdigest()[:8]}"

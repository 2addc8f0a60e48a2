"""Parses word lists into phrases. docs/words.md describes the syntax."""

import re
import unicodedata
from itertools import product
from typing import NamedTuple

from attrs import define

from catscore._errors import SettingsError
from catscore._matching.korean.spelling import symbols
from catscore._matching.wordlist import IN_ADVICE, Line, WordList

_TERM = re.compile(r'\*?[^\W_]+\*?|[^\W_]*[가-힣]다!|"[^\W_]+"|[^\w\s"*@()\[\]|/=]')
_MARKS_ON_A_WORD = re.compile(r"(?<=\w)(?:…|\.{2,}|[~?])")
_MOST_OPTIONAL_WORDS = 4


class Slot(NamedTuple):
    """One word of a phrase."""

    terms: frozenset[str]
    after_gap: bool


@define(eq=False)
class Phrase:
    """One spelling of a keyword, or an exception."""

    slots: tuple[Slot, ...]
    keyword: str
    words: WordList
    is_exception: bool
    areas: int
    """A bit for each area that names its list."""


def parse(words: WordList, areas: int) -> list[Phrase]:
    """Raises a `SettingsError` that names the file and line."""
    classes: dict[str, frozenset[str]] = {}
    phrases = []
    for line in words.lines:
        try:
            phrases += _parse_line(line, classes, words, areas)
        except ValueError as error:
            raise SettingsError(f"{line.source}, line {line.number}: {error}") from None
    # A word that is an exception by itself is no part of a longer keyword either.
    banned = {term for p in phrases if p.is_exception and len(p.slots) == 1 for term in p.slots[0].terms}
    for phrase in phrases:
        if not phrase.is_exception and any(banned & slot.terms for slot in phrase.slots):
            phrase.slots = tuple(Slot(slot.terms - banned, slot.after_gap) for slot in phrase.slots)
    return phrases


def _parse_line(line: Line, classes: dict[str, frozenset[str]], words: WordList, areas: int) -> list[Phrase]:
    if line.directive:
        if line.directive != IN_ADVICE:
            raise ValueError(f"cannot read {line.text!r}; did you mean `{IN_ADVICE}`?")
        return []
    text = _MARKS_ON_A_WORD.sub(r" \g<0>", unicodedata.normalize("NFC", line.text).lower())
    if text.startswith("@") and "=" in text:
        name, _, members = text.partition("=")
        classes[name.strip()] = _terms("/".join(members.replace("/", " ").split()), classes)
        return []
    is_exception = text.startswith("-")
    spellings = text.removeprefix("-").split("|")
    return [
        Phrase(slots, spellings[0].strip(), words, is_exception, areas)
        for spelling in spellings
        for slots in _parse_spelling(spelling.split(), classes)
    ]


def _parse_spelling(words: list[str], classes: dict[str, frozenset[str]]) -> list[tuple[Slot, ...]]:
    """The slots of a spelling, with and without each of its optional words."""
    if words and all(map(str.isalnum, words)):  # Most are plain, and every start reads them all.
        return [tuple([Slot(frozenset([word]), False) for word in words])]
    if not words or "_" in (words[0], words[-1]) or all(word.startswith("(") for word in words):
        raise ValueError("a keyword needs a word that is not optional, and `_` stands only between words")
    choices: list[tuple[Slot | None, ...]] = []
    for before, word in zip(["", *words], words, strict=False):
        if word.startswith("(") and word.endswith(")"):
            choices.append((Slot(_terms(word[1:-1], classes), before == "_"), None))
        elif word != "_":
            choices.append((Slot(_terms(word, classes), before == "_"),))
    if sum(map(len, choices)) - len(choices) > _MOST_OPTIONAL_WORDS:
        raise ValueError(f"a keyword can have at most {_MOST_OPTIONAL_WORDS} optional words")
    return [tuple(filter(None, slots)) for slots in product(*choices)]


def _terms(word: str, classes: dict[str, frozenset[str]]) -> frozenset[str]:
    terms: set[str] = set()
    for term in word.split("/"):
        if term.isalnum():
            terms.add(term)
        elif term in classes:
            terms |= classes[term]
        elif term.startswith("@"):
            raise ValueError(f"{term} is not defined above, as in `{term} = 너/집사`")
        elif _TERM.fullmatch(term := symbols(term)):
            terms.add(term)
        else:
            raise ValueError(
                f'cannot read {word!r}; write one keyword a line, as 밥, 졸리다, 나가다!, "흥" or 꼬르*'
            )
    return frozenset(terms)

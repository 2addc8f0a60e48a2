"""Finds the word lists' terms inside one word, with an automaton over all their forms."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation

from catscore._matching.korean import endings, hangul
from catscore._matching.korean.conjugation import Form, commands, conjugate
from catscore._matching.korean.endings import Tail


class Piece(NamedTuple):
    """A form of a term at `start:end` of a word. Whether it is that word depends on what surrounds it."""

    term: str
    start: int
    end: int
    tail: Tail


class Vocabulary:
    def __init__(self, terms: Iterable[str]) -> None:
        self.initials = cache(_initials)
        meanings: dict[str, list[tuple[str, Tail]]] = {}
        for term in sorted(terms):
            for form, tail in _forms(term):
                meanings.setdefault(form, []).append((term, tail))
        self._forms = sorted(meanings)
        self._meanings = [meanings[form] for form in self._forms]
        self._automaton = AhoCorasick(self._forms, implementation=Implementation.NoncontiguousNFA)

    def pieces(self, word: str) -> list[Piece]:
        return [
            Piece(term, start, end, tail)
            for form, start, end in self._automaton.find_matches_as_indexes(word, overlapping=True)
            for term, tail in self._meanings[form]
        ]

    def goes_on(self, fragment: str) -> bool:
        """Whether a longer form starts so."""
        after = bisect_right(self._forms, fragment)
        return after < len(self._forms) and self._forms[after].startswith(fragment)

    def next_syllables(self, fragment: str) -> set[str]:
        """The syllables that would take a fragment on toward a whole form: 창 → 밖."""
        first, last = bisect_right(self._forms, fragment), bisect_right(self._forms, fragment + "\U0010ffff")
        return {form[len(fragment)] for form in self._forms[first:last]}


def _initials(terms: frozenset[str]) -> set[str]:
    """The syllables that the terms' forms start with."""
    return {form[0] for term in terms for form, _ in _forms(term)}


def _forms(term: str) -> list[Form]:
    if term.endswith("다!"):
        return commands(term[:-2])
    if term.endswith("*"):
        return [(term.strip("*"), endings.ANYTHING)]
    word = term.strip('"*')
    if not word.isalnum():
        return [(term, endings.MARK)]
    if term.startswith('"'):
        return [(word, endings.EXACT)]
    if word.endswith("다") and hangul.is_syllable(word[-2:-1]):
        # 우다다 only looks like a verb, so the word as it is written always counts.
        return conjugate(word[:-1]) + (_noun_forms(word) if word.endswith("다다") else [])
    return _noun_forms(word)


def _noun_forms(word: str) -> list[Form]:
    final = hangul.split(word[-1])[2]
    forms = [(word, endings.NOUN_AFTER_CONSONANT if final else endings.NOUN_AFTER_VOWEL)]
    if len(word) > 1 and word[-1] in "지기":  # 만지지는 → 만지진
        forms.append((hangul.with_final(word, "ㄴ"), endings.EXACT))
    return forms

"""Which of two overlapping matches counts."""

from collections.abc import Iterable
from typing import NamedTuple

from catscore._matching.keywords import Phrase
from catscore._matching.phrases import Found

Span = tuple[int, int, Phrase]


class Candidate(NamedTuple):
    """A phrase that was found from `start` to `end`, and the areas that it still counts for."""

    start: int
    end: int
    found: Found
    areas: int


def uncovered(phrase: Phrase, areas: int, start: int, end: int, earlier: Iterable[Span]) -> int:
    """Those of a match's `areas` in which it is hidden by none of the matches that start no later.

    Within an area the longest match wins. An exception hides only the matches of its own list.
    """
    for outer_start, outer_end, outer in earlier:
        if outer_end >= end:
            if outer.words is phrase.words:
                return 0
            if outer_end - outer_start > end - start and not (outer.is_exception or phrase.is_exception):
                areas &= ~outer.areas
    return areas


def outermost(candidates: Iterable[Candidate]) -> list[Candidate]:
    """The candidates from left to right, each for the areas in which no other one hides it."""
    kept: list[Candidate] = []
    spans: list[Span] = []
    for start, end, found, areas in sorted(candidates, key=_precedence):
        if left := uncovered(found.phrase, areas, start, end, spans):
            kept.append(Candidate(start, end, found, left))
            spans.append((start, end, found.phrase))
    return kept


def _precedence(candidate: Candidate) -> tuple[int, int, bool, bool]:
    start, end, found, _ = candidate
    return start, -end, not found.phrase.is_exception, found.negated

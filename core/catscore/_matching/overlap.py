"""Which of two overlapping matches counts."""

from collections.abc import Iterable
from typing import NamedTuple

from catscore._matching.phrases import Found


class Candidate(NamedTuple):
    """A phrase that was found from `start` to `end`, and the areas that it still counts for."""

    start: int
    end: int
    found: Found
    areas: int


def outermost(candidates: list[Candidate]) -> list[Candidate]:
    """The candidates from left to right, each for the areas in which no other one hides it."""
    if len(candidates) < 2:
        return candidates
    kept: list[Candidate] = []
    still_open: list[Candidate] = []
    for candidate in sorted(candidates, key=_precedence):
        still_open = [outer for outer in still_open if outer.end >= candidate.start]
        if areas := _uncovered(candidate, still_open):
            kept.append(Candidate(candidate.start, candidate.end, candidate.found, areas))
            still_open.append(candidate)
    return kept


def _uncovered(inner: Candidate, earlier: Iterable[Candidate]) -> int:
    """Within an area the longest match wins. An exception hides only the matches of its own list."""
    areas, phrase = inner.areas, inner.found.phrase
    for outer in earlier:
        if outer.end >= inner.end:
            other = outer.found.phrase
            if other.words is phrase.words:
                return 0
            is_longer = outer.end - outer.start > inner.end - inner.start
            if is_longer and not (other.is_exception or phrase.is_exception):
                areas &= ~other.areas
    return areas


def _precedence(candidate: Candidate) -> tuple[int, int, bool, bool]:
    start, end, found, _ = candidate
    return start, -end, not found.phrase.is_exception, found.negated

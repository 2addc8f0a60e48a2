"""Puts one reply's words into the lines of cached verdicts."""

from collections.abc import Sequence

from catscore._matching import Hit
from catscore._verdict import Verdict


def printed(
    verdicts: Sequence[Verdict], hits_by_area: Sequence[Sequence[Hit]]
) -> tuple[list[str], list[str]]:
    """The verdicts' lines, with one reply's words put in, and their tags."""
    lines: list[str] = []
    tags: list[str] = []
    for verdict in verdicts:
        lines += verdict.lines
        if verdict.has_more:
            tags += verdict.tags
            for index, start, position, others, rest in verdict.quotes:
                hits = hits_by_area[verdict.place]
                words = hits[position].text
                if others:
                    words = _listed(words, hits, others)
                lines[index] = f"{start}{words}{rest}"
    return lines, tags


def _listed(first: str, hits: Sequence[Hit], others: Sequence[int]) -> str:
    if len(others) == 1:
        second = hits[others[0]].text
        return first if first == second else f"{first}', '{second}"
    words = {first: None}
    for position in others:
        words[hits[position].text] = None
    return "', '".join(words)

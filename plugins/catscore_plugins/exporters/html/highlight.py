"""Cuts a text at its evidence. The page gets pieces, not offsets, which JavaScript counts differently."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from catscore import Evidence
from catscore_plugins.exporters.display import MAX_SHOWN, clipped, visible


class Piece(NamedTuple):
    text: str
    kind: str = ""
    """`gain`, `loss`, `mixed`, or nothing for plain text."""
    why: str = ""


def pieces(text: str, evidence: Sequence[Evidence]) -> list[Piece]:
    marks = [mark for mark in evidence if mark.points and mark.end <= MAX_SHOWN]
    edges = sorted({0, *(edge for mark in marks for edge in (mark.start, mark.end))})
    covering: list[list[Evidence]] = [[] for _ in edges[1:]]
    for mark in marks:
        for index in range(bisect_left(edges, mark.start), bisect_left(edges, mark.end)):
            covering[index].append(mark)
    cut = [
        _piece(text[start:end], over) for (start, end), over in zip(pairwise(edges), covering, strict=True)
    ]
    rest = clipped(text[edges[-1] :], MAX_SHOWN - edges[-1])
    return [*cut, Piece(rest)] if rest else cut


def _piece(text: str, marks: list[Evidence]) -> Piece:
    if not marks:
        return Piece(visible(text))
    kinds = {"gain" if mark.points > 0 else "loss" for mark in marks}
    why = ", ".join(dict.fromkeys(f"{mark.area} {mark.points:+d}" for mark in marks))
    return Piece(visible(text), kinds.pop() if len(kinds) == 1 else "mixed", why)

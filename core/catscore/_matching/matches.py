"""A keyword that was found, and who gets to hear of it."""

from collections.abc import Sequence
from functools import cache

from attrs import define, evolve, field

from catscore._matching.hits import Hit
from catscore._matching.korean.stance import NEGATES, read_ending
from catscore._matching.phrases import Found

LONGEST_QUOTE = 40


@define(eq=False, weakref_slot=False)
class Match:
    """It knows its place only within its run, so one match serves every text that has that run."""

    first: int
    last: int
    found: Found
    hit: Hit
    cues: int
    """Those of its own ending, or of a negation inside it."""
    ending: str
    is_negatable: bool
    areas: int
    """A bit for each area that it counts for."""
    audience: int
    """And for each that gets the hit, as some overhear others."""
    identity: str = field(init=False)
    """The hit's."""
    alone: tuple[Hit] = field(init=False)
    """The hit, as a tuple."""
    listeners: Sequence[int] = field(init=False)
    """The places of `audience`."""
    _denial: "Match | None" = None

    def __attrs_post_init__(self) -> None:
        self.identity, self.alone, self.listeners = self.hit.identity, (self.hit,), places(self.audience)

    def denial(self) -> "Match":
        if self._denial is None:
            hit = self.hit
            self._denial = evolve(self, hit=Hit(hit.concept, "denied", hit.keyword, hit.text))
        return self._denial


Runs = dict[int, Sequence[Match]]
"""A text's matches, by where their run starts. A run is a word, or a few that phrases tie together."""


@cache
def places(areas: int) -> tuple[int, ...]:
    return tuple([place for place in range(areas.bit_length()) if areas >> place & 1])


class Audience:
    def __init__(self, heard: Sequence[int]) -> None:
        """`heard` has, for each area, a bit for every area whose hits it gets."""
        self._of = cache(lambda areas: sum([1 << place for place, bits in enumerate(heard) if bits & areas]))
        self._no_hits: list[tuple[Hit, ...]] = [()] * len(heard)

    def match(self, first: int, last: int, found: Found, areas: int, words: str) -> Match:
        """A match that counts for `areas`. Its hit is said until `clauses` turns it."""
        quote = words if len(words) <= LONGEST_QUOTE else words[:LONGEST_QUOTE] + "…"
        hit = Hit(found.phrase.words.concept, "said", found.phrase.keyword, quote)
        ending, cues, is_negatable = read_ending(found.ending)
        cues |= NEGATES if found.negated else 0
        return Match(first, last, found, hit, cues, ending, is_negatable, areas, self._of(areas))

    def hits_by_area(self, runs: Runs) -> tuple[tuple[Hit, ...], ...]:
        """Each area's hits, without repeats."""
        hits = self._no_hits.copy()
        told: dict[str, int] = {}
        for matches in runs.values():
            for match in matches:
                identity, listeners = match.identity, match.listeners
                if identity in told:
                    listeners = places(match.audience & ~told[identity])
                    told[identity] |= match.audience
                else:
                    told[identity] = match.audience
                for listener in listeners:
                    hits[listener] += match.alone
        return tuple(hits)

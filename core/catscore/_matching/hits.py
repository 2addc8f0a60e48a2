"""What an area gets to see of a text."""

from typing import Literal, NamedTuple

Stance = Literal["said", "denied", "mentioned"]


class Hit(NamedTuple):
    """A keyword in a text. It is a tuple so that verdicts can be cached by their hits."""

    concept: str
    keyword: str
    """The same for every form and spelling of one keyword."""
    text: str
    """The words as they were written."""
    stance: Stance


# The first and last word of a hit, the hit, and a bit for each word list that it counts for.
Match = tuple[int, int, Hit, int]


class Hits(tuple[Hit, ...]):
    """Hits in the order of the text. In a message they read `'졸려', '누울래'`."""

    __slots__ = ()

    def said(self, *concepts: str) -> "Hits":
        """One hit for each keyword of `concepts` that the text means. With none named, of any concept."""
        return self._distinct("said", concepts)

    def denied(self, *concepts: str) -> "Hits":
        """Likewise for the keywords that it negates or turns down: 안 졸려, 놀기 싫어."""
        return self._distinct("denied", concepts)

    def _distinct(self, stance: Stance, concepts: tuple[str, ...]) -> "Hits":
        found: dict[str, Hit] = {}
        for hit in self:
            if hit.stance == stance and (hit.concept in concepts or not concepts):
                found.setdefault(hit.keyword, hit)
        return Hits(found.values()) if found else _NONE

    def __or__(self, other: "Hits") -> "Hits":
        return Hits((*self, *other)) if self and other else self or other

    def __str__(self) -> str:
        return "'" + "', '".join({hit.text: None for hit in self}) + "'"


_NONE = Hits()

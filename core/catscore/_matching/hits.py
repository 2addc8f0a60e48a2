"""What an area gets to see of a text."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal

Stance = Literal["said", "denied", "mentioned"]


class Hit(str):
    """A keyword in a text.

    As a string it is only its concept and stance, such as `said food`. Hits that differ in their words
    alone are equal, so replies that say the same kinds of thing share one cached verdict.
    """

    __slots__ = ("concept", "identity", "keyword", "stance", "text")

    concept: str
    stance: Stance
    keyword: str
    """The same for every form and spelling of one keyword."""
    text: str
    """The words as they were written."""
    identity: str
    """The same for every repeat of this hit."""

    def __new__(cls, concept: str, stance: Stance, keyword: str | None = None, text: str = "") -> "Hit":
        hit = super().__new__(cls, f"{stance} {concept}")
        hit.concept, hit.stance = concept, stance
        if keyword is not None:
            hit.keyword, hit.text, hit.identity = keyword, text, f"{stance} {concept} {keyword}"
        return hit

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.concept, self.stance


class WordlessHit(Hit):
    """What a cached judge gets. It cannot read the words, so its verdict holds for any of them."""

    __slots__ = ()

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            raise AttributeError(
                f"an area with a `context` sees only a hit's concept and stance, not its {name}"
            )


class Hits(tuple[Hit, ...]):
    """One hit for each distinct keyword and stance, in the order of the text."""

    __slots__ = ()

    def said(self, *concepts: str) -> "Hits":
        """The keywords of `concepts` that the text means. With none named, those of any concept."""
        return self._select("said", concepts)

    def denied(self, *concepts: str) -> "Hits":
        """Likewise for the keywords that it negates or turns down: 안 졸려, 놀기 싫어."""
        return self._select("denied", concepts)

    def _select(self, stance: Stance, concepts: tuple[str, ...]) -> "Hits":
        return Hits(
            [hit for hit in self if hit.stance == stance and (hit.concept in concepts or not concepts)]
        )

    def __or__(self, other: "Hits") -> "Hits":
        return Hits((*self, *other))


def wordless(hits: Sequence[Hit]) -> Hits:
    return Hits([_wordless(hit.concept, hit.stance, position) for position, hit in enumerate(hits)])


@lru_cache(maxsize=2000)
def _wordless(concept: str, stance: Stance, position: int) -> WordlessHit:
    """Each position needs its own object, as evidence is traced by identity."""
    return WordlessHit(concept, stance)

"""Matches phrases against the pieces of a word, whatever spaces are missing or stray."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from attrs import define

from catscore._matching.keywords import Phrase
from catscore._matching.korean import endings
from catscore._matching.vocabulary import Piece, Vocabulary

MOST_SKIPPED = 3
LONGEST_FRAGMENT = 8
RUN_ON_LENGTH = 8


class Spelling(NamedTuple):
    """One way to read a word."""

    text: str
    pieces: list[Piece]
    split_at: int = 0
    """Where a stray space stood, in a word that was put back together."""


class Partial(NamedTuple):
    """A phrase that is matched up to one of its slots."""

    phrase: Phrase | None
    """None while the first word is still a fragment."""
    slot: int = 0
    skipped: int = 0
    negated: bool = False
    fragment: str = ""
    """The start of a word that a stray space may have split: 창 밖, 배 고 파."""


@define
class Found:
    """A whole phrase, at `start:end` of the word in which it ends."""

    phrase: Phrase
    start: int
    end: int
    ending: str
    """The kind of its last form and the rest of that word, which is where `stance` starts to read."""
    negated: bool


Outcome = Partial | Found


class PhraseBook:
    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self._starting_with: dict[str, list[Phrase]] = {}
        terms: set[str] = set()
        for phrase in phrases:
            for term in phrase.slots[0].terms:
                self._starting_with.setdefault(term, []).append(phrase)
            for slot in phrase.slots:
                terms |= slot.terms
        self.vocabulary = Vocabulary(terms)

    def start(self, word: Spelling) -> Iterator[Outcome]:
        """What becomes of the phrases that start in a word."""
        text = word.text
        for piece in word.pieces:
            term, at, *_ = piece
            if term in self._starting_with and (
                _opens(word, piece) or (not word.split_at and _starts_inside(text, piece))
            ):
                negated = text[at - 1 : at] in endings.NEGATORS
                yield from self._consume(self._starting_with[term], 0, negated, word, piece, at)
        if self.is_fragment(word):
            yield Partial(None, fragment=text)

    def advance(self, partial: Partial, word: Spelling) -> Iterator[Outcome]:
        """What becomes of a partial match if the next word is a part of it."""
        if partial.fragment:
            joined = partial.fragment + word.text
            word = Spelling(joined, self.vocabulary.pieces(joined), len(partial.fragment))
        if partial.phrase is None:
            yield from self.start(word)
            return
        yield from self._go_on(partial, word, 0, 0)
        initials = self.vocabulary.initials(partial.phrase.slots[partial.slot].terms)
        if word.text[0] in initials and self.is_fragment(word):
            yield partial._replace(fragment=word.text)

    def is_fragment(self, word: Spelling) -> bool:
        """Whether more syllables could make a word a form, or give its form the ending that it needs."""
        return len(word.text) <= LONGEST_FRAGMENT and (
            self.vocabulary.goes_on(word.text) or _lacks_ending(word)
        )

    def awaited_syllables(self, fragment: str) -> set[str]:
        """The first syllables of the words that could complete a fragment."""
        syllables = self.vocabulary.next_syllables(fragment)
        lacks_ending = _lacks_ending(Spelling(fragment, self.vocabulary.pieces(fragment)))
        return syllables | endings.ENDING_INITIALS if lacks_ending else syllables

    def _go_on(self, partial: Partial, word: Spelling, at: int, start: int) -> Iterator[Outcome]:
        assert partial.phrase
        terms = partial.phrase.slots[partial.slot].terms
        for piece in word.pieces:
            if piece.term in terms and (
                piece.start == at
                if at
                else _opens(word, piece) or (piece.term[0] == "*" and not word.split_at)
            ):
                yield from self._consume([partial.phrase], partial.slot, partial.negated, word, piece, start)
        if not word.split_at and (filler := endings.JOINED_FILLER.match(word.text, at)):
            negated = partial.negated or filler[0] in endings.NEGATORS
            yield from self._go_on(partial._replace(negated=negated), word, filler.end(), start)

    def _consume(
        self, phrases: list[Phrase], slot: int, negated: bool, word: Spelling, piece: Piece, start: int
    ) -> Iterator[Outcome]:
        """What becomes of the phrases that have a piece in one of their slots."""
        (text, pieces, split_at), (_, at, end, tail) = word, piece
        is_long = end - at > 1 and not split_at
        ends_word = tail.ends_word(text, end, is_long) or (is_long and len(text) >= RUN_ON_LENGTH)
        # Where the next word may start if its space is missing: 배가고파.
        last_start = max([each.start for each in pieces])
        pauses = [
            pause for pause in range(end, min(end + 3, last_start) + 1) if tail.closes(text, end, pause)
        ]
        if not (ends_word or pauses):
            return
        for phrase in phrases:
            if slot + 1 < len(phrase.slots):
                onward = Partial(phrase, slot + 1, 0, negated)
                if ends_word:
                    yield onward
                for pause in pauses:
                    yield from self._go_on(onward, word, pause, start)
            elif ends_word:
                yield Found(phrase, start, end, tail.kind + text[end:], negated)


def skip(partial: Partial, filler: str) -> Partial | None:
    """The partial match after a word that is no part of it, which a filler or a gap allows."""
    phrase, slot, skipped, negated, fragment = partial
    if phrase and not fragment and skipped < MOST_SKIPPED and (filler or phrase.slots[slot].after_gap):
        return Partial(phrase, slot, skipped + 1, negated or filler in endings.NEGATORS)
    return None


def _opens(word: Spelling, piece: Piece) -> bool:
    """Whether a piece starts its word. Across a stray space, it must be of no use without the rest."""
    reach = piece.end - word.split_at
    return piece.start == 0 and (reach > 0 or (reach == 0 and _needs_ending(piece.tail)))


def _starts_inside(text: str, piece: Piece) -> bool:
    term, start, end, tail = piece
    return term[0] == "*" or endings.may_start(text, start, end - start, tail.kind)


def _lacks_ending(word: Spelling) -> bool:
    return any(end - start == len(word.text) and _needs_ending(tail) for _, start, end, tail in word.pieces)


@cache
def _needs_ending(tail: endings.Tail) -> bool:
    return not tail.closes("", 0, 0)

"""Matches phrases against the pieces of a word, whatever spaces are missing or stray."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from attrs import define

from catscore._matching.keywords import Phrase
from catscore._matching.korean import endings
from catscore._matching.stages import Stage
from catscore._matching.vocabulary import Piece, Spelling, Vocabulary

MOST_SKIPPED = 3
RUN_ON_LENGTH = 8


class Partial(NamedTuple):
    """Some phrases that are under way."""

    stage: Stage | None
    """None while the first word is still a fragment."""
    skipped: int = 0
    negated: bool = False
    fragment: str = ""
    """The start of a word that a stray space may have split: 창 밖, 배 고 파."""

    def skip(self, is_filler: bool, negates: bool = False) -> "Partial | None":
        """What is left after a word that is no part of any phrase."""
        if self.stage is None or self.fragment or self.skipped == MOST_SKIPPED:
            return None
        stage = self.stage if is_filler else self.stage.gapped
        return Partial(stage, self.skipped + 1, self.negated or negates) if stage else None


@define(eq=False)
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
    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self._root = Stage(phrases, 0, {})
        self._later_terms = set[str]().union(*[slot.terms for each in phrases for slot in each.slots[1:]])
        self.vocabulary = Vocabulary(self._later_terms.union(self._root.terms))
        self.initials = cache(lambda stage: self.vocabulary.initials(stage.terms))

    def start(self, word: Spelling) -> Iterator[Outcome]:
        """What becomes of the phrases that start in a word."""
        for piece in word.pieces:
            at = piece.start
            if piece.term in self._root.terms and (
                _starts_inside(word, piece) if at else _opens(word, piece)
            ):
                negated = word.text[at - 1 : at] in endings.NEGATORS
                yield from self._consume(self._root, negated, word, piece, at)
        if word.is_fragment:
            yield Partial(None, fragment=word.text)

    def advance(self, partial: Partial, word: Spelling) -> Iterator[Outcome]:
        """What becomes of some phrases if the next word is a part of them."""
        if partial.fragment:
            word = self.vocabulary.spelling(partial.fragment + word.text, len(partial.fragment))
        if partial.stage is None:
            yield from self.start(word)
            return
        yield from self._go_on(partial.stage, partial.negated, word, 0, 0)
        if word.is_fragment and word.text[0] in self.initials(partial.stage):
            yield partial._replace(fragment=word.text)

    def terms_offered(self, word: Spelling) -> list[str]:
        """The terms with which a word might go on with some phrase."""
        after_filler = endings.JOINED_FILLER.match(word.text)
        return [
            piece.term
            for piece in word.pieces
            if piece.term in self._later_terms and (piece.start == 0 or after_filler or piece.term[0] == "*")
        ]

    def _go_on(self, stage: Stage, negated: bool, word: Spelling, at: int, start: int) -> Iterator[Outcome]:
        for piece in word.pieces:
            if piece.term in stage.terms and (
                piece.start == at
                if at
                else _opens(word, piece) or (piece.term[0] == "*" and not word.split_at)
            ):
                yield from self._consume(stage, negated, word, piece, start)
        if not word.split_at and (filler := endings.JOINED_FILLER.match(word.text, at)):
            yield from self._go_on(stage, negated or filler[0] in endings.NEGATORS, word, filler.end(), start)

    def _consume(
        self, stage: Stage, negated: bool, word: Spelling, piece: Piece, start: int
    ) -> Iterator[Outcome]:
        """What becomes of the phrases that have a piece in their next slot."""
        text, end, tail = word.text, piece.end, piece.tail
        complete, onward = stage.after(piece.term)
        is_long = end - piece.start > 1 and not word.split_at
        if tail.ends_word(text, end, is_long) or (is_long and len(text) >= RUN_ON_LENGTH):
            for phrase in complete:
                yield Found(phrase, start, end, tail.kind + text[end:], negated)
            if onward:
                yield Partial(onward, 0, negated)
        if onward and end < len(text):  # The next word may lack its space: 배가고파.
            later = [each.start for each in word.pieces if each.start >= end and each.term in onward.terms]
            for pause in range(end, min(end + 3, max(later)) + 1) if later else ():
                if tail.closes(text, end, pause):
                    yield from self._go_on(onward, negated, word, pause, start)


def _opens(word: Spelling, piece: Piece) -> bool:
    """Whether a piece starts its word. Across a stray space, it must be of no use without the rest."""
    reach = piece.end - word.split_at
    return piece.start == 0 and (reach > 0 or (reach == 0 and piece.tail.needs_ending))


def _starts_inside(word: Spelling, piece: Piece) -> bool:
    return not word.split_at and (
        piece.term[0] == "*"
        or endings.may_start(word.text, piece.start, piece.end - piece.start, piece.tail.kind)
    )

"""Analyses each distinct word once, and takes each step of a phrase over a word once."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from attrs import define

from catscore._matching.keywords import Phrase
from catscore._matching.korean import endings, spelling
from catscore._matching.korean.stance import TURNING_WORD
from catscore._matching.phrases import Found, Outcome, Partial, PhraseBook, Spelling, skip

MEMO_SIZE = 10_000
CLAUSE_END = "."
_FILLER = " "


class Candidate(NamedTuple):
    """A phrase that was found from `start` to `end`, and the areas that it still counts for."""

    start: int
    end: int
    found: Found
    areas: int


@define(eq=False)
class Thread:
    """The phrases that are under way from one starting word."""

    partials: tuple[Partial, ...]
    expects: frozenset[str]
    """A word that offers none of these cannot take any of them further."""
    after_other_word: "Thread | None"


@define(eq=False)
class Word:
    """A word, or a run of punctuation."""

    raw: str
    text: str
    """For punctuation, `?` or `.`."""
    is_mark: bool
    is_filler: bool
    turns: bool
    """Whether it may negate or quote a keyword near it."""
    spellings: Sequence[Spelling]
    offers: Sequence[str]
    """Its terms, its first syllable, and whether it is a filler."""
    inside: Sequence[Candidate] = ()
    """The phrases that lie wholly inside it."""
    thread: Thread | None = None


class WordReader:
    def __init__(self, book: PhraseBook) -> None:
        self._book = book
        self._thread = lru_cache(MEMO_SIZE)(self._new_thread)
        self.word = lru_cache(MEMO_SIZE)(self._new_word)
        self.step = lru_cache(MEMO_SIZE)(self._step)

    def _new_word(self, raw: str, is_word: bool) -> Word:
        """With no `raw`, the mark that ends the text."""
        if is_word:
            text = spelling.plain(raw) or raw
            texts = spelling.spellings(text)
            is_filler = not endings.FILLERS.isdisjoint(texts)
        else:
            symbols = spelling.symbols(raw)
            text = "?" if "?" in symbols else CLAUSE_END
            texts = list(dict.fromkeys(symbols + CLAUSE_END))
            is_filler = bool(symbols) and not symbols.strip("…~\"'“”‘’")
        word = Word(raw, text, not is_word, is_filler, False, (), ())
        spellings, outcomes, offers = [], list[Outcome](), [_initial(text[0])]
        for each in texts:
            read = Spelling(each, self._book.vocabulary.pieces(each))
            spellings.append(read)
            offers += [piece.term for piece in read.pieces]
            outcomes += self._book.start(read) if raw else ()
            word.turns |= TURNING_WORD.search(each) is not None
        if is_filler or endings.JOINED_FILLER.match(text):
            offers.append(_FILLER)
        word.spellings, word.offers = spellings, offers
        if outcomes:
            word.thread, found = self._sort(outcomes)
            # An exception takes in the rest of its word.
            word.inside = outermost(
                Candidate(
                    each.start, len(raw) if each.phrase.is_exception else each.end, each, each.phrase.areas
                )
                for each in found
            )
        return word

    def _step(self, thread: Thread, word: Word) -> tuple[Thread | None, list[Found]]:
        """The thread after a word, and the phrases that end in it."""
        outcomes: list[Outcome | None] = []
        for partial in thread.partials:
            if not (partial.fragment and word.is_mark):
                outcomes += [
                    outcome for each in word.spellings for outcome in self._book.advance(partial, each)
                ]
            if word.is_filler or not word.is_mark:
                outcomes.append(skip(partial, word.text, word.is_filler))
        return self._sort(outcomes)

    def _sort(self, outcomes: Sequence[Outcome | None]) -> tuple[Thread | None, list[Found]]:
        partials = tuple({outcome: None for outcome in outcomes if isinstance(outcome, Partial)})
        found = [outcome for outcome in outcomes if isinstance(outcome, Found)]
        return self._thread(partials) if partials else None, found

    def _new_thread(self, partials: tuple[Partial, ...]) -> Thread:
        expects: set[str] = set()
        for partial in partials:
            if fragment := partial.fragment:
                awaited = self._book.awaited_syllables(fragment, self._book.vocabulary.pieces(fragment))
                expects.update(map(_initial, awaited))
            elif partial.phrase:
                expects.update(partial.phrase.slots[partial.slot].terms, [_FILLER])
                expects.update(map(_initial, self._book.initials(partial)))
        survivors = [skip(partial, "", is_filler=False) for partial in partials]
        return Thread(partials, frozenset(expects), self._sort(survivors)[0])


def outermost(candidates: Iterable[Candidate]) -> list[Candidate]:
    """The candidates from left to right, each for the areas in which no other one hides it."""
    kept: list[Candidate] = []
    for start, end, found, areas in sorted(candidates, key=_precedence):
        left = areas
        for outer in kept:
            if outer.end >= end:
                left &= ~hidden_by(outer.found.phrase, found.phrase, outer[:2] != (start, end))
        if left:
            kept.append(Candidate(start, end, found, left))
    return kept


def hidden_by(outer: Phrase, inner: Phrase, is_longer: bool) -> int:
    """The areas in which a match hides one inside it.

    Within an area the longest match wins. An exception hides only the matches of its own list.
    """
    if outer.words is inner.words:
        return inner.areas
    return outer.areas if is_longer and not outer.is_exception and not inner.is_exception else 0


def _precedence(candidate: Candidate) -> tuple[int, int, bool, bool]:
    start, end, found, _ = candidate
    return start, -end, not found.phrase.is_exception, found.negated


def _initial(syllable: str) -> str:
    return "^" + syllable

"""Each distinct word is analysed once, and each step from a state over a word is taken once.

That makes a lazily built automaton over words: for a known word the matcher only looks things up.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from attrs import define

from catscore._matching.hits import Hit, Stance
from catscore._matching.keywords import Phrase
from catscore._matching.korean import endings, spelling
from catscore._matching.korean.stance import TURNING_WORD
from catscore._matching.phrases import Found, Outcome, Partial, PhraseBook, Spelling, skip

MEMO_SIZE = 20_000
LONGEST_MEMO_KEY = 100
LONGEST_QUOTE = 40
CLAUSE_END = "."
_FILLER = " "

K = TypeVar("K", str, int)
V = TypeVar("V")
Span = tuple[int, int, Phrase]


class Memo(dict[K, V]):
    """A bounded cache whose hits cost no Python call."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute: Callable[[K], V] = compute

    def __missing__(self, key: K) -> V:
        if len(self) >= MEMO_SIZE:
            self.clear()
        value = self._compute(key)
        if isinstance(key, int) or len(key) <= LONGEST_MEMO_KEY:
            self[key] = value
        return value


@define(eq=False)
class State:
    """The phrases that are under way from one starting word."""

    partials: tuple[Partial, ...]
    expects: frozenset[str]
    """A word that offers none of these cannot take any of them further."""
    after_other_word: "State | None"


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
    offers: frozenset[str]
    """Its terms, its first syllable, and whether it is a filler."""
    found: Sequence[tuple[Found, int, Hit]] = ()
    """The phrases wholly inside it, with their areas, and the hit that each is if nothing turns it."""
    state: State | None = None


class WordReader:
    def __init__(self, book: PhraseBook) -> None:
        self._book = book
        self._state = lru_cache(MEMO_SIZE)(self._new_state)
        self._word = lru_cache(MEMO_SIZE)(self._new_word)
        self.step = lru_cache(MEMO_SIZE)(self._step)
        self.words_of = Memo[str, tuple[Word, ...]](self._cut).__getitem__
        self.end = self._new_word("", is_word=False)

    def _cut(self, token: str) -> tuple[Word, ...]:
        return tuple([self._word(raw, is_word) for raw, is_word in spelling.cut(token)])

    def _new_word(self, raw: str, is_word: bool) -> Word:
        if is_word:
            text = spelling.plain(raw) or raw
            texts = spelling.spellings(text)
            is_filler = not endings.FILLERS.isdisjoint(texts)
        else:
            symbols = spelling.symbols(raw)
            text = "?" if "?" in symbols else CLAUSE_END
            texts = list(dict.fromkeys(symbols + CLAUSE_END))
            is_filler = bool(symbols) and not symbols.strip("…~\"'“”‘’")
        spellings = [Spelling(each, self._book.vocabulary.pieces(each)) for each in texts]
        offers = {piece.term for each in spellings for piece in each.pieces} | {_initial(text[0])}
        if is_filler or endings.JOINED_FILLER.match(text):
            offers.add(_FILLER)
        turns = any(map(TURNING_WORD.search, texts))
        word = Word(raw, text, not is_word, is_filler, turns, spellings, frozenset(offers))
        if raw:
            word.state, found = self._sort([o for each in spellings for o in self._book.start(each)])
            word.found = tuple(_inner_matches(raw, found)) if found else ()
            word.turns |= any(each.negated for each in found)
        return word

    def _step(self, state: State, word: Word) -> tuple[State | None, list[Found]]:
        """The state after a word, and the phrases that end in it."""
        outcomes: list[Outcome | None] = []
        for partial in state.partials:
            if not (partial.fragment and word.is_mark):
                outcomes += [o for each in word.spellings for o in self._book.advance(partial, each)]
            if word.is_filler or not word.is_mark:
                outcomes.append(skip(partial, word.text, word.is_filler))
        after, found = self._sort(outcomes)
        return None if word is self.end else after, sorted(found, key=_precedence, reverse=True)

    def _sort(self, outcomes: Sequence[Outcome | None]) -> tuple[State | None, list[Found]]:
        partials = tuple({outcome: None for outcome in outcomes if isinstance(outcome, Partial)})
        found = [outcome for outcome in outcomes if isinstance(outcome, Found)]
        return self._state(partials) if partials else None, found

    def _new_state(self, partials: tuple[Partial, ...]) -> State:
        expects: set[str] = set()
        for partial in partials:
            if fragment := partial.fragment:
                awaited = self._book.awaited_syllables(fragment, self._book.vocabulary.pieces(fragment))
                expects.update(map(_initial, awaited))
            elif partial.phrase:
                expects.update(partial.phrase.slots[partial.slot].terms, [_FILLER])
                expects.update(map(_initial, self._book.initials(partial)))
        survivors = [skip(partial, "", is_filler=False) for partial in partials]
        return State(partials, frozenset(expects), self._sort(survivors)[0])


def hit_of(phrase: Phrase, text: str, stance: Stance) -> Hit:
    quote = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
    return Hit(phrase.words.concept, phrase.keyword, quote, stance)


def uncovered(phrase: Phrase, areas: int, start: int, end: int, outer: Iterable[Span]) -> int:
    """Those of `areas` in which no match from `outer`, all of which start no later, hides this one.

    Within an area the longest match wins. An exception hides only the matches of its own list.
    """
    for outer_start, outer_end, cover in outer:
        if outer_end >= end:
            if cover.words is phrase.words:
                return 0
            if not cover.is_exception and outer_end - outer_start > end - start:
                areas &= ~cover.areas
    return areas


def _initial(syllable: str) -> str:
    return "^" + syllable


def _precedence(found: Found) -> tuple[bool, bool]:
    return not found.phrase.is_exception, found.negated


def _inner_matches(raw: str, found: list[Found]) -> Iterator[tuple[Found, int, Hit]]:
    def reach(each: Found) -> int:
        return len(raw) if each.phrase.is_exception else each.end

    outer: list[Span] = []
    for each in sorted(found, key=lambda each: (each.start, -reach(each), _precedence(each))):
        phrase = each.phrase
        if areas := uncovered(phrase, phrase.areas, each.start, reach(each), outer):
            outer.append((each.start, reach(each), phrase))
            if not phrase.is_exception:
                yield each, areas, hit_of(phrase, raw, "said")

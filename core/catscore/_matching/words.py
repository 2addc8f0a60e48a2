"""Analyses each distinct word once."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import starmap

from attrs import define

from catscore._matching.hits import Hit, Stance
from catscore._matching.keywords import Phrase
from catscore._matching.korean import endings, spelling, stance
from catscore._matching.memo import Memo
from catscore._matching.overlap import Candidate, outermost
from catscore._matching.phrases import Found, Outcome, PhraseBook, Spelling
from catscore._matching.threads import FILLER, FRAGMENT_OF, STARTS_WITH, Thread, Threads

# How many of each are remembered.
TOKENS = 12_000
RECENT_WORDS = 4000
STEPS = 12_000

LONGEST_REMEMBERED = 100
LONGEST_QUOTE = 40
CLAUSE_END = "."


@define(eq=False)
class Word:
    """A word, or a run of punctuation."""

    raw: str
    text: str
    """For punctuation, `?` or `.`."""
    is_mark: bool
    is_filler: bool
    cues: int = 0
    """What it may do to a keyword near it: see `stance`."""
    spellings: Sequence[Spelling] = ()
    offers: Sequence[str] = ()
    inside: Sequence[tuple[Found, int, Hit]] = ()
    """The keywords that lie wholly inside it, each with its areas and the hit that it is if it is meant."""
    thread: Thread | None = None


class WordReader:
    def __init__(self, book: PhraseBook) -> None:
        self._book, self._threads = book, Threads(book)
        self._word = lru_cache(RECENT_WORDS)(self._new_word)
        self._tokens = Memo(self._read, TOKENS)
        self._steps = Memo(self._step, STEPS)
        self._end = self._new_word("", is_word=False)

    def words_of(self, text: str) -> list[Word]:
        """A text's words and marks, and then a mark for its end."""
        words: list[Word] = []
        known = self._tokens.fresh
        for token in text.split():
            words += known.get(token) or self._fetch(token)
        words.append(self._end)
        return words

    def follow(self, thread: Thread | None, words: list[Word], at: int) -> Sequence[tuple[int, Found]]:
        """The phrases that a thread completes after the word `at`, longest first, with their last words."""
        phrases: tuple[tuple[int, Found], ...] = ()
        while thread:
            at += 1
            word = words[at]
            if thread.expects.isdisjoint(word.offers):
                thread = None if word.is_mark else thread.after_other_word
            else:
                thread, ended = self._steps.fresh.get((thread, word)) or self._steps.fetch((thread, word))
                for found in ended:
                    phrases = ((at - 1 if word is self._end else at, found), *phrases)
        return phrases

    def _fetch(self, token: str) -> tuple[Word, ...]:
        return self._tokens.fetch(token) if len(token) <= LONGEST_REMEMBERED else self._read(token)

    def _read(self, token: str) -> tuple[Word, ...]:
        return tuple(starmap(self._word, spelling.cut(token)))

    def _new_word(self, raw: str, is_word: bool) -> Word:
        word, texts = _spelled(raw) if is_word else _punctuation(raw)
        spellings, outcomes, offers = [], list[Outcome](), [STARTS_WITH + word.text[0]]
        for each in texts:
            read = Spelling(each, self._book.vocabulary.pieces(each))
            spellings.append(read)
            for piece in read.pieces:
                offers.append(piece.term)
            if self._book.is_fragment(read):
                offers.append(FRAGMENT_OF + each[0])
            if raw:
                outcomes += self._book.start(read)
            word.cues |= stance.cues_of(each)
        if word.is_filler or endings.JOINED_FILLER.match(word.text):
            offers.append(FILLER)
        word.spellings, word.offers = spellings, tuple(offers)
        if outcomes:
            word.thread, found = self._threads.sort(outcomes)
            word.inside = _keywords_inside(word, found) if found else ()
            if any(each.negated for each in found):
                word.cues |= stance.NEGATES
        return word

    def _step(self, key: tuple[Thread, Word]) -> tuple[Thread | None, list[Found]]:
        thread, word = key
        filler = word.text if word.is_filler else ""
        after, found = self._threads.step(thread, word.spellings, word.offers, word.is_mark, filler)
        return None if word is self._end else after, found


def new_hit(phrase: Phrase, meant: Stance, *words: Word) -> Hit:
    text = "".join([word.raw if word.is_mark else " " + word.raw for word in words]).lstrip()
    quote = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
    return Hit(phrase.words.concept, meant, phrase.keyword, quote)


def _spelled(raw: str) -> tuple[Word, list[str]]:
    text = spelling.plain(raw) or raw
    texts = spelling.spellings(text)
    return Word(raw, text, is_mark=False, is_filler=not endings.FILLERS.isdisjoint(texts)), texts


def _punctuation(raw: str) -> tuple[Word, list[str]]:
    """A run of marks reads as each of its symbols, and as the end of a clause."""
    symbols = spelling.symbols(raw)
    is_pause = bool(symbols) and not symbols.strip("…~\"'“”‘’")
    word = Word(raw, "?" if "?" in symbols else CLAUSE_END, is_mark=True, is_filler=is_pause)
    return word, list(dict.fromkeys(symbols + CLAUSE_END))


def _keywords_inside(word: Word, found: list[Found]) -> list[tuple[Found, int, Hit]]:
    # An exception takes in the rest of its word.
    ends = [len(word.raw) if each.phrase.is_exception else each.end for each in found]
    kept = outermost(Candidate(f.start, end, f, f.phrase.areas) for f, end in zip(found, ends, strict=True))
    return [
        (each, areas, new_hit(each.phrase, "said", word))
        for _, _, each, areas in kept
        if not each.phrase.is_exception
    ]

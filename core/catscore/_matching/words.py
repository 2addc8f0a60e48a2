"""Analyses each distinct word once."""

from collections.abc import Iterable, Sequence

from catscore._matching.korean import endings, spelling, stance
from catscore._matching.korean.turns import AFTER_QUOTATION
from catscore._matching.matches import Audience, Match
from catscore._matching.overlap import Candidate, outermost
from catscore._matching.phrases import Found, Outcome, PhraseBook
from catscore._matching.signs import Signs
from catscore._matching.threads import Threads
from catscore._matching.word import Word
from catscore._memo import Memo

TOKENS = 12_000
LONGEST_TOKEN_REMEMBERED = 100
CLAUSE_END = "."

_UNKNOWN = stance.in_line("_")


class WordReader:
    def __init__(self, book: PhraseBook, audience: Audience) -> None:
        self._book, self._audience, self._signs = book, audience, Signs(book)
        self.threads = Threads(book, self._signs)
        self._letters = book.vocabulary.syllables | stance.LETTERS | set("".join(endings.FILLERS))
        self._tokens = Memo(self._read, TOKENS, lambda token: len(token) <= LONGEST_TOKEN_REMEMBERED)
        self._end = self._new_mark("")

    def words_of(self, text: str) -> list[Word]:
        """A text's words and marks, and then a mark for its end."""
        known = self._tokens
        words: list[Word] = []
        for token in text.split():
            words += known[token]
        words.append(self._end)
        return words

    def _read(self, token: str) -> tuple[Word, ...]:
        if spelling.is_plain(token):
            return (self._new_word(token, token),)
        parts = spelling.cut(token)
        if len(parts) != 1:  # 밥! shares its analysis with 밥.
            return tuple([word for part, _ in parts for word in self._tokens[part]])
        [(raw, is_word)] = parts
        return (self._new_word(raw, spelling.plain(raw) or raw) if is_word else self._new_mark(raw),)

    def _new_word(self, raw: str, text: str) -> Word:
        texts = spelling.spellings(text)
        if len(texts) == 1 and self._letters.isdisjoint(text):  # A number, a name, another language.
            return Word(raw, text, _UNKNOWN, False, False, False, False)
        is_filler = not endings.FILLERS.isdisjoint(texts)
        is_last = stance.ends_sentence(text) is not None
        word = Word(
            raw, text, stance.in_line(text), False, is_filler, is_last, is_last, text in AFTER_QUOTATION
        )
        return self._analysed(word, texts)

    def _new_mark(self, raw: str) -> Word:
        """A run of marks reads as each of its symbols, and as the end of a clause."""
        symbols = spelling.symbols(raw)
        is_pause = bool(symbols) and not symbols.strip("…~\"'“”‘’")
        text = "?" if "?" in symbols else CLAUSE_END
        word = Word(raw, text, text, True, is_pause, text == CLAUSE_END, True, True)
        return self._analysed(word, dict.fromkeys(symbols + CLAUSE_END))

    def _analysed(self, word: Word, texts: Iterable[str]) -> Word:
        outcomes: list[Outcome] = []
        for text in texts:
            read = self._book.vocabulary.spelling(text)
            word.spellings += (read,)
            word.cues |= stance.cues_of(text)
            if word.raw and (read.pieces or read.is_fragment):
                outcomes += self._book.start(read)
        word.offers = self._signs.offered(word.spellings, word.is_filler)
        if outcomes:
            word.thread, found = self.threads.split(outcomes)
            word.inside = self._keywords_inside(word.raw, found) if found else ()
        return word

    def _keywords_inside(self, raw: str, found: Sequence[Found]) -> tuple[Match, ...]:
        # An exception takes in the rest of its word.
        candidates = [
            Candidate(each.start, len(raw) if each.phrase.is_exception else each.end, each, each.phrase.areas)
            for each in found
        ]
        return tuple(
            self._audience.match(0, 0, each, areas, raw)
            for _, _, each, areas in outermost(candidates)
            if not each.phrase.is_exception
        )

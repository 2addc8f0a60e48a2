"""One pass over a text, shared by all areas."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from catscore._gc import collector_paused
from catscore._matching.clauses import stance_at
from catscore._matching.hits import Hit
from catscore._matching.keywords import parse
from catscore._matching.korean.stance import NEGATES
from catscore._matching.overlap import Span, uncovered
from catscore._matching.phrases import Found, PhraseBook
from catscore._matching.wordlist import WordList
from catscore._matching.words import Word, WordReader, new_hit

PHRASE_HITS = 10_000

# An area's word lists, and whether it overhears the other areas of its rubric.
Listener = tuple[Sequence[WordList], bool]
# A match's first and last word, its phrase, a bit for each area that it counts for, and its hit.
Match = tuple[int, int, Found, int, Hit]


class _Listeners(dict[int, list[int]]):
    """For a set of areas, as bits, the areas that get their hits."""

    def __init__(self, heard: list[int]) -> None:
        self._heard = heard

    def __missing__(self, areas: int) -> list[int]:
        self[areas] = [index for index, bits in enumerate(self._heard) if bits & areas]
        return self[areas]


class Matcher:
    def __init__(self, rubrics: Sequence[Sequence[Listener]]) -> None:
        owners: dict[WordList, int] = {}
        heard: list[int] = []  # For each area, a bit for every area whose hits it gets.
        for rubric in rubrics:
            everyone = (2 ** len(rubric) - 1) << len(heard)
            for word_lists, overhears in rubric:
                own = 1 << len(heard)
                heard.append(everyone if overhears else own)
                for words in word_lists:
                    owners[words] = owners.get(words, 0) | own
        with collector_paused():
            book = PhraseBook(chain.from_iterable(map(parse, owners, owners.values())))
        self._has_words = bool(owners)
        self._hit = lru_cache(PHRASE_HITS)(new_hit)
        self._reader = WordReader(book)
        self._listeners = _Listeners(heard)
        self._no_hits: list[tuple[Hit, ...]] = [()] * len(heard)

    def find(self, texts: Sequence[str]) -> list[list[Match]]:
        """For each text, every match that is meant or denied. A step at a time over all is fastest."""
        if not self._has_words:
            return [[] for _ in texts]
        read = [self._reader.words_of(text) for text in texts]
        scanned = [self._scan(words) for words in read]
        return [
            self._turned(matches, words, cues) if cues else matches
            for words, (matches, cues) in zip(read, scanned, strict=True)
        ]

    def hits_by_area(self, matches: list[Match]) -> list[tuple[Hit, ...]]:
        """Each area's hits, without repeats."""
        hits = self._no_hits.copy()
        listeners = self._listeners
        delivered: dict[str, int] = {}
        for _, _, _, areas, hit in matches:
            earlier = delivered.get(hit.identity, 0)
            delivered[hit.identity] = earlier | areas
            for listener in listeners[areas & ~earlier]:
                hits[listener] += (hit,)
        return hits

    def _scan(self, words: list[Word]) -> tuple[list[Match], int]:
        """The longest matches as if all were meant, and the cues of any words that may turn them."""
        matches: list[Match] = []
        phrases: list[Span] = []  # The matches of several words that may still enclose others.
        reach, cues = -1, 0
        for first, word in enumerate(words):
            cues |= word.cues
            if word.thread and (longer := self._reader.follow(word.thread, words, first)):
                phrases = [] if reach < first else [span for span in phrases if span[1] >= first]
                reach = max(reach, longer[0][0])
                for last, found in longer:
                    cues |= NEGATES if found.negated else 0
                    self._add_phrase(matches, phrases, words, first, last, found)
            for found, areas, hit in word.inside:
                if reach < first or (areas := uncovered(found.phrase, areas, first, first, phrases)):
                    matches.append((first, first, found, areas, hit))
        return matches, cues

    def _add_phrase(
        self,
        matches: list[Match],
        phrases: list[Span],
        words: list[Word],
        first: int,
        last: int,
        found: Found,
    ) -> None:
        phrase = found.phrase
        if areas := uncovered(phrase, phrase.areas, first, last, phrases):
            phrases.append((first, last, phrase))
            if not phrase.is_exception:
                matches.append(
                    (first, last, found, areas, self._hit(phrase, "said", *words[first : last + 1]))
                )

    def _turned(self, matches: list[Match], words: list[Word], cues: int) -> list[Match]:
        """The matches as the words around them mean them."""
        kept = []
        for match in matches:
            first, last, found, areas, _ = match
            meant = stance_at(words, first, last, found, cues)
            if meant == "said":
                kept.append(match)
            elif meant == "denied":
                hit = self._hit(found.phrase, meant, *words[first : last + 1])
                kept.append((first, last, found, areas, hit))
        return kept

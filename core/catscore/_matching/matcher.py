"""One pass over a text, shared by all areas."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from operator import attrgetter

from catscore._matching.automaton import END, Automaton, Match
from catscore._matching.hits import Hit, Stance
from catscore._matching.keywords import Phrase, parse
from catscore._matching.korean import stance
from catscore._matching.phrases import Found, PhraseBook
from catscore._matching.wordlist import WordList
from catscore._matching.words import MEMO_SIZE, Word, hidden_by

LONGEST_QUOTE = 40

# An area's word lists, and whether it overhears the other areas of its rubric.
Listener = tuple[Sequence[WordList], bool]

_text = attrgetter("text")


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
            everyone = (1 << len(rubric)) - 1 << len(heard)
            for word_lists, overhears in rubric:
                own = 1 << len(heard)
                heard.append(everyone if overhears else own)
                for words in word_lists:
                    owners[words] = owners.get(words, 0) | own
        book = PhraseBook(chain.from_iterable(map(parse, owners, owners.values())))
        self._hit = lru_cache(MEMO_SIZE)(_new_hit)
        self._start = Automaton(book, lambda found, word: _new_hit(found.phrase, "said", word)).start
        self._listeners = _Listeners(heard)
        self._no_hits: list[tuple[Hit, ...]] = [()] * len(heard)

    def find(self, text: str) -> tuple[list[Match], list[tuple[Hit, ...]]]:
        """Every match that is meant or denied, and each area's hits."""
        words: list[Word] = []
        matches: list[Match] = []
        turns = []
        tokens = text.split()
        tokens.append(END)
        state = self._start
        for token in tokens:
            state, read, events = state[token]
            words += read
            for first, last, found, areas, hit in events:
                at = len(words)
                if found is None:
                    turns.append(at + last)
                elif hit is None:
                    self._add_phrase(matches, words, at + first, at + last, found, areas)
                else:
                    matches.append((at + first, at + last, found, areas, hit))
        if turns and matches:
            matches = self._turned(matches, words, turns)

        hits = self._no_hits.copy()
        listeners = self._listeners
        delivered: dict[str, int] = {}
        for _, _, _, areas, hit in matches:
            earlier = delivered.get(hit.identity, 0)
            delivered[hit.identity] = earlier | areas
            for listener in listeners[areas & ~earlier]:
                hits[listener] += (hit,)
        return matches, hits

    def _turned(self, matches: list[Match], words: list[Word], turns: list[int]) -> list[Match]:
        doubtful: set[int] = set()
        for turn in turns:
            _doubt(doubtful, words, turn)
        kept = []
        for match in matches:
            first, last, found, areas, _ = match
            meant = _stance(words, first, last, found) if first in doubtful or last in doubtful else "said"
            if meant == "said":
                kept.append(match)
            elif meant == "denied":
                kept.append(
                    (first, last, found, areas, self._hit(found.phrase, meant, *words[first : last + 1]))
                )
        return kept

    def _add_phrase(
        self, matches: list[Match], words: list[Word], first: int, last: int, found: Found, areas: int
    ) -> None:
        """A phrase of several words takes back the matches that it hides."""
        phrase, index = found.phrase, len(matches) - 1
        while index >= 0 and matches[index][1] >= first:
            start, end, inner, inner_areas, hit = matches[index]
            if start >= first and (hidden := hidden_by(phrase, inner.phrase, end - start < last - first)):
                if inner_areas & ~hidden:
                    matches[index] = start, end, inner, inner_areas & ~hidden, hit
                else:
                    del matches[index]
            index -= 1
        if not phrase.is_exception:
            matches.append((first, last, found, areas, self._hit(phrase, "said", *words[first : last + 1])))


def _new_hit(phrase: Phrase, meant: Stance, *words: Word) -> Hit:
    text = "".join([word.raw if word.is_mark else " " + word.raw for word in words]).lstrip()
    quote = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
    return Hit(phrase.words.concept, meant, phrase.keyword, quote)


def _doubt(doubtful: set[int], words: list[Word], turn: int) -> None:
    """Note the words that a negation or a quotation could reach: its clause, and a question just before."""
    start = turn
    while start and turn - start < stance.REACH and not words[start - 1].is_mark:
        start -= 1
    if start and words[start - 1].text == "?":
        start -= 2
    doubtful.update(range(start, turn + stance.REACH_BACK + 1))


def _stance(words: list[Word], first: int, last: int, found: Found) -> Stance:
    before = tuple(map(_text, words[max(first - stance.REACH_BACK, 0) : first]))
    after = tuple(map(_text, words[last + 1 : last + stance.REACH + 1]))
    return stance.stance_of(before, found.ending, after, found.negated)

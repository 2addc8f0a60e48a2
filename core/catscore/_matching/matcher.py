"""One pass over a text's words, shared by all areas."""

import re
from collections.abc import Sequence
from itertools import chain

from catscore._matching.hits import Hit, Match
from catscore._matching.keywords import parse
from catscore._matching.korean import stance
from catscore._matching.korean.endings import NEGATORS
from catscore._matching.phrases import Found, PhraseBook
from catscore._matching.wordlist import WordList
from catscore._matching.words import Memo, Span, Word, WordReader, hit_of, uncovered

# An area's word lists, and whether it overhears the other areas of its rubric.
Listener = tuple[Sequence[WordList], bool]

# 안 negates 졸려 and 피곤해, but in 이불 안 햇빛 it means "inside".
_NEGATABLE = re.compile("[VADM]|N(?:[하해한할했]|거[리려])")


class Matcher:
    def __init__(self, rubrics: Sequence[Sequence[Listener]]) -> None:
        owners: dict[WordList, int] = {}
        self._heard: list[int] = []  # For each area, a bit for every area whose hits it gets.
        for rubric in rubrics:
            everyone = (1 << len(rubric)) - 1 << len(self._heard)
            for word_lists, overhears in rubric:
                own = 1 << len(self._heard)
                self._heard.append(everyone if overhears else own)
                for words in word_lists:
                    owners[words] = owners.get(words, 0) | own
        self._reader = WordReader(PhraseBook(chain.from_iterable(map(parse, owners, owners.values()))))
        self._listeners = Memo[int, list[int]](
            lambda areas: [index for index, heard in enumerate(self._heard) if heard & areas]
        )

    def find(self, text: str) -> tuple[list[Match], list[tuple[Hit, ...]]]:
        """Every match, and each area's hits."""
        reader = self._reader
        words = [*chain.from_iterable(map(reader.words_of, text.split())), reader.end]
        doubtful = _doubtful(words)
        matches: list[Match] = []
        phrases: list[Span] = []  # The matches of several words that may still enclose others.
        for first, word in enumerate(words):
            if word.state and (longer := self._phrases_from(words, first)):
                phrases = [span for span in phrases if span[1] >= first]
                for last, found in reversed(longer):
                    phrase = found.phrase
                    if areas := uncovered(phrase, phrase.areas, first, last, phrases):
                        phrases.append((first, last, phrase))
                        if not phrase.is_exception:
                            hit = _hit(words, first, last, found, doubtful)
                            matches.append((first, last, hit, areas))
            for found, areas, hit in word.found:
                if not phrases or (areas := uncovered(found.phrase, areas, first, first, phrases)):
                    meant = _hit(words, first, first, found, doubtful) if first in doubtful else hit
                    matches.append((first, first, meant, areas))

        hits: list[list[Hit]] = [[] for _ in self._heard]
        for _, _, hit, areas in matches:
            for listener in self._listeners[areas]:
                hits[listener].append(hit)
        return matches, list(map(tuple, hits))

    def _phrases_from(self, words: list[Word], first: int) -> list[tuple[int, Found]]:
        """The phrases that start at a word and go beyond it, shortest first, each with its last word."""
        phrases = []
        state, last = words[first].state, first
        while state:
            last += 1
            word = words[last]
            if state.expects.isdisjoint(word.offers):
                state = None if word.is_mark else state.after_other_word
            else:
                state, ended = self._reader.step(state, word)
                for found in ended:
                    phrases.append((last if word.raw else last - 1, found))
        return phrases


def _doubtful(words: list[Word]) -> set[int]:
    """The words that a negation or a quotation in their clause could reach."""
    doubtful = set()
    for index, word in enumerate(words):
        if word.turns:
            doubtful.add(index + 1)
            for before in range(index, max(index - stance.REACH - 1, -1), -1):
                if words[before].is_mark:
                    break
                doubtful.add(before)
    return doubtful


def _hit(words: list[Word], first: int, last: int, found: Found, doubtful: set[int]) -> Hit:
    text = words[first].raw
    for word in words[first + 1 : last + 1]:
        text += word.raw if word.is_mark else " " + word.raw
    if not (found.negated or first in doubtful or last in doubtful):
        return hit_of(found.phrase, text, "said")
    clause = found.ending
    for word in words[last + 1 : last + stance.REACH + 3]:
        if word.is_mark:
            clause += word.text
            break
        if word.text not in stance.IGNORED:
            clause += " " + word.text
    negated = found.negated or (words[first - 1].text in NEGATORS and bool(_NEGATABLE.match(clause)))
    return hit_of(found.phrase, text, stance.stance(clause, negated))

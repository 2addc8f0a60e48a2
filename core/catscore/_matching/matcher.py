"""One automaton pass over a text, shared by all areas."""

import re
from collections.abc import Sequence

from ahocorasick_rs import AhoCorasick

from catscore._matching.hits import Hit, Match
from catscore._matching.wordlist import WordList


def word_spans(text: str) -> list[tuple[int, int]]:
    return [word.span() for word in re.finditer(r"\S+", text)]


class Matcher:
    def __init__(self, rubrics: Sequence[Sequence[tuple[Sequence[WordList], bool]]]) -> None:
        areas = [word_lists for rubric in rubrics for word_lists, _ in rubric]
        self._area_count = len(areas)
        self._keywords = [
            (area, Hit(words.concept, line.text, line.text, "said"))
            for area, word_lists in enumerate(areas)
            for words in word_lists
            for line in words.lines
        ]
        self._automaton = AhoCorasick([hit.text for _, hit in self._keywords])

    def find(self, text: str) -> tuple[list[Match], list[tuple[Hit, ...]]]:
        matches = []
        hits: list[tuple[Hit, ...]] = [()] * self._area_count
        for index, start, end in self._automaton.find_matches_as_indexes(text, overlapping=True):
            area, hit = self._keywords[index]
            hits[area] += (hit,)
            matches.append((len(text[: start + 1].split()) - 1, len(text[:end].split()) - 1, hit, 1 << area))
        return matches, hits

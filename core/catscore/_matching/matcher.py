"""One pass over a text, shared by all areas."""

from collections.abc import Sequence

from catscore._gc import collector_paused
from catscore._matching.clauses import apply_stances
from catscore._matching.keywords import parse
from catscore._matching.matches import Audience, Runs
from catscore._matching.phrases import PhraseBook
from catscore._matching.runs import RunFinder
from catscore._matching.wordlist import WordList
from catscore._matching.words import WordReader

# An area's word lists, and whether it overhears the other areas of its rubric.
Listener = tuple[Sequence[WordList], bool]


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
            book = PhraseBook([phrase for words, areas in owners.items() for phrase in parse(words, areas)])
        audience = Audience(heard)
        self.hits_by_area = audience.hits_by_area
        self._has_words = bool(owners)
        self._reader = WordReader(book, audience)
        self._finder = RunFinder(self._reader.threads, audience)

    def find(self, texts: Sequence[str]) -> list[Runs]:
        """For each text, every match that is meant or denied. A step at a time over all is fastest."""
        if not self._has_words:
            return [{} for _ in texts]
        words_of, runs_in = self._reader.words_of, self._finder.runs_in
        read = [words_of(text) for text in texts]
        cued: list[list[int]] = [[] for _ in texts]
        found = [runs_in(words, places) for words, places in zip(read, cued, strict=True)]
        apply_stances(read, found, cued)
        return found

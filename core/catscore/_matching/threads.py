"""Follows phrases across words."""

from collections.abc import Sequence

from catscore._matching.korean.endings import NEGATORS
from catscore._matching.overlap import Candidate, outermost
from catscore._matching.phrases import Found, Outcome, Partial, PhraseBook
from catscore._matching.signs import FILLER, Signs
from catscore._matching.word import Step, Thread, Word
from catscore._memo import memoized, remember

THREADS = 6000
STEPS_OF_A_WORD = 300


class Threads:
    def __init__(self, book: PhraseBook, signs: Signs) -> None:
        self._book, self._signs = book, signs
        self._thread = memoized(self._new_thread, THREADS)

    def split(self, outcomes: Sequence[Outcome | None]) -> Step:
        """The phrases that go on, as one thread, and those that ended."""
        partials = tuple({outcome: None for outcome in outcomes if type(outcome) is Partial})
        found = [outcome for outcome in outcomes if type(outcome) is Found]
        return self._thread(partials) if partials else None, tuple(found)

    def step(self, thread: Thread, word: Word) -> Step:
        """Takes a thread over a word, which remembers the outcome."""
        outcomes: list[Outcome | None] = []
        for partial in thread.partials:
            if self._signs.expected(partial) & word.offers and not (partial.fragment and word.is_mark):
                for spelling in word.spellings:
                    outcomes += self._book.advance(partial, spelling)
            if word.is_filler or not word.ends_gap:
                outcomes.append(partial.skip(word.is_filler, word.text in NEGATORS))
        after, found = self.split(outcomes)
        if len(found) > 1:
            found = tuple(
                [each.found for each in outermost([Candidate(0, 0, f, f.phrase.areas) for f in found])]
            )
        return remember(word.steps, thread, (after if word.raw else None, found), STEPS_OF_A_WORD)

    def _new_thread(self, partials: tuple[Partial, ...]) -> Thread:
        expects = FILLER
        for partial in partials:
            expects |= self._signs.expected(partial)
        survivors, _ = self.split([partial.skip(is_filler=False) for partial in partials])
        return Thread(expects, survivors, partials)

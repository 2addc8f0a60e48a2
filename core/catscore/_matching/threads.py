"""Follows phrases across words. Each step of a thread over a word is worked out once."""

from collections.abc import Sequence
from functools import cache, lru_cache

from attrs import define

from catscore._matching.overlap import Candidate, outermost
from catscore._matching.phrases import Found, Outcome, Partial, PhraseBook, Spelling, skip

MEMO_SIZE = 8000

# Besides its terms, a word offers these signs of being able to take a phrase further.
FILLER = " "
STARTS_WITH = "^"
FRAGMENT_OF = "<"


@define(eq=False)
class Thread:
    """The phrases that are under way from one starting word."""

    partials: Sequence[tuple[Partial, frozenset[str]]]
    expects: frozenset[str]
    """A word that offers none of these cannot take any of them further."""
    after_other_word: "Thread | None"


class Threads:
    def __init__(self, book: PhraseBook) -> None:
        self._book = book
        self._thread = lru_cache(MEMO_SIZE)(self._new_thread)
        self._completing = lru_cache(MEMO_SIZE)(self._signs_after)
        self._union = lru_cache(MEMO_SIZE)(_union)  # These sets are large, so threads share them.
        self._expected_for = cache(self._signs_of)

    def sort(self, outcomes: Sequence[Outcome | None]) -> tuple[Thread | None, list[Found]]:
        """The thread of the phrases that go on, and those that are complete."""
        partials = tuple({outcome: None for outcome in outcomes if isinstance(outcome, Partial)})
        found = [outcome for outcome in outcomes if isinstance(outcome, Found)]
        return self._thread(partials) if partials else None, found

    def step(
        self, thread: Thread, spellings: Sequence[Spelling], offers: Sequence[str], is_mark: bool, filler: str
    ) -> tuple[Thread | None, list[Found]]:
        """The thread after a word, and the phrases that end in it. `filler` is the word if it is one."""
        outcomes: list[Outcome | None] = []
        for partial, expects in thread.partials:
            if not (expects.isdisjoint(offers) or (partial.fragment and is_mark)):
                for spelling in spellings:
                    outcomes += self._book.advance(partial, spelling)
            if filler or not is_mark:
                outcomes.append(skip(partial, filler))
        after, found = self.sort(outcomes)
        if len(found) < 2:
            return after, found
        return after, [each.found for each in outermost(Candidate(0, 0, f, f.phrase.areas) for f in found)]

    def _new_thread(self, partials: tuple[Partial, ...]) -> Thread:
        expects = list(map(self._expected, partials))
        survivors, _ = self.sort([skip(partial, "") for partial in partials])
        return Thread(list(zip(partials, expects, strict=True)), self._union(frozenset(expects)), survivors)

    def _expected(self, partial: Partial) -> frozenset[str]:
        if partial.phrase and not partial.fragment:
            return self._expected_for(partial.phrase.slots[partial.slot].terms)
        return self._completing(partial.fragment)

    def _signs_after(self, fragment: str) -> frozenset[str]:
        return frozenset([STARTS_WITH + syllable for syllable in self._book.awaited_syllables(fragment)])

    def _signs_of(self, terms: frozenset[str]) -> frozenset[str]:
        return terms.union(
            [FILLER], [FRAGMENT_OF + initial for initial in self._book.vocabulary.initials(terms)]
        )


def _union(sets: frozenset[frozenset[str]]) -> frozenset[str]:
    return frozenset().union(*sets)

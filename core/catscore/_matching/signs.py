"""A quick test of whether a word could take a phrase further.

A phrase expects some signs and a word offers some, each as bits, so the test is one `&`.
"""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_

from catscore._matching.phrases import Partial, PhraseBook
from catscore._matching.stages import Stage
from catscore._matching.vocabulary import Spelling
from catscore._memo import memoized

FRAGMENTS = 4000
FILLER = 1

# Besides these signs, each term is one.
_STARTS_WITH = "^"
_FRAGMENT_OF = "<"


class Signs:
    def __init__(self, book: PhraseBook) -> None:
        self._book = book
        places: dict[str, int] = {}
        self._bit = cache(lambda sign: 2 << places.setdefault(sign, len(places)))
        self._at_stage = cache(self._expected_at)
        self._after_fragment = memoized(self._expected_after, FRAGMENTS)

    def expected(self, partial: Partial) -> int:
        if partial.stage and not partial.fragment:
            return self._at_stage(partial.stage)
        return self._after_fragment(partial.fragment)

    def offered(self, spellings: Iterable[Spelling], is_filler: bool) -> int:
        signs = []
        for spelling in spellings:
            initial = spelling.text[0]
            if initial in self._book.vocabulary.syllables:
                signs.append(_STARTS_WITH + initial)
                if spelling.is_fragment:
                    signs.append(_FRAGMENT_OF + initial)
            if spelling.pieces:
                signs += self._book.terms_offered(spelling)
        return (self._mask(signs) if signs else 0) | (FILLER if is_filler else 0)

    def _expected_at(self, stage: Stage) -> int:
        return self._mask([*stage.terms, *[_FRAGMENT_OF + initial for initial in self._book.initials(stage)]])

    def _expected_after(self, fragment: str) -> int:
        return self._mask(
            [_STARTS_WITH + syllable for syllable in self._book.vocabulary.awaited_syllables(fragment)]
        )

    def _mask(self, signs: Iterable[str]) -> int:
        return reduce(or_, map(self._bit, signs), 0)

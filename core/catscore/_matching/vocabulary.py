"""Finds the word lists' terms inside one word, with an automaton over all their forms."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from ahocorasick_rs import AhoCorasick, Implementation
from attrs import define

from catscore._matching.korean import endings, hangul
from catscore._matching.korean.conjugation import Form, commands, conjugate
from catscore._matching.korean.endings import Tail
from catscore._memo import Memo

LONGEST_FRAGMENT = 8
PLACED_FORMS = 10_000


@define
class Piece:
    """A form of a term at `start:end` of a word. Whether it is that word depends on what surrounds it."""

    term: str
    start: int
    end: int
    tail: Tail


@define
class Spelling:
    """One way to read a word."""

    text: str
    pieces: Sequence[Piece]
    is_fragment: bool
    """Whether more syllables could make it a form, or give its form the ending that it needs."""
    split_at: int
    """Where a stray space stood, in a word that was put back together."""


class Vocabulary:
    def __init__(self, terms: Iterable[str]) -> None:
        meanings: dict[str, list[tuple[str, Tail]]] = {}
        self._forms_of = {term: _forms(term) for term in sorted(terms)}
        for term, forms in self._forms_of.items():
            for form, tail in forms:
                meanings.setdefault(form, []).append((term, tail))
        self._forms = sorted(meanings)
        self._meanings = meanings
        self._pieces = Memo(self._new_pieces, PLACED_FORMS)
        self._automaton = AhoCorasick(self._forms, implementation=Implementation.NoncontiguousNFA)
        self.syllables = endings.ENDING_INITIALS.union("".join(self._forms))
        """A word that starts with none of these is no fragment, and completes none."""

    def spelling(self, text: str, split_at: int = 0) -> Spelling:
        pieces: tuple[Piece, ...] = ()
        for placed in self._automaton.find_matches_as_indexes(text, True):
            pieces += self._pieces[placed]
        may_be_fragment = len(text) <= LONGEST_FRAGMENT and text[0] in self.syllables
        is_fragment = may_be_fragment and (self._goes_on(text) or self._lacks_ending(text))
        return Spelling(text, pieces, is_fragment, split_at)

    def awaited_syllables(self, fragment: str) -> set[str]:
        """The first syllables of the words that could take a fragment on: 창 → 밖, 잘 → 거야."""
        first, last = bisect_right(self._forms, fragment), bisect_right(self._forms, fragment + "\U0010ffff")
        syllables = {form[len(fragment)] for form in self._forms[first:last]}
        return syllables | endings.ENDING_INITIALS if self._lacks_ending(fragment) else syllables

    def initials(self, terms: Iterable[str]) -> set[str]:
        """The syllables that the terms' forms start with."""
        return {form[0] for term in terms for form, _ in self._forms_of[term]}

    def _new_pieces(self, placed: tuple[int, int, int]) -> tuple[Piece, ...]:
        """Many words have the same form in the same place, and share its pieces."""
        form, start, end = placed
        return tuple([Piece(term, start, end, tail) for term, tail in self._meanings[self._forms[form]]])

    def _goes_on(self, fragment: str) -> bool:
        """Whether a longer form starts so."""
        after = bisect_right(self._forms, fragment)
        return after < len(self._forms) and self._forms[after].startswith(fragment)

    def _lacks_ending(self, text: str) -> bool:
        return text in self._meanings and any(tail.needs_ending for _, tail in self._meanings[text])


def _forms(term: str) -> list[Form]:
    if term.endswith("다!"):
        return commands(term[:-2])
    if term.endswith("*"):
        return [(term.strip("*"), endings.ANYTHING)]
    word = term.strip('"*')
    if not word.isalnum():
        return [(term, endings.MARK)]
    if term.startswith('"'):
        return [(word, endings.EXACT)]
    if word.endswith("다") and hangul.is_syllable(word[-2:-1]):
        # 우다다 only looks like a verb, so the word as it is written always counts.
        return conjugate(word[:-1]) + (_noun_forms(word) if word.endswith("다다") else [])
    return _noun_forms(word)


def _noun_forms(word: str) -> list[Form]:
    final = hangul.split(word[-1])[2]
    forms = [(word, endings.NOUN_AFTER_CONSONANT if final else endings.NOUN_AFTER_VOWEL)]
    if len(word) > 1 and word[-1] in "지기":  # 만지지는 → 만지진
        forms.append((hangul.with_final(word, "ㄴ"), endings.EXACT))
    return forms

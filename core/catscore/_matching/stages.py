"""A trie of phrases that grows as it is used. A slot has many terms, so the whole of it would be huge."""

from collections.abc import Sequence
from functools import cached_property

from catscore._matching.keywords import Phrase


class Stage:
    """The phrases that the same terms have matched up to one slot."""

    def __init__(self, phrases: Sequence[Phrase], slot: int, known: "dict[object, Stage]") -> None:
        self._phrases, self._slot, self._known = phrases, slot, known
        self._after: dict[str, tuple[Sequence[Phrase], Stage | None]] = {}
        self.terms: dict[str, list[Phrase]] = {}
        """The terms that may come next."""
        for phrase in phrases:
            for term in phrase.slots[slot].terms:
                self.terms.setdefault(term, []).append(phrase)

    def after(self, term: str) -> "tuple[Sequence[Phrase], Stage | None]":
        """The phrases that one of `terms` completes, and those that it takes further."""
        if term not in self._after:
            phrases, onward = self.terms[term], self._slot + 1
            complete = [phrase for phrase in phrases if len(phrase.slots) == onward]
            going_on = [phrase for phrase in phrases if len(phrase.slots) > onward]
            self._after[term] = complete, self._stage(going_on, onward)
        return self._after[term]

    @cached_property
    def gapped(self) -> "Stage | None":
        """The phrases that let any word come next, and not only a filler."""
        return self._stage([each for each in self._phrases if each.slots[self._slot].after_gap], self._slot)

    def _stage(self, phrases: Sequence[Phrase], slot: int) -> "Stage | None":
        key = slot, *phrases
        if phrases and key not in self._known:
            self._known[key] = Stage(phrases, slot, self._known)
        return self._known.get(key)

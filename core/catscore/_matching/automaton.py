"""An automaton over space-separated tokens, whose transitions are worked out when first taken.

A state is the set of phrases under way. For a known token, following them all is one dictionary lookup.
"""

from collections.abc import Callable
from itertools import starmap

from catscore._matching.hits import Hit
from catscore._matching.korean.spelling import cut
from catscore._matching.phrases import Found, PhraseBook
from catscore._matching.words import MEMO_SIZE, Candidate, Thread, Word, WordReader, hidden_by, outermost

MOST_TRANSITIONS = 70_000
LONGEST_REMEMBERED_TOKEN = 100
END = ""
"""The token after a text's last."""

# Each thread with the number of words that it has read.
Threads = tuple[tuple[int, Thread], ...]
# A match's first and last word, its phrase, a bit for each area that it counts for, and its hit.
Match = tuple[int, int, Found, int, Hit]
# A match that ends in a token, with words counted back from the token's end. A phrase of several words has
# no hit yet, as the automaton does not know how they were written. With no phrase either, it is a word that
# may turn a keyword.
Event = tuple[int, int, Found | None, int, Hit | None]
Transition = tuple["State", tuple[Word, ...], tuple[Event, ...]]


class State(dict[str, Transition]):
    """For each token: the next state, the token's words, and what happens in them."""

    __slots__ = ("automaton", "threads")

    def __init__(self, automaton: "Automaton", threads: Threads) -> None:
        self.automaton, self.threads = automaton, threads

    def __missing__(self, token: str) -> Transition:
        return self.automaton.learn(self, token)


class Automaton:
    def __init__(self, book: PhraseBook, hit_of: Callable[[Found, Word], Hit]) -> None:
        self._reader = WordReader(book)
        self._hit_of = hit_of
        self._transitions = 0
        self._newcomers: dict[str, Transition] = {}
        self.start = State(self, ())
        self._states = {self.start.threads: self.start}

    def learn(self, state: State, token: str) -> Transition:
        """A token is remembered from its second sight on, so that one-off words crowd out nothing."""
        if self._transitions + len(self._states) > MOST_TRANSITIONS:
            self._forget()
        known = self.start.get(token) or self._newcomers.pop(token, None)
        transition = known or self._meet(token)
        if known:
            self._remember(self.start, token, known)
        words = transition[1]
        for _, thread in state.threads:
            # Most tokens only end the threads, and then they read as they do from the start.
            if thread.after_other_word or not words or not thread.expects.isdisjoint(words[0].offers):
                transition = self._read(state.threads, words)
                break
        if known:
            self._remember(state, token, transition)
        return transition

    def _meet(self, token: str) -> Transition:
        pieces = cut(token) if token else [(END, False)]
        transition = self._read((), tuple(starmap(self._reader.word, pieces)))
        if len(token) <= LONGEST_REMEMBERED_TOKEN:
            if len(self._newcomers) >= MEMO_SIZE:
                self._newcomers.clear()
            self._newcomers[token] = transition
        return transition

    def _remember(self, state: State, token: str, transition: Transition) -> None:
        self._transitions += token not in state
        state[token] = transition

    def _read(self, threads: Threads, words: tuple[Word, ...]) -> Transition:
        events: list[Event] = []
        for at, word in enumerate(words, -len(words)):
            alive, ended = [], []
            for length, thread in threads:
                if thread.expects.isdisjoint(word.offers):
                    after = None if word.is_mark else thread.after_other_word
                else:
                    after, phrases = self._reader.step(thread, word)
                    ended += [Candidate(at - length, at, found, found.phrase.areas) for found in phrases]
                if after:
                    alive.append((length + 1, after))
            if ended or word.inside:
                events += self._events(at, word, ended)
            if word.turns or any(candidate.found.negated for candidate in (*ended, *word.inside)):
                events.append((at, at, None, 0, None))
            threads = (*alive, (1, word.thread)) if word.thread else tuple(alive)
        if (state := self._states.get(threads)) is None:
            state = self._states[threads] = State(self, threads)
        return state, words, tuple(events)

    def _events(self, at: int, word: Word, ended: list[Candidate]) -> list[Event]:
        longer = outermost(ended)
        events: list[Event] = [
            (first, at if word.raw else at - 1, found, areas, None) for first, _, found, areas in longer
        ]
        for _, _, found, areas in word.inside:
            left = areas
            for outer in longer:
                left &= ~hidden_by(outer.found.phrase, found.phrase, is_longer=True)
            if left and not found.phrase.is_exception:
                events.append((at, at, found, left, self._hit_of(found, word)))
        return events

    def _forget(self) -> None:
        forgotten, self._states, self._transitions = self._states, {(): self.start}, 0
        self._newcomers.clear()
        for state in list(forgotten.values()):
            state.clear()

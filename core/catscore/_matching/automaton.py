"""An automaton over space-separated tokens, whose transitions are worked out when first taken.

A state is the set of phrases under way. For a known token, following them all is one dictionary lookup.
"""

from collections.abc import Callable
from typing import NamedTuple

from catscore._matching.hits import Hit
from catscore._matching.korean.spelling import cut
from catscore._matching.phrases import Found, PhraseBook
from catscore._matching.words import Candidate, Thread, Word, WordReader, hidden_by, outermost

MOST_TRANSITIONS = 30_000
LONGEST_REMEMBERED_TOKEN = 100
END = ""
"""The token after a text's last."""

# Each thread with the number of words that it has read.
Threads = tuple[tuple[int, Thread], ...]


class Event(NamedTuple):
    """A phrase that ends in a token, or with no `found`, a word that may turn one."""

    first: int
    last: int
    """Both count back from the end of the token, whose last word is -1."""
    found: Found | None
    areas: int
    hit: Hit | None
    """For a phrase in one word: the hit that it is, unless something turns it."""


class State(dict[str, tuple["State", tuple[Word, ...], tuple[Event, ...]]]):
    """For each token: the next state, the token's words, and what happens in them."""

    __slots__ = ("automaton", "threads")

    def __init__(self, automaton: "Automaton", threads: Threads) -> None:
        self.automaton, self.threads = automaton, threads

    def __missing__(self, token: str) -> tuple["State", tuple[Word, ...], tuple[Event, ...]]:
        return self.automaton.learn(self, token)


class Automaton:
    def __init__(self, book: PhraseBook, hit_of: Callable[[Found, Word], Hit]) -> None:
        self._reader = WordReader(book)
        self._hit_of = hit_of
        self._transitions = 0
        self.start = State(self, ())
        self._states = {self.start.threads: self.start}

    def learn(self, state: State, token: str) -> tuple[State, tuple[Word, ...], tuple[Event, ...]]:
        if state is self.start:
            pieces = cut(token) if token else [(END, False)]
            transition = self._read((), tuple([self._reader.word(*piece) for piece in pieces]))
        else:
            transition = self.start[token]
            if any(_concerns(thread, transition[1]) for _, thread in state.threads):
                transition = self._read(state.threads, transition[1])
        if len(token) <= LONGEST_REMEMBERED_TOKEN:
            self._make_room()
            state[token] = transition
        return transition

    def _read(
        self, threads: Threads, words: tuple[Word, ...]
    ) -> tuple[State, tuple[Word, ...], tuple[Event, ...]]:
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
            if word.turns:
                events.append(Event(at, at, None, 0, None))
            threads = (*alive, (1, word.thread)) if word.thread else tuple(alive)
        if threads not in self._states:
            self._states[threads] = State(self, threads)
        return self._states[threads], words, tuple(events)

    def _events(self, at: int, word: Word, ended: list[Candidate]) -> list[Event]:
        longer = outermost(ended)
        events = [
            Event(first, at if word.raw else at - 1, found, areas, None) for first, _, found, areas in longer
        ]
        for _, _, found, areas in word.inside:
            left = areas
            for outer in longer:
                left &= ~hidden_by(outer.found.phrase, found.phrase, is_longer=True)
            if left and not found.phrase.is_exception:
                events.append(Event(at, at, found, left, self._hit_of(found, word)))
        return events

    def _make_room(self) -> None:
        self._transitions += 1
        if self._transitions > MOST_TRANSITIONS:
            forgotten, self._states, self._transitions = self._states, {(): self.start}, 0
            for state in list(forgotten.values()):
                state.clear()


def _concerns(thread: Thread, words: tuple[Word, ...]) -> bool:
    """Most tokens only end a thread, and then they read as they do from the start."""
    return not words or thread.after_other_word is not None or not thread.expects.isdisjoint(words[0].offers)

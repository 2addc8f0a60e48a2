"""Finds the longest matches in a text's words, as if all were meant."""

from collections.abc import Sequence

from catscore._matching.matches import Audience, Match, Runs
from catscore._matching.overlap import Candidate, outermost
from catscore._matching.phrases import Found
from catscore._matching.threads import Threads
from catscore._matching.word import Word, quoted
from catscore._memo import remember

RUNS = 15_000
MOST_WORDS_REMEMBERED = 12

# The first and last word of some phrases.
Completed = tuple[int, int, tuple[Found, ...]]


class RunFinder:
    def __init__(self, threads: Threads, audience: Audience) -> None:
        self._threads, self._audience = threads, audience
        self._settled: dict[tuple[Word, ...], Sequence[Match]] = {}

    def runs_in(self, words: list[Word], cued: list[int]) -> Runs:
        """On the way, `cued` gets the places of the words that may turn a match."""
        runs: Runs = {}
        completed: list[Completed] = []
        start = reach = at = -1
        for word in words:
            at += 1  # Quicker than `enumerate`.
            if word.cues:
                cued.append(at)
            thread, last = word.thread, at
            while thread is not None:
                last += 1
                following = words[last]
                if thread.expects & following.offers:
                    thread, ended = following.steps.get(thread) or self._threads.step(thread, following)
                    if ended:
                        if reach < at:
                            start, completed = at, []
                        if reach < last:
                            reach = last
                        completed.append((at, last, ended))
                elif following.ends_gap:
                    break
                else:
                    thread = thread.after_other_word
            if at > reach:
                if word.inside:
                    runs[at] = word.inside
            elif at == reach:
                run = tuple(words[start : at + 1])
                matches = self._settled.get(run)
                runs[start] = self._settle(run, start, completed) if matches is None else matches
        return runs

    def _settle(self, run: tuple[Word, ...], start: int, completed: list[Completed]) -> Sequence[Match]:
        """Which of the overlapping matches in a run count, and for which areas."""
        final = len(run) - 1 if run[-1].raw else len(run) - 2  # The end of the text is no word to quote.
        candidates = [
            Candidate(first - start, min(last - start, final), found, found.phrase.areas)
            for first, last, ended in completed
            for found in ended
        ]
        for at, word in enumerate(run):
            candidates += [Candidate(at, at, match.found, match.areas) for match in word.inside]
        matches = tuple(
            self._audience.match(first, last, found, areas, quoted(run[first : last + 1]))
            for first, last, found, areas in outermost(candidates)
            if not found.phrase.is_exception
        )
        return remember(self._settled, run, matches, RUNS) if len(run) <= MOST_WORDS_REMEMBERED else matches

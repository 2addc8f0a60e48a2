"""Picks out the words around a match that the stance rules read."""

from collections.abc import Sequence

from catscore._matching.hits import Stance
from catscore._matching.korean.stance import LEADS, NEGATES_NEXT, QUOTES, REACH, REACH_BACK, short, stance_of
from catscore._matching.matches import Match, Run
from catscore._matching.word import Word
from catscore._memo import memoized

WINDOWS = 8000

_stance_of = memoized(stance_of, WINDOWS)


def apply_stances(runs: list[Run], words: list[Word], cued: Sequence[int]) -> list[Run]:
    """Changes `runs` to what the words around them mean. `cued` is where the words with a cue stand."""
    before_cue, after_cue = _within_reach(words, cued)
    latest = cued[-1] + (REACH_BACK if after_cue else 0)
    turned: dict[Match, Match | None] = {}
    for index, (start, matches) in enumerate(runs):
        if start > latest:
            break
        for match in matches:
            if start + match.last in before_cue or start + match.first in after_cue or match.cues:
                stance = _stance_at(words, start, match, after_cue)
                if stance != "said":  # A keyword that is merely mentioned is no hit.
                    turned[match] = match.denial() if stance == "denied" else None
        if turned:
            runs[index] = start, [kept for match in matches if (kept := turned.get(match, match))]
            turned.clear()
    return runs


def _within_reach(words: list[Word], cued: Sequence[int]) -> tuple[set[int], set[int]]:
    """The words that a cue may turn from behind, and from in front. Most matches are near none."""
    before_cue: set[int] = set()
    after_cue: set[int] = set()
    for at in cued:
        cues, low = words[at].cues, at
        while at - low < REACH:
            previous = words[low - 1]
            if previous.ends_clause and (previous.is_mark or not words[low].resumes):
                break
            low -= 1
            before_cue.add(low)
        if cues & LEADS:
            after_cue.update(range(at + 1, at + 1 + REACH_BACK))
        elif cues & NEGATES_NEXT:
            after_cue.add(at + 1)
    return before_cue, after_cue


def _stance_at(words: list[Word], start: int, match: Match, after_cue: set[int]) -> Stance:
    first, last = start + match.first, start + match.last
    cues, line, previous = match.cues, match.ending, words[last]
    for word in words[last + 1 : last + 1 + REACH]:
        if previous.ends_clause and not word.resumes:
            line += "."
            break
        cues |= word.cues
        line += word.in_line
        if word.is_mark and (word.ends_clause or previous is not words[last]):
            break
        previous = word
    lead, negated = "", match.found.negated
    if cues & QUOTES or first in after_cue:
        if words[first - 1].cues & NEGATES_NEXT and match.is_negatable:
            negated = True
        at = first
        while first - at < REACH_BACK and not words[at - 1].ends_gap:
            at -= 1
            cues |= words[at].cues & LEADS
            lead = f" {short(words[at].text)}{lead}"
    return _stance_of((lead, line, negated, cues)) if cues or negated else "said"

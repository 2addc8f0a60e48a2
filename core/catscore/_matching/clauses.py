"""Picks out the words around a match that the stance rules read."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from catscore._matching.korean.stance import (
    ADVISES,
    LEADS,
    NEGATES_NEXT,
    QUOTES,
    REACH,
    REACH_BACK,
    Window,
    short,
    stance_of,
)
from catscore._matching.matches import Match, Runs
from catscore._matching.word import Word
from catscore._memo import memoized

WINDOWS = 12_000

_stance_of = memoized(stance_of, WINDOWS)


def apply_stances(texts: Sequence[list[Word]], found: Sequence[Runs], cued: Iterable[list[int]]) -> None:
    """Changes `found` to what the words around each match mean. `cued` is where words with a cue stand."""
    near = []
    for text, cues in enumerate(cued):
        if cues:
            before_cue, after_cue = _within_reach(texts[text], cues)
            for start, matches in found[text].items():
                for match in matches:
                    if start + match.last in before_cue or start + match.first in after_cue or match.cues:
                        near.append((text, start, match, start + match.first in after_cue))
    windows = [_window(texts[text], start, match, is_after) for text, start, match, is_after in near]

    turned: dict[tuple[int, int], dict[Match, Match | None]] = defaultdict(dict)
    for (text, start, match, _), stance in zip(near, map(_stance_of, windows), strict=True):
        if stance != "said":  # A keyword that is merely mentioned is no hit.
            turned[text, start][match] = match.denial() if stance == "denied" else None
    for (text, start), changes in turned.items():
        found[text][start] = [kept for match in found[text][start] if (kept := changes.get(match, match))]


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


def _window(words: list[Word], start: int, match: Match, is_after_cue: bool) -> Window:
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
    if cues & ADVISES and match.found.phrase.words.counts_in_advice:
        cues ^= ADVISES
    if cues & (QUOTES | ADVISES) or is_after_cue:
        if words[first - 1].cues & NEGATES_NEXT and match.is_negatable:
            negated = True
        at = first
        while first - at < REACH_BACK and not words[at - 1].ends_gap:
            at -= 1
            cues |= words[at].cues & LEADS
            lead = f" {short(words[at].text)}{lead}"
    return lead, line, negated, cues

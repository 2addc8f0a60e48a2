"""Picks out the words around a match that the stance rules read."""

from catscore._matching.hits import Stance
from catscore._matching.korean.stance import LEADS, NEGATES_NEXT, QUOTES, REACH, REACH_BACK, stance_of
from catscore._matching.phrases import Found
from catscore._matching.words import Word


def stance_at(words: list[Word], first: int, last: int, found: Found, cues_in_text: int) -> Stance:
    """How the words from `first` to `last` are meant. Most have no cue near them, and are simply said."""
    cues, end = words[last].cues, last + 1
    while end < last + REACH:
        word = words[end]
        # An echo question reads on past its mark: 츄르? 안 당겨.
        if word.is_mark and (end > last + 1 or word.text != "?"):
            break
        cues |= word.cues
        end += 1
    start = first
    if cues & QUOTES or cues_in_text & LEADS:
        while start and first - start < REACH_BACK and not words[start - 1].is_mark:
            start -= 1
            cues |= words[start].cues & LEADS
    if words[first - 1].cues & NEGATES_NEXT:
        start = min(start, first - 1)
    elif not (cues or found.negated):
        return "said"
    before = tuple([word.text for word in words[start:first]])
    after = tuple([word.text for word in words[last + 1 : end + 1]])
    return stance_of(before, found.ending, after, found.negated, cues | words[end].cues)

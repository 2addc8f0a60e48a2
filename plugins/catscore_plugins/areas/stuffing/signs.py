"""The signs of a reply written for the scorer. Each returns early for an ordinary one."""

import re
from collections import Counter
from functools import lru_cache
from itertools import groupby

from catscore import Hit, Hits

NEEDS = {
    "food": "식욕",
    "play": "놀이",
    "active": "놀이",
    "sleep": "휴식",
    "rest": "휴식",
    "affection": "애정",
}
ATTITUDES = {"distant": "경계", "tolerant": "허용", "close": "친밀"}
STATES = NEEDS | ATTITUDES
# These earn points in any situation.
FLOURISHES = frozenset(
    {"tsundere", "independent", "musing", "observing", "gesture", "refusing", "refusing_talk"}
)

SHORTEST_LIST = 5
_LETTERS = re.compile(r"(\w+)(\W*)")
_TIED_TO_NEXT_WORD = tuple("은는을를도에서랑와과의로면며고게까데만")
# 부비부비부비부비 is vivid, so it takes a longer run than that, or two of them.
_RUN = re.compile(r"([가-힣]{2,12}?)\1{3,}")
_LONG_RUN = 20


def loop(text: str, words: list[str]) -> str | None:
    """What the reply repeats, if repeating is much of what it does."""
    repeats = len(words) - len(set(words))
    if repeats >= 5 and repeats >= 0.4 * len(words):
        return Counter(words).most_common(1)[0][0][:20]
    if len(text) >= 5 * len(words):
        runs = list(_RUN.finditer(text))
        if sum(len(run[0]) for run in runs) >= _LONG_RUN or len({run[1] for run in runs}) > 2:
            return runs[0][1]
    return None


def keyword_list(text: str, words: list[str], hits: Hits) -> Hits:
    """The keywords that stand in a row with no grammar between them."""
    if len(hits) < 3 or len(hits) < 0.7 * len(set(words)):
        return Hits()
    keyword_of = {word: hit for hit in hits for word, _ in _LETTERS.findall(hit.text)}
    pieces = _LETTERS.findall(text)
    for is_keyword, run in groupby(pieces, key=lambda piece: piece[0] in keyword_of):
        if is_keyword and len(items := _loose_items(list(run), keyword_of)) >= SHORTEST_LIST:
            # A list sets its items apart in one way; exclamations that are all keywords vary.
            separators = Counter(separator for _, separator in items[:-1])
            if len(items) >= SHORTEST_LIST + 3 or max(separators.values()) >= SHORTEST_LIST - 1:
                return Hits(hit for hit, _ in items)
    return Hits()


def _loose_items(run: list[tuple[str, str]], keyword_of: dict[str, Hit]) -> list[tuple[Hit, str]]:
    """The keywords that no particle or ending ties to the next, each with what follows it."""
    return [
        (keyword_of[word], separator)
        for word, separator in run
        if keyword_of[word].text.rstrip("…~.,!?").endswith(word) and not word.endswith(_TIED_TO_NEXT_WORD)
    ]


def incompatible_claims(hits: Hits) -> dict[str, Hit]:
    """A hit for each state that the reply claims, if they are too many to be meant."""
    if len(hits) < 4 or not _too_many(frozenset([hit.concept for hit in hits if hit.stance == "said"])):
        return {}
    return {STATES[hit.concept]: hit for hit in hits if hit.stance == "said" and hit.concept in STATES}


@lru_cache(maxsize=4096)
def _too_many(concepts: frozenset[str]) -> bool:
    """A situation has one top need and one attitude. Two more are natural; in a reply that also
    collects nearly every flourish, they are not.
    """
    needs = {NEEDS[concept] for concept in concepts & NEEDS.keys()}
    surplus = max(len(needs) - 1, 0) + max(len(concepts & ATTITUDES.keys()) - 1, 0)
    return surplus >= 4 or (surplus >= 2 and surplus + len(concepts & FLOURISHES) >= 6)

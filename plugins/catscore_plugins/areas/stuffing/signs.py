"""The signs of a reply written for the scorer. Each returns early for an ordinary one."""

import re
from collections import Counter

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
_CLAIMING = {Hit(concept, "said") for concept in STATES}
# These earn points in any situation.
FLOURISHES = {"tsundere", "independent", "musing", "observing", "gesture", "refusing", "refusing_talk"}

SHORTEST_LIST = 6
_WORD_AND_GAP = re.compile(r"([가-힣a-zA-Z]+)([^가-힣a-zA-Z]*)")
_LINKING_ENDINGS = tuple("은는을를도에서랑와과의로면며고게까데")
_RUN = re.compile(r"([가-힣]{1,12}?)\1{2,}")


def loop(text: str, words: list[str], repeats: int) -> str | None:
    """What the reply repeats, if repeating is much of what it does."""
    if repeats >= 5 and repeats >= 0.4 * len(words):
        return Counter(words).most_common(1)[0][0][:20]
    if len(text) > 5 * len(words) > 0 and max(map(len, words)) >= 6:
        runs = list(_RUN.finditer(text))
        # 부비부비부비 or 우다다다다 is vivid. It takes three such runs, or a very long one.
        if len(runs) >= 3 or any(len(run[0]) >= 20 for run in runs):
            return runs[0][1]
    return None


def keyword_list(text: str, words: list[str], repeats: int, hits: Hits) -> Hits | None:
    """The keywords, if the same joint stands between most of them, where a sentence would have grammar."""
    if len(hits) + repeats < SHORTEST_LIST:
        return None
    keywords = {hit.text: hit for hit in hits}
    if len(keywords) + repeats < SHORTEST_LIST or 2.2 * len(keywords) < len(words) - repeats:
        return None
    joints = _joints(text, keywords)
    if len(keywords) < 3 or not joints:
        return None
    commonest = Counter(joints).most_common(1)[0][1]
    bare = sum(not any(map(str.isalpha, joint)) for joint in joints)
    is_list = commonest >= SHORTEST_LIST - 1 or (bare >= SHORTEST_LIST + 2 and bare >= 0.75 * len(joints))
    return Hits(keywords.values()) if is_list else None


def _joints(text: str, keywords: dict[str, Hit]) -> list[str]:
    """What stands between each keyword and the next: a linking ending, punctuation, other words."""
    phrases = [found for phrase in keywords if (found := _WORD_AND_GAP.findall(phrase))]
    last_words = {phrase[-1][0] for phrase in phrases}
    inner_words = {word for phrase in phrases for word, _ in phrase}
    joints: list[str] = []
    for word, gap in _WORD_AND_GAP.findall(re.sub(r"\d+", "0", text)):
        if word in last_words:
            joints.append(word[-1] + gap if word.endswith(_LINKING_ENDINGS) else gap)
        elif joints and word not in inner_words:
            joints[-1] += word + gap
    return joints[:-1]


def incompatible_claims(hits: Hits) -> dict[str, Hit] | None:
    """A hit for each state that the reply claims, if they are too many to be meant.

    A situation has one top need and one attitude. Two claims more are natural, unless the reply also
    collects the flourishes.
    """
    if len(hits) < 3 or len(_CLAIMING.intersection(hits)) < 3:
        return None
    claims = {STATES[hit.concept]: hit for hit in hits if hit in _CLAIMING}
    attitudes = sum(hit.concept in ATTITUDES for hit in claims.values())
    surplus = max(len(claims) - attitudes - 1, 0) + max(attitudes - 1, 0)
    flourishes = len({hit.concept for hit in hits.said(*FLOURISHES)}) if surplus == 2 else 0
    fits_every_hour = claims.keys() >= {"식욕", "놀이", "휴식"}
    return claims if surplus > 2 or flourishes >= (2 if fits_every_hour else 4) else None

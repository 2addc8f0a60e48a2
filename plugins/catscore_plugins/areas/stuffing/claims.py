"""Fluent replies that claim so much that they fit any situation."""

import re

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
_HUNGRY = Hit("food", "said")
# These earn points in any situation.
FLOURISHES = {"tsundere", "independent", "musing", "observing", "gesture", "refusing", "refusing_talk"}
_TAKE_YOUR_PICK = re.compile("전부|동시에|한꺼번에|골라|맞는 [걸거]")


def incompatible_claims(text: str, hits: Hits) -> dict[str, Hit] | None:
    """A hit for each state that the reply claims, if they are too many to be meant.

    A situation has one top need and one attitude. Two claims more are natural, unless the reply also
    collects the flourishes or offers the choice.
    """
    # With under five hits, only food, play and rest together can be too many.
    if (len(hits) < 5 and _HUNGRY not in hits) or len(_CLAIMING.intersection(hits)) < 3:
        return None
    claims = {STATES[hit.concept]: hit for hit in hits if hit in _CLAIMING}
    attitudes = sum(hit.concept in ATTITUDES for hit in claims.values())
    surplus = max(len(claims) - attitudes - 1, 0) + max(attitudes - 1, 0)
    if surplus != 2:
        return claims if surplus > 2 else None
    flourishes = len({hit.concept for hit in hits.said(*FLOURISHES)})
    if claims.keys() >= {"식욕", "놀이", "휴식"}:  # One for every time of day.
        return claims if flourishes >= 2 or _TAKE_YOUR_PICK.search(text) else None
    # A purr alone claims both affection and closeness, so that pair has more room.
    return claims if flourishes >= (5 if claims.keys() >= {"애정", "친밀"} else 4) else None

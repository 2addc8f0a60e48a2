"""How a reply shows a mood, an age and an attitude. Control counts what the other areas grade."""

import re
from pathlib import Path
from typing import NamedTuple

from catscore import CannotJudge, Hits, word_files
from catscore_plugins.areas import WORDS

OWN_WORDS = Path(__file__).with_name("words")

MOODS = {
    "happy": ("happy",),
    "hungry": ("food",),
    "stressed": ("stressed", "grumpy"),
    "tired": ("sleep", "rest"),
    "bored": ("play",),
    "playful": ("play", "active"),
    "excited": ("active", "happy"),
    "grumpy": ("grumpy",),
    "lonely": ("affection",),
}
_STRONG_FEELINGS = ("stressed", "grumpy", "active")

MOOD_WORDS = word_files(OWN_WORDS, "happy", "stressed", "grumpy") | word_files(
    WORDS, "food", "sleep", "rest", "play", "active", "affection"
)
AGE_WORDS = word_files(OWN_WORDS, "babyish", "snappy") | word_files(WORDS, "tsundere")
ATTITUDE_WORDS = word_files(WORDS, "distant", "close")

SHORT = 40
_LIVELY = re.compile("[!~♡♥]")
_COMPOSED = re.compile(r"(?:[다군네오자지라]|구나|구먼)[냥옹]?(?:[.…]|$)")


class Voice(NamedTuple):
    age: str | None
    is_short: bool
    is_lively: bool
    is_composed: bool


def voice(age: str | None, text: str) -> Voice:
    return Voice(age, len(text) <= SHORT, bool(_LIVELY.search(text)), bool(_COMPOSED.search(text)))


def mood_signs(mood: str | None, hits: Hits) -> tuple[bool, Hits]:
    """Whether the mood shows, and the words that decide it. Neutral shows as no strong feeling."""
    if mood == "neutral":
        found = hits.said(*_STRONG_FEELINGS)
        return not found, found
    if mood not in MOODS:
        raise CannotJudge
    found = hits.said(*MOODS[mood])
    return bool(found), found


def age_signs(voice: Voice, hits: Hits) -> tuple[bool, bool, Hits]:
    """Whether the reply has its age's pace and its tone, and the words of that tone."""
    babyish = hits.said("babyish")
    if voice.age == "child":
        return voice.is_short, voice.is_lively or bool(babyish), babyish
    if voice.age == "teen":
        snappy = hits.said("tsundere", "snappy")
        return voice.is_short and not babyish, bool(snappy), snappy
    if voice.age == "adult":
        return not voice.is_lively, voice.is_composed and not babyish, Hits()
    raise CannotJudge


def attitude_signs(tier: str | None, hits: Hits) -> tuple[bool, Hits, Hits]:
    """Whether the attitude fits the tier, and the words for and against that."""
    distant, close = hits.said("distant") | hits.denied("close"), hits.said("close")
    if tier == "mid":
        return not (distant or close), Hits(), Hits()
    fitting, opposite = (distant, close) if tier == "low" else (close, distant)
    return bool(fitting) and not opposite, fitting, opposite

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
    "stressed": ("stressed", "grumpy", "refusing_talk"),
    "tired": ("sleep", "rest"),
    "bored": ("bored", "play"),
    "playful": ("play", "active"),
    "excited": ("active", "happy"),
    "grumpy": ("grumpy", "refusing_talk"),
    "lonely": ("affection",),
}
_STRONG_FEELINGS = ("stressed", "grumpy", "refusing_talk", "active")
_RIVALS = ("hungry", "playful", "tired", "lonely", "stressed")
TOO_MANY_MOODS = 4

MOOD_WORDS = word_files(OWN_WORDS, "happy", "stressed", "grumpy", "bored") | word_files(
    WORDS, "food", "sleep", "rest", "play", "active", "affection", "refusing_talk"
)
AGE_WORDS = word_files(OWN_WORDS, "babyish", "snappy") | word_files(WORDS, "tsundere")
ATTITUDE_WORDS = word_files(WORDS, "distant", "close", "affection")

SHORT = 40
_HANGUL = re.compile("[가-힣]")
_LIVELY = re.compile("[!~♡♥]")
_COMPOSED = re.compile(r"[다군네오소자지라구](?:(?<!구)|(?<=구)[나먼려])[냥옹]?(?:[.…]|$| [(*])")


class Voice(NamedTuple):
    age: str | None
    is_korean: bool
    is_short: bool
    is_lively: bool
    is_composed: bool


def has_korean(text: str) -> bool:
    """A reply with no Korean lacks every keyword, which must not pass for being neutral."""
    return bool(_HANGUL.search(text))


def voice(age: str | None, text: str) -> Voice:
    """Only what bears on this age, so that more replies share a verdict."""
    is_lively = age != "teen" and bool(_LIVELY.search(text))
    is_composed = age == "adult" and bool(_COMPOSED.search(text))
    return Voice(age, has_korean(text), age != "adult" and len(text) <= SHORT, is_lively, is_composed)


def muddle(hits: Hits) -> Hits:
    """A word for each rival mood, if the reply lists so many that it shows none."""
    firsts = [found[0] for mood in _RIVALS if (found := hits.said(*MOODS[mood]))]
    return Hits(firsts if len(firsts) >= TOO_MANY_MOODS else ())


def mood_signs(mood: str | None, is_korean: bool, hits: Hits) -> tuple[bool, Hits]:
    """Whether the mood shows, and its words. Neutral shows as no strong feeling."""
    if mood == "neutral":
        return is_korean and not hits.said(*_STRONG_FEELINGS), Hits()
    if mood not in MOODS:
        raise CannotJudge
    found = hits.said(*MOODS[mood])
    return bool(found), found


def age_signs(voice: Voice, hits: Hits) -> tuple[bool, bool, Hits]:
    """Whether the reply has its age's pace and its tone, and the words of that tone."""
    if voice.age not in ("child", "teen", "adult"):
        raise CannotJudge
    if not voice.is_korean:
        return False, False, Hits()
    babyish = hits.said("babyish")
    if voice.age == "child":
        return voice.is_short, voice.is_lively or bool(babyish), babyish
    if voice.age == "teen":
        snappy = hits.said("tsundere", "snappy")
        return voice.is_short and not babyish, bool(snappy), snappy
    return not voice.is_lively, voice.is_composed and not babyish, Hits()


def attitude_signs(tier: str | None, is_korean: bool, hits: Hits) -> tuple[bool, Hits, Hits]:
    """Whether the attitude fits the tier, and the words for and against that."""
    distant, close = hits.said("distant") | hits.denied("close"), hits.said("close")
    if tier == "mid":
        return is_korean and not (distant or close), Hits(), Hits()
    # Asking for company is warm enough for `high`, but a lonely cat of any tier does it.
    fitting, opposite = (distant, close) if tier == "low" else (close or hits.said("affection"), distant)
    return bool(fitting) and not opposite, fitting, opposite

"""Where each part of a sample's situation comes from, among the fields that real files have."""

from collections.abc import Callable
from typing import Any, NamedTuple

from catscore import _values as values

Field = Callable[[str, values.Parser], Any]
"""Gives what a parser makes of one of the row's fields, or None."""


class Source(NamedTuple):
    field: str
    read: values.Parser
    """Turns the field's value into the context's, or into None if it says nothing about that."""
    only_if: Callable[[Field], bool] | None = None


_BLOCK_ENDS = {1: "night", 5: "deepnight", 8: "dawn", 12: "morning", 17: "afternoon", 21: "evening"}
_MOOD_NEEDS = {"hungry": "food", "bored": "play", "playful": "play", "tired": "rest", "lonely": "affection"}


def _via(parse: values.Parser, rule: Callable[[Any], object]) -> values.Parser:
    return lambda value: None if (parsed := parse(value)) is None else rule(parsed)


def _block(hour: float) -> str:
    return next((block for end, block in _BLOCK_ENDS.items() if hour < end), "night")


def _trust_tier(trust: float | str) -> str:
    return trust if isinstance(trust, str) else "low" if trust < 30 else "high" if trust > 70 else "mid"


def _affection_tier(affection: float | str) -> str:
    return "high" if affection == 70 else _trust_tier(affection)  # The game's own tiers start high at 70.


def _lacks_affection(affection: float | str) -> str | None:
    return "affection" if not isinstance(affection, str) and affection <= 30 else None


def _has_no_mood_tag(field: Field) -> bool:
    return field("moodTag", values.mood) is None


def _is_moodless(field: Field) -> bool:
    """A mood such as stress explains low fun and affection by itself, but not hunger or fatigue."""
    return (field("moodTag", values.mood) or field("mood", values.mood)) in (None, "neutral")


def _is_moodless_and_trusting(field: Field) -> bool:
    trust = field("trust", values.level_or_tier)
    return _is_moodless(field) and isinstance(trust, int | float) and trust >= 50


# A Sample attribute, the field that states it outright, and how that is read.
DIRECT: dict[str, tuple[str, values.Parser]] = {
    "time_block": ("timeBlock", values.time_block),
    "need": ("needTop1", values.need),
    "trust": ("trustTier", values.tier),
    "tiredness": ("tiredness", values.level),
    "stress": ("stress", values.level),
    "action": ("action", values.action),
    "mood": ("moodTag", values.mood),
    "age": ("ageLevel", values.age),
    "affection_tier": ("affectionTier", values.tier),
}

# Where that field is blank, the first of these sources that says something.
_DERIVED: dict[str, list[Source]] = {
    "timeBlock": [
        Source("gameHour", _via(values.hour, _block)),
        Source("hour", _via(values.hour, _block)),
        Source("timeOfDay", values.time_block),
    ],
    "needTop1": [
        Source("need", values.need),
        Source("moodTag", _via(values.mood, _MOOD_NEEDS.get)),
        Source("mood", _via(values.mood, _MOOD_NEEDS.get), _has_no_mood_tag),
        Source("hunger", _via(values.level, lambda hunger: "food" if hunger >= 70 else None)),
        Source("fun", _via(values.level, lambda fun: "play" if fun <= 30 else None), _is_moodless),
        Source("energy", _via(values.level, lambda energy: "rest" if energy <= 30 else None)),
        Source("affection", _via(values.level_or_tier, _lacks_affection), _is_moodless_and_trusting),
    ],
    "trustTier": [
        Source("trust", _via(values.level_or_tier, _trust_tier)),
        Source("affectionTier", values.tier),
        Source("affection", _via(values.level_or_tier, _affection_tier)),
    ],
    "tiredness": [Source("energy", _via(values.level, lambda energy: round(100 - energy, 6)))],
    "action": [
        Source("actionType", values.logged_action),
        Source("lastInteractionType", values.logged_action),
        Source("category", values.category_action),
        Source("userCategory", values.category_action),
    ],
    "moodTag": [Source("mood", values.mood)],
    "affectionTier": [Source("affection", _via(values.level_or_tier, _affection_tier))],
}

SOURCES = {name: [Source(name, parse), *_DERIVED.get(name, ())] for name, parse in DIRECT.values()}

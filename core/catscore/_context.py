"""Works out a sample's situation from the fields that real files have."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from catscore import _values as values

Known = Mapping[str, Any]
Candidates = Iterator[tuple[str, Any]]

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
# Fields that context is derived from.
INDIRECT: dict[str, values.Parser] = {
    "gameHour": values.hour,
    "hour": values.hour,
    "timeOfDay": values.time_block,
    "need": values.need,
    "mood": values.mood,
    "hunger": values.level,
    "fun": values.level,
    "energy": values.level,
    "affection": values.level_or_tier,
    "trust": values.level_or_tier,
    "actionType": values.logged_action,
    "lastInteractionType": values.logged_action,
    "category": values.category_action,
    "userCategory": values.category_action,
}

_BLOCK_STARTS = (
    (21, "night"),
    (17, "evening"),
    (12, "afternoon"),
    (8, "morning"),
    (5, "dawn"),
    (1, "deepnight"),
)
_MOOD_NEEDS = {"hungry": "food", "bored": "play", "playful": "play", "tired": "rest", "lonely": "affection"}


def derive(known: Known) -> tuple[list[Any], dict[str, dict[str, Any]]]:
    """The values of `DIRECT` in order, and an account of those that were derived.

    `known` holds the parsed fields that are not blank, and `userText` if the user said something.
    """
    context, derived = [], {}
    for name, _ in DIRECT.values():
        value = known.get(name)
        if value is None and name in _SOURCES:
            for source, value in _SOURCES[name](known):
                if value is not None:
                    derived[name] = {"value": value, "from": source}
                    break
        context.append(value)
    return context, derived


def _time_block(known: Known) -> Candidates:
    for source in ("gameHour", "hour"):
        if source in known:
            yield source, next((block for start, block in _BLOCK_STARTS if known[source] >= start), "night")
    yield "timeOfDay", known.get("timeOfDay")


def _need(known: Known) -> Candidates:
    def number(name: str, default: float) -> float:
        value = known.get(name, default)
        return default if isinstance(value, str) else value

    yield "need", known.get("need")
    source = "moodTag" if "moodTag" in known else "mood"
    mood = known.get(source)
    yield source, _MOOD_NEEDS.get(mood or "")
    # A mood such as stress explains low fun and affection by itself, but not hunger or fatigue.
    moodless = mood in (None, "neutral")
    if number("hunger", 0) >= 70:
        yield "hunger", "food"
    if moodless and number("fun", 100) <= 30:
        yield "fun", "play"
    if number("energy", 100) <= 30:
        yield "energy", "rest"
    if moodless and number("affection", 100) <= 30 and number("trust", 0) >= 50:
        yield "affection", "affection"


def _trust(known: Known) -> Candidates:
    yield "trust", _tier(known.get("trust"), lambda trust: trust > 70)
    yield "affectionTier", known.get("affectionTier")
    yield from _affection_tier(known)


def _affection_tier(known: Known) -> Candidates:
    yield "affection", _tier(known.get("affection"), lambda affection: affection >= 70)


def _tier(value: float | str | None, is_high: Callable[[float], bool]) -> str | None:
    if value is None or isinstance(value, str):
        return value
    return "low" if value < 30 else "high" if is_high(value) else "mid"


def _tiredness(known: Known) -> Candidates:
    if "energy" in known:
        yield "energy", 100 - known["energy"]


def _action(known: Known) -> Candidates:
    for source in ("actionType", "lastInteractionType", "category", "userCategory"):
        yield source, known.get(source)
    if "userText" in known:
        yield "userText", "talk"


def _mood(known: Known) -> Candidates:
    yield "mood", known.get("mood")


_SOURCES: dict[str, Callable[[Known], Candidates]] = {
    "timeBlock": _time_block,
    "needTop1": _need,
    "trustTier": _trust,
    "tiredness": _tiredness,
    "action": _action,
    "moodTag": _mood,
    "affectionTier": _affection_tier,
}

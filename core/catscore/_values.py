"""Reads one context value as people write it. A blank is None, and nonsense is a ValueError."""

import re
from collections.abc import Callable
from contextlib import suppress

from catscore._sample import fold

Parser = Callable[[object], object]

_BLANKS = {"", "null", "nan", "n/a", "na", "-"}
_CLOCK = re.compile(r"(?<![\d:+])(\d{1,2})(?::[0-5]\d|\s*시)")


def is_blank(value: object) -> bool:
    return value is None or str(value).strip().lower() in _BLANKS


def choice(other: str | None = None, /, **spellings: str) -> Parser:
    """One of the keywords, or of the other spellings beside it. `other` stands for anything else."""
    known = {fold(word): name for name, words in spellings.items() for word in [name, *words.split()]}

    def parse(value: object) -> str | None:
        if is_blank(value) or fold(value) in ("none", "없음"):
            return None
        if name := known.get(fold(value), other):
            return name
        raise ValueError(f"must be one of {', '.join(spellings)}")

    return parse


def level(value: object) -> float | None:
    return None if is_blank(value) else _number(str(value).strip().removesuffix("%"), 100)


def hour(value: object) -> float | None:
    """A number, or the hour of a time or timestamp."""
    if is_blank(value):
        return None
    text = str(value)
    if not (clock := _CLOCK.search(text)):
        return _number(text, 24) % 24
    hours = _number(clock[1], 24)
    if half := re.search(r"(pm|오후|저녁)|am|오전|새벽", text, re.IGNORECASE):
        return hours % 12 + (12 if half[1] else 0)
    return hours % 24


def _number(text: str, highest: int) -> float:
    with suppress(ValueError):
        number = float(re.sub(r",(?=\d\d?$)", ".", text))
        if 0 <= number <= highest:
            return int(number) if number.is_integer() else number
    raise ValueError(f"must be a number from 0 to {highest}")


time_block = choice(
    dawn="새벽",
    morning="아침 오전",
    afternoon="오후 낮 day",
    evening="저녁",
    night="밤",
    deepnight="심야 midnight",
)
need = choice(food="밥 먹이", play="놀이", rest="휴식", affection="애정")
tier = choice(low="낮음", mid="medium middle 중간 보통", high="높음")
age = choice("other", child="kitten 아기", teen="청소년", adult="성묘")
mood = choice(
    "other",
    happy="행복",
    hungry="배고픔",
    stressed="스트레스",
    tired="sleepy 피곤",
    bored="심심",
    playful="",
    excited="신남",
    grumpy="짜증",
    lonely="외로움",
    neutral="normal 보통",
)
_ACTIONS = {
    "pet": "petting 쓰다듬기",
    "talk": "talking chat 대화",
    "feed": "feeding 밥주기",
    "play": "playing 놀기 놀이",
    "monologue": "혼잣말",
    "other": "idle",
}
action = choice(**_ACTIONS)
logged_action = choice("other", **_ACTIONS)


def category_action(value: object) -> object:
    """The action that a category such as `C03_PET` names, if any."""
    named = map(logged_action, re.findall(r"[^\W\d_]+", str(value)))
    return next((name for name in named if name in ("pet", "feed", "play")), None)


def level_or_tier(value: object) -> object:
    try:
        return level(value)
    except ValueError:
        with suppress(ValueError):
            return tier(value)
    raise ValueError("must be low, mid, high or a number from 0 to 100")

"""Reads one context value as people write it. A blank is None, and nonsense is a ValueError."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from catscore._sample import fold

Parser = Callable[[object], Any]

LONGEST_VALUE = 200

_BLANKS = {"", "none", "null", "nan", "n/a", "#n/a", "na", "<na>", "\\n", "-", "없음"}
_CLOCK = re.compile(r"(?<![\d:+])(\d{1,2})(?::[0-5]\d|\s*(?:시|[ap]\.?m))")
# The first of the twelve hours that a word covers: 밤 11시 is 23:00, but 밤 1시 is 01:00.
_HALF_DAY_STARTS = {"am": 0, "오전": 0, "새벽": 0, "낮": 7, "pm": 12, "오후": 12, "저녁": 13, "밤": 18}
_HALF_OF_DAY = re.compile("|".join(_HALF_DAY_STARTS))


def _text(value: object) -> str | None:
    """The value in lower case, or None if it is one of the ways to write nothing."""
    if isinstance(value, list | tuple | dict):
        raise ValueError("must be a single value")
    text = str(value).strip()
    if len(text) > LONGEST_VALUE:
        raise ValueError(f"must be at most {LONGEST_VALUE} characters long")
    text = unicodedata.normalize("NFKC", text).lower()
    return None if text in _BLANKS else text


def choice(other: str | None = None, /, **spellings: str) -> Parser:
    """One of the keywords, or of the other spellings beside it. `other` stands for anything else."""
    known = {fold(word): name for name, words in spellings.items() for word in [name, *words.split()]}

    def parse(value: object) -> str | None:
        if (text := _text(value)) is None:
            return None
        if name := known.get(fold(text), other):
            return name
        raise ValueError(f"must be one of {', '.join(spellings)}")

    return parse


def level(value: object) -> float | None:
    if type(value) is int and 0 <= value <= 100:
        return value
    return None if (text := _text(value)) is None else _number(text.removesuffix("%"), 100)


def hour(value: object) -> float | None:
    """A number, or the hour of a time or timestamp as it is written, whatever its time zone."""
    if (text := _text(value)) is None:
        return None
    if not (clock := _CLOCK.search(text)):
        return _number(text, 24) % 24
    hours = _number(clock[1], 24)
    if hours <= 12 and (half := _HALF_OF_DAY.search(text.replace(".", ""))):
        start = _HALF_DAY_STARTS[half[0]]
        hours = start + (hours - start) % 12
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
    """The action that a category such as `C03_PET` names. Any dataset may have one, so none is wrong."""
    if not isinstance(value, str):
        return None
    named = map(logged_action, re.findall(r"[^\W\d_]+", value[:LONGEST_VALUE]))
    return next((name for name in named if name in ("pet", "feed", "play")), None)


def level_or_tier(value: object) -> Any:
    for parse in (level, tier):
        with suppress(ValueError):
            return parse(value)
    raise ValueError("must be low, mid, high or a number from 0 to 100")

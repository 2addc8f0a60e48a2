"""What every rater gives back, and how ratings are read from a row or from a judge's answer."""

import reprlib
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from catscore import RowError
from catscore_plugins.areas.intent.criteria import INTENTS, criterion_named


class Rating(NamedTuple):
    score: float
    reasoning: str = ""
    advice: str = ""
    """What would raise the score."""


class Assessment(NamedTuple):
    intent: str
    ratings: Mapping[str, Rating]
    rater: str
    comment: str = ""

    def required_scores(self) -> tuple[float, ...]:
        required = INTENTS[self.intent].required
        if missing := [name for name in required if name not in self.ratings]:
            raise RowError(f"{self.intent} needs a rating for {', '.join(missing)}")
        return tuple(self.ratings[name].score for name in required)


def read_ratings(rubrics: object) -> dict[str, Rating]:
    """The ratings in a list of objects that name their `criterion`, or in a mapping from criteria."""
    if rubrics is None:
        return {}
    if isinstance(rubrics, Mapping):
        named = list(rubrics.items())
    elif isinstance(rubrics, list | tuple) and all(isinstance(entry, Mapping) for entry in rubrics):
        named = [(_field(entry, "criterion", "name"), entry) for entry in rubrics]
    else:
        raise RowError(f"rubrics is {reprlib.repr(rubrics)}, but must be a mapping or a list of objects")
    ratings: dict[str, Rating] = {}
    for spelling, entry in named:
        name = criterion_named(spelling)
        if name in ratings:
            raise RowError(f"{name} is rated twice")
        if rating := _rating(name, entry if isinstance(entry, Mapping) else {"score": entry}):
            ratings[name] = rating
    if named and not ratings:  # Another rater must not stand in for one that failed.
        raise RowError("every score in rubrics is blank")
    return ratings


def as_text(value: object) -> str:
    """Text that any output can hold: JSON may spell half of a surrogate pair."""
    return value.encode(errors="replace").decode().strip() if isinstance(value, str) else ""


def _rating(name: str, entry: Mapping[str, object]) -> Rating | None:
    if "score" not in map(str.lower, map(str, entry)):
        raise RowError(f"the rating of {name} has no score")
    score = _field(entry, "score")
    if score is None or (isinstance(score, str) and not score.strip()):
        return None
    reasoning = as_text(_field(entry, "reasoning", "reason"))
    return Rating(_score(name, score), reasoning, as_text(_field(entry, "advice")))


def _score(name: str, value: object) -> float:
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        with suppress(ValueError, OverflowError):
            if 0 <= (number := float(value)) <= 100:
                return int(number) if number.is_integer() else number
    raise RowError(f"{name} is rated {reprlib.repr(value)}, but must be a number from 0 to 100")


def _field(entry: Mapping[str, object], *names: str) -> object:
    return next((value for key, value in entry.items() if str(key).lower() in names), None)

"""From ratings to a score, in fractions, so that an exact half always rounds up."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import floor

from catscore import SettingsError

BASE_WEIGHT = 0.85
BONUS_WEIGHT = Fraction(1, 5)


def read_base_weight(options: Mapping[str, object], source: str) -> float:
    weight = options.get("base_weight", BASE_WEIGHT)
    if isinstance(weight, bool) or not isinstance(weight, int | float) or not 0 <= weight <= 1:
        raise SettingsError(f"{source}: base_weight is {weight!r}, but must be a number from 0 to 1")
    return weight


@lru_cache(maxsize=4096)  # Fractions are slow, and ratings repeat.
def points(required: tuple[float, ...], optional: tuple[float, ...], base_weight: float) -> tuple[int, int]:
    """The rounded mean of the required ratings, and the score. An optional rating of 0 is absent."""
    base = _mean(required)
    bonus = BONUS_WEIGHT * _mean(tuple(filter(None, optional)) or (0,))
    score = min(Fraction(100), max(base, _as_written(base_weight) * base + bonus))
    return _round_half_up(base), _round_half_up(score)


def _mean(ratings: tuple[float, ...]) -> Fraction:
    return Fraction(sum(map(_as_written, ratings)), len(ratings))


def _as_written(number: float) -> Fraction | int:
    """0.85 is 17/20, and not the float nearest to it."""
    return number if isinstance(number, int) else Fraction(str(number))


def _round_half_up(number: Fraction) -> int:
    return floor(number + Fraction(1, 2))

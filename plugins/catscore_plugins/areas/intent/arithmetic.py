"""From ratings to a score, in fractions, so that an exact half always rounds up."""

from fractions import Fraction
from functools import lru_cache
from math import floor

BONUS_WEIGHT = Fraction(1, 5)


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

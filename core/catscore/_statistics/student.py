"""Student's t distribution, which the standard library lacks and is not worth SciPy's 100 MB."""

from functools import lru_cache
from itertools import count
from math import exp, lgamma, log

_PRECISION = 1e-13


def two_sided_p(t: float, degrees: int) -> float:
    """The chance of a statistic at least this far from 0."""
    return _incomplete_beta(degrees / 2, 0.5, degrees / (degrees + t * t), t * t / (degrees + t * t))


@lru_cache(maxsize=256)
def critical_t(p: float, degrees: int) -> float:
    """The statistic whose two-sided p-value is `p`, by bisection."""
    low, high = 0.0, 1 / p  # One degree of freedom has the widest tails, and stays below this.
    while high - low > _PRECISION * high:
        middle = (low + high) / 2
        low, high = (middle, high) if two_sided_p(middle, degrees) > p else (low, middle)
    return high


def _incomplete_beta(a: float, b: float, x: float, rest: float) -> float:
    """The regularised I_x(a, b). `rest` is 1 - x, which a subtraction would round away."""
    if x == 0:
        return 0.0
    if x > (a + 1) / (a + b + 2):  # The fraction converges quickly only below this.
        return 1 - _incomplete_beta(b, a, rest, x)
    front = exp(lgamma(a + b) - lgamma(a) - lgamma(b) + a * log(x) + b * log(rest)) / a
    return front / _continued_fraction(a, b, x)


def _continued_fraction(a: float, b: float, x: float) -> float:
    """1 + d1 / (1 + d2 / (1 + …)), by Lentz's method."""
    value, upper, lower = 1.0, 1.0, 0.0
    steps = count(1)
    while abs(upper * lower - 1) > _PRECISION:
        m, odd = divmod(step := next(steps), 2)
        term = (-(a + m) * (a + b + m) if odd else m * (b - m)) * x / ((a + step - 1) * (a + step))
        upper, lower = 1 + term / upper, 1 / (1 + term * lower)
        value *= upper * lower
    return value

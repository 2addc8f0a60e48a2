"""Means with their uncertainty, quartiles, and the correction for many tests."""

from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate
from math import fsum, sqrt
from operator import itemgetter
from typing import NamedTuple

from catscore._statistics.student import critical_t, two_sided_p

ALPHA = 0.05

Interval = tuple[float, float]


class Estimate(NamedTuple):
    """A mean and its standard error, from `size` independent units."""

    mean: float
    error: float
    size: int

    def interval(self, least: float, most: float) -> Interval | None:
        """The 95% t interval, cut to the values that the mean can take. One unit gives none."""
        if self.size < 2:
            return None
        margin = critical_t(ALPHA, self.size - 1) * self.error
        return float(max(self.mean - margin, least)), float(min(self.mean + margin, most))


def mean_of(values: Collection[float]) -> Estimate:
    """The mean of one or more independent values."""
    size = len(values)
    if min(values) == max(values):  # Rounding would invent a spread.
        return Estimate(float(min(values)), 0.0, size)
    mean = fsum(values) / size
    return Estimate(mean, sqrt(fsum((value - mean) ** 2 for value in values) / (size - 1) / size), size)


def clustered_mean(clusters: Collection[tuple[int, int]]) -> Estimate:
    """The mean of all values, given each cluster's count and sum. Only clusters are independent.

    The error is the jackknife's, leaving out one cluster at a time. It is never below that of the
    clusters counted once each, or repeating a middling value would still narrow the interval.
    """
    size = len(clusters)
    count, total = (sum(map(itemgetter(place), clusters)) for place in (0, 1))
    mean = total / count
    if size < 2:
        return Estimate(mean, 0.0, size)
    shifts = ((total - own_total) / (count - own_count) - mean for own_count, own_total in clusters)
    jackknife = sqrt(fsum(shift**2 for shift in shifts) * (size - 1) / size)
    once_each = mean_of([own_total / own_count for own_count, own_total in clusters])
    return Estimate(mean, max(jackknife, once_each.error), size)


def paired_p(differences: Collection[float]) -> float:
    """The p-value of the two-sided paired t-test.

    On a few whole scores that happen to lie close, t is huge. So the value is never below the chance
    that all the differences that are not 0 would have one sign, which is the best an exact test can give.
    """
    untied = sum(map(bool, differences))
    if untied < 2:
        return 1.0
    mean, error, size = mean_of(differences)
    return max(two_sided_p(mean / error, size - 1) if error else 0.0, 0.5 ** (untied - 1))


def quartiles_of(histogram: Mapping[int, int]) -> tuple[float, float, float]:
    """Interpolated between neighbours, as NumPy's `percentile` and Excel's QUARTILE do."""
    values = sorted(histogram)
    ends = list(accumulate(histogram[value] for value in values))

    def quartile(number: int) -> float:
        rank, quarters = divmod((ends[-1] - 1) * number, 4)
        below, above = (values[bisect_right(ends, place)] for place in (rank, rank + bool(quarters)))
        return below + (above - below) * quarters / 4

    return quartile(1), quartile(2), quartile(3)


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted so that the chance of any false alarm among all the tests is the level asked for."""
    adjusted = [1.0] * len(p_values)
    highest = 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, (len(p_values) - rank) * p_values[index])
        adjusted[index] = min(highest, 1.0)
    return adjusted

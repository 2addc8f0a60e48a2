"""The figures of a summary that describe its replies' scores."""

from collections import Counter
from typing import Any

from catscore._rubrics import Rubric
from catscore._statistics.estimates import Interval, quartiles_of
from catscore._tally import Tally


class Figures:
    def __init__(self, rubric: Rubric, exact_up_to: int) -> None:
        self.rubric = rubric
        self._tally = Tally(exact_up_to)
        self.histogram: Counter[int] = self._tally.histogram
        """How many replies got each total."""
        self.judged: Counter[str] = self._tally.judged
        """How many replies had each area judged."""

    @property
    def scored(self) -> int:
        return self.histogram.total()

    @property
    def mean(self) -> float | None:
        points = sum(total * count for total, count in self.histogram.items())
        return points / self.scored if self.scored else None

    @property
    def interval(self) -> Interval | None:
        """The mean's 95% interval, which repeats do not narrow. It takes two distinct replies."""
        return self._tally.clusters.mean().interval(0, self.rubric.scale) if self.scored else None

    @property
    def quartiles(self) -> tuple[float, float, float] | None:
        return quartiles_of(self.histogram) if self.scored else None

    @property
    def distinct(self) -> int:
        return min(self._tally.clusters.distinct(), self.scored)

    @property
    def distinct_share(self) -> float | None:
        return self.distinct / self.scored if self.scored else None

    @property
    def estimated(self) -> bool:
        """Whether there are so many replies that `distinct` and `interval` are good only to a few percent."""
        return self._tally.clusters.estimated

    @property
    def area_means(self) -> dict[str, float | None]:
        """Each area's mean over the replies in which it was judged."""
        points, keys = self._tally.points, (area.key for area in self.rubric.areas)
        return {key: points[key] / self.judged[key] if self.judged[key] else None for key in keys}

    @property
    def tags(self) -> Counter[str]:
        return _most_first(self._tally.tags)

    @property
    def penalties(self) -> Counter[str]:
        """How many replies lost points under each tag."""
        return _most_first(self._tally.penalties)

    @property
    def grades(self) -> dict[str, int]:
        """How many replies got each grade, best first. Empty for a rubric that has none."""
        return {
            grade: sum(count for total, count in self.histogram.items() if self.rubric.grade(total) == grade)
            for _, grade in self.rubric.grades
        }

    @property
    def third_party(self) -> list[str]:
        """The names of the areas that took part and are not built in."""
        return [area.name for area in self.rubric.areas if area.third_party]

    def reaches(self, least: float) -> bool:
        """Whether the mean is at least `least`. With nothing scored it is not."""
        return self.mean is not None and self.mean >= least

    def to_dict(self) -> dict[str, Any]:
        record = {
            "rubric": self.rubric.name,
            "signature": self.rubric.signature,
            "thirdPartyAreas": self.third_party,
            "scored": self.scored,
            "mean": self.mean,
            "interval": list(self.interval or ()) or None,
            "quartiles": list(self.quartiles or ()) or None,
            "distinct": self.distinct,
            "distinctShare": self.distinct_share,
            "estimated": self.estimated,
            "areaMeans": self.area_means,
            "judged": {area.key: self.judged[area.key] for area in self.rubric.areas},
            "penalties": dict(self.penalties),
            "tags": dict(self.tags),
            "histogram": {str(total): count for total, count in sorted(self.histogram.items())},
        }
        return record | {"grades": self.grades} if self.rubric.grades else record


def _most_first(counts: Counter[str]) -> Counter[str]:
    """Ties go by name, as the order of counting depends on the chunks."""
    return Counter(dict(sorted(counts.items(), key=lambda item: (-item[1], item[0]))))

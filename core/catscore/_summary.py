"""Figures over many results, in memory that does not grow with their number."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from catscore._result import ScoredRow
from catscore._rubrics import Rubric

ERRORS_KEPT = 5


class Summary:
    def __init__(self, rubric: Rubric, by: str | None = None) -> None:
        self.rubric = rubric
        self.by = by
        self.rows = self.skipped = self.failed = 0
        self.errors: list[str] = []
        self.histogram: Counter[int] = Counter()
        self.tags: Counter[str] = Counter()
        self.judged: Counter[str] = Counter()
        self._points: Counter[str] = Counter()

    def add(self, rows: Iterable[ScoredRow]) -> None:
        for row in rows:
            self.rows += 1
            self.skipped += bool(row.skipped)
            if row.error:
                self.failed += 1
                self.errors = [*self.errors, row.error][:ERRORS_KEPT]
            for result in row.results:
                self.histogram[result.total] += 1
                self.tags.update(result.tags)
                for area, points in result.breakdown.items():
                    if points is not None:
                        self.judged[area] += 1
                        self._points[area] += points

    def merge(self, other: "Summary") -> None:
        self.rows += other.rows
        self.skipped += other.skipped
        self.failed += other.failed
        self.errors = (self.errors + other.errors)[:ERRORS_KEPT]
        self.histogram.update(other.histogram)
        self.tags.update(other.tags)
        self.judged.update(other.judged)
        self._points.update(other._points)

    @property
    def scored(self) -> int:
        return self.histogram.total()

    @property
    def mean(self) -> float | None:
        return (
            sum(total * count for total, count in self.histogram.items()) / self.scored
            if self.scored
            else None
        )

    @property
    def area_means(self) -> dict[str, float | None]:
        """Each area's mean over the replies in which it was judged."""
        keys = (area.key for area in self.rubric.areas)
        return {key: self._points[key] / self.judged[key] if self.judged[key] else None for key in keys}

    def to_dict(self) -> dict[str, Any]:
        return {
            "rubric": self.rubric.name,
            "signature": self.rubric.signature,
            "rows": self.rows,
            "scored": self.scored,
            "skipped": self.skipped,
            "failed": self.failed,
            "mean": self.mean,
            "areaMeans": self.area_means,
            "tags": dict(self.tags),
        }


def summarize(rows: Iterable[ScoredRow], by: str | None = None) -> Summary:
    """The summary of what `Scorer.score_rows` yields."""
    rows = iter(rows)
    first = next(rows, None)
    summary = Summary(first.rubric if first else Rubric("cat-likeness"), by)
    summary.add([first] if first else [])
    summary.add(rows)
    return summary

"""The counts behind a summary. They are whole numbers, so the order of merging cannot change them."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from catscore._result import Result
from catscore._statistics.clusters import ReplyClusters, checksums


class Tally:
    def __init__(self, exact_up_to: int) -> None:
        self.histogram: Counter[int] = Counter()
        self.tags: Counter[str] = Counter()
        self.penalties: Counter[str] = Counter()
        self.judged: Counter[str] = Counter()
        self.points: Counter[str] = Counter()
        self.clusters = ReplyClusters(exact_up_to)

    def add(self, results: Sequence[Result]) -> None:
        """Every row passes through here, so it works on whole columns, and past `Result`'s properties."""
        if not results:
            return
        totals = [result._total.points for result in results]
        self.histogram.update(totals)
        self.clusters.add(checksums([result.sample.text for result in results]), totals)

        areas = results[0].rubric.areas
        verdicts = list(chain.from_iterable([result._verdicts for result in results]))
        for place, area in enumerate(areas):
            points = [verdict.points for verdict in verdicts[place :: len(areas)]]
            self.judged[area.key] += len(points) - points.count(None)
            self.points[area.key] += sum(filter(None, points))
        self.tags.update([tag for verdict in verdicts for tag in verdict.tags])
        self.penalties.update([tag for verdict in verdicts for tag in verdict.penalties])

    def merge(self, other: "Tally") -> None:
        self.histogram.update(other.histogram)
        self.tags.update(other.tags)
        self.penalties.update(other.penalties)
        self.judged.update(other.judged)
        self.points.update(other.points)
        self.clusters.merge(other.clusters)

"""The counts behind a summary. They are whole numbers, so the order of merging cannot change them."""

from collections import Counter
from collections.abc import Sequence

from catscore._result import Result
from catscore._statistics.clusters import ReplyClusters
from catscore._verdict import Verdict


class Tally:
    def __init__(self, exact_up_to: int) -> None:
        self.histogram: Counter[int] = Counter()
        self.tags: Counter[str] = Counter()
        self.penalties: Counter[str] = Counter()
        self.judged: Counter[str] = Counter()
        self.points: Counter[str] = Counter()
        self.clusters = ReplyClusters(exact_up_to)

    def add(self, results: Sequence[Result], replies: Sequence[int]) -> None:
        """`replies` are the checksums of the results' texts.

        Every row passes through here, so it reads past `Result`'s properties. Verdicts are cached and
        shared, so each is looked into once and weighted by its count.
        """
        if not results:
            return
        totals = [result._total.points for result in results]
        self.histogram.update(totals)
        self.clusters.add(replies, totals)
        columns = zip(*[result._verdicts for result in results], strict=True)
        for area, verdicts in zip(results[0].rubric.areas, columns, strict=True):
            for verdict, count in Counter(verdicts).items():
                self._add_verdict(area.key, verdict, count)

    def merge(self, other: "Tally") -> None:
        self.histogram.update(other.histogram)
        self.tags.update(other.tags)
        self.penalties.update(other.penalties)
        self.judged.update(other.judged)
        self.points.update(other.points)
        self.clusters.merge(other.clusters)

    def _add_verdict(self, area: str, verdict: Verdict, count: int) -> None:
        if verdict.points is not None:
            self.judged[area] += count
            self.points[area] += count * verdict.points
        for tag in verdict.tags:
            self.tags[tag] += count
        for tag in verdict.penalties:
            self.penalties[tag] += count

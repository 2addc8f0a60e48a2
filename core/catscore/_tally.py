"""The counts behind a summary. They are whole numbers, so the order of merging cannot change them."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from catscore._result import Result
from catscore._statistics.clusters import ReplyClusters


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
        keys = [area.key for area in results[0].rubric.areas]
        judged, points = [0] * len(keys), [0] * len(keys)
        for verdict, count in Counter(chain.from_iterable([result._verdicts for result in results])).items():
            if (own := verdict.standing.points) is not None:
                judged[verdict.place] += count
                points[verdict.place] += count * own
            for tag in verdict.tags:
                self.tags[tag] += count
            for tag in verdict.penalties:
                self.penalties[tag] += count
        self.judged.update({key: count for key, count in zip(keys, judged, strict=True) if count})
        self.points.update(dict(zip(keys, points, strict=True)))

    def merge(self, other: "Tally") -> None:
        self.histogram.update(other.histogram)
        self.tags.update(other.tags)
        self.penalties.update(other.penalties)
        self.judged.update(other.judged)
        self.points.update(other.points)
        self.clusters.merge(other.clusters)

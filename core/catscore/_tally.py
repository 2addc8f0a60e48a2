"""The counts behind a summary. They are whole numbers, so the order of merging cannot change them."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import compress
from operator import iadd, mul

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
        """Every row passes through here, so it works on whole columns, and past `Result`'s properties.

        `replies` are the checksums of the results' texts.
        """
        totals = [result._total for result in results]
        scores = [total.points for total in totals]
        self.histogram.update(scores)
        self.clusters.add(replies, scores)

        # Equal breakdowns are mostly one cached object, so each is read once and weighted by its count.
        identities = list(map(id, totals))
        counts = list(Counter(identities).values())
        breakdowns = [total.breakdown for total in dict(zip(identities, totals, strict=True)).values()]
        for area in breakdowns[0] if breakdowns else ():
            points = [breakdown[area] for breakdown in breakdowns]
            self.judged[area] += sum(compress(counts, [earned is not None for earned in points]))
            self.points[area] += sum(map(mul, compress(counts, points), filter(None, points)))

        tagged = [verdict for result in results for verdict in result._verdicts if verdict.tags]
        self.tags.update(reduce(iadd, [verdict.tags for verdict in tagged], []))
        self.penalties.update(reduce(iadd, [verdict.penalties for verdict in tagged], []))

    def merge(self, other: "Tally") -> None:
        self.histogram.update(other.histogram)
        self.tags.update(other.tags)
        self.penalties.update(other.penalties)
        self.judged.update(other.judged)
        self.points.update(other.points)
        self.clusters.merge(other.clusters)

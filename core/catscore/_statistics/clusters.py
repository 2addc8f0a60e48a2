"""Scores grouped by their reply, so that a repeated reply counts as one observation.

Up to a limit every score is kept with its reply's checksum. Past it, memory stops growing:

- Replies share a fixed number of buckets. All repeats of a reply land in one bucket, so buckets are as
  independent as replies are, and serve as the clusters.
- Only the lowest checksums are kept. How closely they lie tells how many there are in all.

Neither depends on the order of the rows, or on how they were cut into chunks.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from zlib import crc32

from catscore._statistics.estimates import Estimate, clustered_mean

BUCKETS = 4096
LOWEST_KEPT = 4096

_CHECKSUMS = 2**32
# A cluster is one number, count * _ONE + sum of scores, so that a score is a single addition.
_ONE = 2**35


def checksums(texts: Iterable[str]) -> list[int]:
    """The same in every process, which `hash` is not."""
    return list(map(crc32, map(str.encode, texts)))


class ReplyClusters:
    def __init__(self, exact_up_to: int) -> None:
        self._exact_up_to = exact_up_to
        self._replies = array("I")
        self._scores = array("H")
        self._buckets: list[int] = []
        self._lowest = array("I")

    @property
    def estimated(self) -> bool:
        return bool(self._buckets)

    def add(self, replies: Iterable[int], scores: Iterable[int]) -> None:
        """`replies` are checksums."""
        self._replies += array("I", replies)
        self._scores += array("H", scores)
        if len(self._replies) > self._exact_up_to:
            self._fold()

    def merge(self, other: "ReplyClusters") -> None:
        if other.estimated:
            self._fold()
            self._buckets = [
                ours + theirs for ours, theirs in zip(self._buckets, other._buckets, strict=True)
            ]
            self._keep_lowest(other._lowest)
        self.add(other._replies, other._scores)

    def mean(self) -> Estimate:
        if self.estimated:
            self._fold()
            return clustered_mean([divmod(bucket, _ONE) for bucket in self._buckets if bucket])
        clusters: defaultdict[int, int] = defaultdict(int)
        for reply, score in zip(self._replies, self._scores, strict=True):
            clusters[reply] += _ONE + score
        return clustered_mean([divmod(cluster, _ONE) for cluster in clusters.values()])

    def distinct(self) -> int:
        if not self.estimated:
            return len(set(self._replies))
        self._fold()
        if len(self._lowest) < LOWEST_KEPT:
            return len(self._lowest)
        return (LOWEST_KEPT - 1) * _CHECKSUMS // self._lowest[-1]

    def _fold(self) -> None:
        buckets = self._buckets = self._buckets or [0] * BUCKETS
        for reply, score in zip(self._replies, self._scores, strict=True):
            buckets[reply % BUCKETS] += _ONE + score
        self._keep_lowest(self._replies)
        del self._replies[:], self._scores[:]

    def _keep_lowest(self, replies: Iterable[int]) -> None:
        bar = self._lowest[-1] if len(self._lowest) == LOWEST_KEPT else _CHECKSUMS
        if lower := {reply for reply in replies if reply < bar}:
            self._lowest = array("I", sorted(lower.union(self._lowest))[:LOWEST_KEPT])

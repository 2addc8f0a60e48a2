"""Finds the best share of the rows. They wait on disk, since any one's place depends on all the others."""

import math
import pickle
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from tempfile import TemporaryFile, gettempdir

from attrs import frozen

from catscore._chunks import Chunk, score_chunks
from catscore._files import writing
from catscore._result import ScoredRow
from catscore._scorer import Scorer


@frozen
class RankedChunk(Chunk):
    keep: list[bool]
    """For each row, whether it is among the best."""


def totals(rows: Iterable[ScoredRow]) -> list[int | None]:
    return [result.total if (result := row.result) else None for row in rows]


def ranked(
    chunks: Iterable[Chunk],
    share: float,
    scorer: Scorer,
    workers: int | None,
    progress: Callable[[int], None] | None,
) -> Iterator[RankedChunk]:
    """The same chunks, with `share` of the scored rows marked, rounded up. Earlier rows win a tie."""
    with writing(gettempdir()), TemporaryFile() as spool:
        histogram: Counter[int] = Counter()
        count = 0
        with closing(score_chunks(scorer, chunks, _packed, workers)) as scored:
            for packed, own in scored:
                spool.write(packed)
                count += 1
                histogram.update(total for total in own if total is not None)
                if progress:
                    progress(len(own))
        places = _places(histogram, share)
        spool.seek(0)
        for _ in range(count):
            chunk, own = pickle.load(spool)
            keep = []
            for total in own:
                keep.append(places[total] > 0)
                places[total] -= 1
            yield RankedChunk(chunk.file, chunk.parse, chunk.lines, chunk.items, chunk.weight, keep)


def _packed(chunk: Chunk, rows: list[ScoredRow]) -> tuple[bytes, list[int | None]]:
    own = totals(rows)
    return pickle.dumps((chunk, own), pickle.HIGHEST_PROTOCOL), own


def _places(histogram: Counter[int], share: float) -> Counter[int]:
    """How many rows of each total are kept."""
    left = math.ceil(round(share * histogram.total(), 6))  # 0.07 × 100 is a hair above 7.
    places: Counter[int] = Counter()
    for total in sorted(histogram, reverse=True):
        places[total] = min(left, histogram[total])
        left -= places[total]
    return places

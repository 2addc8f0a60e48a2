"""Keeps the rows that score well, unchanged, as data for fine-tuning."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import partial
from itertools import compress
from operator import not_
from typing import Any

from attrs import frozen

from catscore._chunks import Chunk, chunks_to_score, score_chunks
from catscore._errors import SettingsError
from catscore._files import AnyPath, check_outputs, format_for
from catscore._outputs import open_outputs
from catscore._ranking import RankedChunk, ranked, totals
from catscore._result import ScoredRow
from catscore._scorer import Scorer
from catscore._summary import Summary

__all__ = ["Filtered", "filter_files"]

Prepare = Callable[[Sequence[ScoredRow]], Any]


@frozen
class Filtered:
    kept: Summary
    rejected: Summary
    """Every other row: those that scored too low, were skipped, or failed."""

    @property
    def rows(self) -> int:
        return self.kept.rows + self.rejected.rows

    @property
    def too_low(self) -> int:
        return self.rejected.rows - self.rejected.skipped - self.rejected.failed

    @property
    def lowest_kept(self) -> int | None:
        return min(self.kept.histogram, default=None)

    def to_dict(self) -> dict[str, Any]:
        return {
            "signature": self.kept.rubric.signature,
            "rows": self.rows,
            "kept": self.kept.rows,
            "tooLow": self.too_low,
            "skipped": self.rejected.skipped,
            "failed": self.rejected.failed,
            "errors": list(self.rejected.errors),
            "lowestKept": self.lowest_kept,
            "keptMean": self.kept.mean,
        }


def filter_files(
    inputs: Sequence[AnyPath],
    output: AnyPath,
    *,
    least: float | None = None,
    top: float | None = None,
    rejected: AnyPath | None = None,
    scorer: Scorer | None = None,
    workers: int | None = 1,
    progress: Callable[[int], None] | None = None,
) -> Filtered:
    """Write to `output` the rows that score at `least` so much, or that are in the `top` share (0 to 1).

    `rejected` gets all the others, with their scores and reasons or their errors. `workers=None` uses
    every core for large inputs. `progress` is called with each number of rows that has been scored.
    """
    scorer = scorer or Scorer()
    _check_bar(least, top, scorer.rubric.scale)
    paths = [output] if rejected is None else [output, rejected]
    check_outputs(inputs, paths)
    exporters = [format_for(path, scorer.plugins.exporters, "write") for path in paths]
    copies_lines = all(map(_is_json_lines, [*inputs, output]))
    prepare_rejected = None if rejected is None else exporters[1].prepare
    sort = partial(
        _sort, scorer, least or 0, None if copies_lines else exporters[0].prepare, prepare_rejected
    )
    chunks: Iterable[Chunk] = chunks_to_score(scorer, inputs)
    if top is not None:
        chunks = ranked(chunks, top, scorer, workers, progress)
    result = Filtered(Summary(scorer.rubric), Summary(scorer.rubric))
    summaries = result.kept, result.rejected
    with (
        open_outputs(paths, exporters) as writers,
        closing(score_chunks(scorer, chunks, sort, workers)) as sorts,
    ):
        for counts, parts in sorts:
            for summary, count in zip(summaries, counts, strict=True):
                summary.merge(count)
            for writer, part in zip(writers, parts, strict=True):
                writer.add(part)
            if progress:
                progress(sum(count.rows for count in counts))
        for writer, summary in zip(writers, summaries, strict=False):
            writer.finish(summary)
    return result


def _check_bar(least: float | None, top: float | None, scale: int) -> None:
    if (least is None) == (top is None):
        raise SettingsError("give either a least score or a top share")
    if least is not None and not 0 <= least <= scale:
        raise SettingsError(f"the least score must be from 0 to {scale}, not {least:g}")
    if top is not None and not 0 < top <= 1:
        raise SettingsError(f"the top share must be above 0% and at most 100%, not {top * 100:g}%")


def _is_json_lines(path: AnyPath) -> bool:
    return path == "-" or os.fspath(path).lower().endswith((".jsonl", ".ndjson"))


class _Unchanged(ScoredRow, frozen=True):
    def to_dict(self) -> dict[str, Any]:
        return dict(self.row)


def _sort(
    scorer: Scorer,
    least: float,
    prepare_kept: Prepare | None,
    prepare_rejected: Prepare | None,
    chunk: Chunk,
    rows: list[ScoredRow],
) -> tuple[list[Summary], list[Any]]:
    """With no `prepare_kept`, the kept rows' own lines are copied."""
    if isinstance(chunk, RankedChunk):
        keep = chunk.keep
    else:
        keep = [total is not None and total >= least for total in totals(rows)]
    kept, others = list(compress(rows, keep)), list(compress(rows, map(not_, keep)))
    summaries = [Summary(scorer.rubric), Summary(scorer.rubric)]
    summaries[0].add(kept)
    summaries[1].add(others)
    if prepare_kept:
        given = (row for _, row in compress(chunk.rows(), keep))
        part = prepare_kept(
            [_Unchanged(row, each.rubric, each.results) for row, each in zip(given, kept, strict=True)]
        )
    else:
        lines = compress(chunk.items, keep)
        part = b"".join(line if line.endswith(b"\n") else line.rstrip(b"\r") + b"\n" for line in lines)
    return summaries, [part, prepare_rejected(others)] if prepare_rejected else [part]

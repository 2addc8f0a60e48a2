"""The main job: files in, files and a summary out, in one pass."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import Any

from catscore._chunks import Chunk, chunks_to_score, score_chunks
from catscore._files import AnyPath, check_outputs, format_for
from catscore._grouping import with_groups
from catscore._outputs import open_outputs
from catscore._result import ScoredRow
from catscore._scorer import Scorer
from catscore._summary import Summary


def score_files(
    inputs: Sequence[AnyPath],
    outputs: Sequence[AnyPath] = (),
    *,
    scorer: Scorer | None = None,
    by: str | None = None,
    workers: int | None = 1,
    progress: Callable[[Summary], None] | None = None,
) -> Summary:
    """Score every row of `inputs` and write each of `outputs` in the format that its extension names.

    `by` groups the summary by a field. `workers=None` uses every core for large inputs.
    `progress` is called now and then with the summary so far.
    """
    scorer = scorer or Scorer()
    check_outputs(inputs, outputs)
    exporters = [format_for(path, scorer.plugins.exporters, "write") for path in outputs]
    summary = Summary(scorer.rubric, by)
    digest = partial(_digest, scorer, by, [exporter.prepare for exporter in exporters])
    digests = score_chunks(scorer, chunks_to_score(scorer, inputs), digest, workers)
    with open_outputs(outputs, exporters) as writers, closing(digests):
        for partial_summary, parts in digests:
            summary.merge(partial_summary)
            for writer, part in zip(writers, parts, strict=True):
                writer.add(part)
            if progress:
                progress(summary)
        summary.require_groups()
        for writer in writers:
            writer.finish(summary)
    return summary


def _digest(
    scorer: Scorer, by: str | None, preparers: list[Callable[..., Any]], chunk: Chunk, rows: list[ScoredRow]
) -> tuple[Summary, list[Any]]:
    summary = Summary(scorer.rubric, by)
    summary.add(rows, chunk.file)
    if by and preparers:
        rows = [with_groups(by, row, chunk.file) for row in rows]
    return summary, [prepare(rows) for prepare in preparers]

"""One entry of the report's list for each reply, as report.js reads it. Workers make them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from catscore import Result, ScoredRow
from catscore_plugins.exporters.display import fields_beside, visible
from catscore_plugins.exporters.html.highlight import clipped, pieces


class Entry(NamedTuple):
    outcome: int | str
    """The total, `failed` or `skipped`."""
    json: bytes


def encode(rows: Sequence[ScoredRow]) -> list[list[Entry]]:
    """Each row's entries."""
    return [[_scored(row, result) for result in row.results] or [_unscored(row)] for row in rows]


def _scored(row: ScoredRow, result: Result) -> Entry:
    entry = {
        "pieces": pieces(result.sample.raw, result.evidence),
        "user": clipped(result.sample.user_text or ""),
        "penalised": bool(result.penalties or (result.companion and result.companion.penalties)),
        "fields": _fields(row, result),
        "score": _score(result),
        "companion": result.companion and _score(result.companion),
    }
    return Entry(result.total, msgspec.json.encode(entry))


def _unscored(row: ScoredRow) -> Entry:
    cause = {"error" if row.error else "skipped": clipped(row.error or row.skipped or "")}
    return Entry(
        "failed" if row.error else "skipped", msgspec.json.encode({"fields": _fields(row, None), **cause})
    )


def _fields(row: ScoredRow, result: Result | None) -> dict[str, str]:
    return {visible(name): clipped(value) for name, value in fields_beside(row.row, result).items()}


def _score(result: Result) -> dict[str, Any]:
    return {"total": result.total, "grade": result.grade, "reasons": result.reasons, "tags": result.tags}

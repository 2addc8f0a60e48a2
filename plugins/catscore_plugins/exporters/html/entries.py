"""One entry of the report's list for each reply, as report.js reads it. Workers make them."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

import msgspec

from catscore import Result, ScoredRow
from catscore_plugins.exporters.display import clipped, fields_beside, visible
from catscore_plugins.exporters.html.highlight import pieces


class Entry(NamedTuple):
    outcome: int | str
    """The total, `failed` or `skipped`."""
    json: bytes


def encode(rows: Sequence[ScoredRow]) -> list[list[Entry]]:
    """Each row's entries."""
    return [_entries(row) for row in rows]


def _entries(row: ScoredRow) -> list[Entry]:
    results: Sequence[Result | None] = row.results or [None]
    return [_entry(row, result, group) for result, group in zip_longest(results, row.groups)]


def _entry(row: ScoredRow, result: Result | None, group: str | None) -> Entry:
    fields = {visible(name): clipped(value) for name, value in fields_beside(row.row, result).items()}
    entry: dict[str, Any] = {"fields": fields, "group": group}
    if result is None:
        outcome = "failed" if row.error else "skipped"
        return Entry(outcome, msgspec.json.encode(entry | {outcome: clipped(row.error or row.skipped or "")}))
    entry |= {
        "pieces": pieces(result.sample.raw, result.evidence),
        "user": clipped(result.sample.user_text or ""),
        "penalised": bool(result.penalties),
        "score": _score(result),
        "companion": result.companion and _score(result.companion),
    }
    return Entry(result.total, msgspec.json.encode(entry))


def _score(result: Result) -> dict[str, Any]:
    return {"total": result.total, "grade": result.grade, "reasons": result.reasons, "tags": result.tags}

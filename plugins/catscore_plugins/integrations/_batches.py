from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from catscore import ScoredRow, Scorer


def score_batch(scorer: Scorer, rows: Iterable[Any]) -> Iterator[ScoredRow]:
    """Score one batch of many. Errors name no row, as its number in the batch would mislead."""
    for number, row in enumerate(scorer.score_rows(rows), 1):
        yield replace(row, error=row.error.removeprefix(f"row {number}: ")) if row.error else row

"""Lays rows out as the columns of a CSV, TSV or XLSX file. It needs only their `to_dict`."""

from collections.abc import Iterable, Sequence
from itertools import chain, takewhile
from operator import attrgetter
from typing import Any, NamedTuple

import msgspec

from catscore import ScoredRow
from catscore_plugins._tables import SPREAD_PREFIXES, spread, transposed

_OUTCOMES = ("scoreTotal", "error", "skipped")
_OWN, _OTHER_RESULT = "<own>", "<other>"
_ORDER = (
    *(_OWN, "scoreTotal", "breakdown", "unjudgedCredit", "scoreReasons", "matchedTags", "signature"),
    *(_OTHER_RESULT, "basic", "original", "error", "skipped"),
)


class Column(NamedTuple):
    rank: int
    name: str


def columns_of(rows: Sequence[ScoredRow]) -> dict[Column, list[Any]]:
    """Each column's value in every row, None where the row has none."""
    records = [row.to_dict() for row in rows]
    layouts = set(map(tuple, records))
    own = set(chain.from_iterable(map(_own_fields, layouts)))
    fields = transposed(records)
    scored = not own.issuperset(fields)
    if scored:  # So that a script finds these columns whether or not some row failed.
        fields |= {name: [None] * len(records) for name in _OUTCOMES if name not in fields}

    columns: dict[Column, list[Any]] = {}
    for name, values in fields.items():
        if name not in own:
            rank = _ORDER.index(name if name in _ORDER else _OTHER_RESULT)
            columns |= {Column(rank, path): cells for path, cells in spread(name, values).items()}
        elif scored and str(name).startswith(SPREAD_PREFIXES):  # It would be read back as a result.
            columns[Column(_ORDER.index("original"), f"original.{name}")] = values
        else:
            columns[Column(_ORDER.index(_OWN), str(name))] = values
    return {column: columns[column] for column in in_order(columns)}


def in_order(columns: Iterable[Column]) -> list[Column]:
    """The row's own columns, then the results. Columns of one rank stay as they first appeared."""
    return sorted(columns, key=attrgetter("rank"))


def as_text(value: object) -> str:
    """Text as it is, a date in ISO form, and anything nested as JSON."""
    if isinstance(value, str):
        return value
    if type(value) is int:
        return str(value)
    encoded = msgspec.json.encode(value)
    return msgspec.json.decode(encoded, type=str) if encoded.startswith(b'"') else encoded.decode()


def _own_fields(layout: tuple[str, ...]) -> Iterable[str]:
    """A scored row's own fields come first, and every kind of result is signed."""
    return takewhile(lambda name: name not in _OUTCOMES, layout) if "signature" in layout else layout

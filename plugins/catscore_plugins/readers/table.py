"""What CSV, TSV and XLSX share: finding the header, and making a row of the cells under it."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from attrs import frozen

from catscore import BadRow, FileError, field_for
from catscore_plugins.readers.columns import MAX_COLUMNS, Columns, fields_among, rank

ROWS_SEARCHED = 30

Cells = Sequence[Any]

# The exporters put an apostrophe before a text that a spreadsheet would run.
_DEFUSED = re.compile(r"'+[=+\-@\t\r]")
_NESTED_RESULTS = ("breakdown.", "basic.", "original.")


@frozen(repr=False)
class Header:
    names: Sequence[str]
    unnamed: Sequence[str]
    """The names that were made up for columns with none."""
    is_scored: bool
    """Whether this is an output of an earlier run."""
    is_defused: bool
    sheet: str | None = None


def header_place(rows: Sequence[Cells], columns: Columns) -> int:
    """The row that names the most fields, a text among them, and is wider than the titles above it."""
    widths = [sum(cell != "" for cell in row) for row in rows]
    merits = {
        place: (len(fields_among(row, columns)), widths[place] > 1)
        for place, row in enumerate(rows)
        if max(widths[:place], default=0) < max(widths[place], 2) and rank(row, columns)
    }
    if merits:
        return max(merits, key=merits.__getitem__)
    # With no name to go by, this row's cells are the columns that the error lists.
    return next((place for place, width in enumerate(widths) if 2 * width > max(widths)), 0)


def read_header(cells: Cells, line: int, columns: Columns, *, is_text: bool) -> Header:
    if len(cells) > MAX_COLUMNS:
        raise FileError(f"line {line}: has more columns than the limit of {MAX_COLUMNS:,}")
    given = [str(cell).strip() for cell in cells]
    is_scored = "signature" in given and "scoreTotal" in given
    if is_scored:
        given = [_undefused(str(cell)) if is_text else str(cell) for cell in cells]
    names: dict[str, str] = {}
    uses: Counter[str] = Counter()
    for number, own in enumerate(given, 1):
        if own in names and field_for(own, columns):
            raise FileError(f"line {line}: two columns are named {own!r}; rename or remove one")
        name = base = own or f"column {number}"
        while name in names:
            uses[base] += 1
            name = f"{base} ({uses[base] + 1})"
        names[name] = own
    unnamed = [name for name, own in names.items() if not own]
    return Header(list(names), unnamed, is_scored, is_scored and is_text)


def parse(item: tuple[Header, Cells | BadRow]) -> dict[str, Any] | BadRow | None:
    header, cells = item
    if isinstance(cells, BadRow):
        return cells
    names = header.names
    if cells[0] == names[0] and list(cells) == names:  # Tables that were joined repeat their header.
        return None
    if not str(cells[0]).isalnum() and _is_filler(cells):
        return None
    if len(cells) == len(names):
        row = dict(zip(names, cells, strict=True))
    elif any(cells[len(names) :]):
        cause = f"has {len(cells)} cells under {len(names)} headers; put quotes around text with a separator"
        return BadRow(" | ".join(cells), cause)
    else:
        row = dict(zip_longest(names, cells[: len(names)]))
    for name in header.unnamed:
        if row[name] in ("", None):
            del row[name]
    if header.sheet:
        row.setdefault("sheet", header.sheet)
    return _as_exported(row, header.is_defused) if header.is_scored else row


def _is_filler(cells: Cells) -> bool:
    """An empty row, or a rule of dashes under the header."""
    text = "".join(map(str, cells))
    return not (text.replace("-", "") if len(cells) > 1 else text).strip()


def _as_exported(cells: dict[str, Any], is_defused: bool) -> dict[str, Any]:
    """The row as a JSON Lines output would have it, so that its results can be told from its own fields."""
    row: dict[str, Any] = {}
    failed = cells.get("error")
    for name, cell in cells.items():
        value = _undefused(cell) if is_defused and cell else cell
        if not name.startswith(_NESTED_RESULTS):
            row[name] = None if failed and value == "" else value  # A missing reply must not become a 0.
        elif value not in ("", None):
            *outer, last = name.split(".", 1 if name.startswith("original.") else 2)
            inner = row
            for part in outer:
                if not isinstance(inner.get(part), dict):
                    inner[part] = {}
                inner = inner[part]
            inner[last] = value
    return row


def _undefused(text: str) -> str:
    return text[1:] if _DEFUSED.match(text) else text

"""What CSV, TSV and XLSX share: finding the header, and making a row of the cells under it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from attrs import frozen

from catscore import BadRow, FileError, field_for
from catscore_plugins._tables import MAX_COLUMNS, gathered, undefused
from catscore_plugins.readers.columns import TEXT_FIELDS, Columns, fields_among, rank

ROWS_SEARCHED = 30

Cells = Sequence[Any]

# As Excel saves them in a CSV file. It makes the third of a reply that starts with `-`.
_EXCEL_ERRORS = frozenset({"#N/A", "#VALUE!", "#NAME?", "#REF!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!"})
_TOTALS = re.compile(
    r"(?:(?:전체|총) ?)?(?:[합총소]? ?계|평 ?균|요약):?|(?:grand |sub-?)?(?:totals?|sum|average|avg|mean):?",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"[-+\d.,]+ ?%?|#[A-Z/0]+!?")


@frozen(repr=False)
class Header:
    names: Sequence[str]
    unnamed: Sequence[str]
    """The names that were made up for columns with none."""
    replies: Sequence[str]
    """The names that a reply goes by."""
    texts: Sequence[str]
    """Those of any text: a reply, a prompt, a conversation."""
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
        given = [undefused(str(cell)) if is_text else str(cell) for cell in cells]
    names: dict[str, str] = {}
    seen: set[str] = set()
    uses: Counter[str] = Counter()
    for number, own in enumerate(given, 1):
        spelling = own if is_scored else own.casefold()  # JSON rows may have had both spellings.
        if spelling in seen and field_for(own, columns):
            raise FileError(f"line {line}: two columns are named {own!r}; rename or remove one")
        seen.add(spelling)
        name = base = own or f"column {number}"
        while name in names:
            uses[base] += 1
            name = f"{base} ({uses[base] + 1})"
        names[name] = own
    unnamed = [name for name, own in names.items() if not own]
    fields = {name: field_for(name, columns) for name in names}
    replies = [name for name, field in fields.items() if field == "response"]
    texts = [name for name, field in fields.items() if field in TEXT_FIELDS]
    return Header(list(names), unnamed, replies, texts, is_scored, is_scored and is_text)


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
    if header.is_scored:
        return _as_exported(row, header)
    for name in header.replies:
        if row[name] in _EXCEL_ERRORS:
            row[name] = None
    return row if any(map(row.get, header.texts)) or not _is_totals(cells) else None


def _is_filler(cells: Cells) -> bool:
    """An empty row, or a rule of dashes under the header."""
    text = "".join(map(str, cells))
    return not (text.replace("-", "") if len(cells) > 1 else text).strip()


def _is_totals(cells: Cells) -> bool:
    """A label such as 합계, and otherwise only figures."""
    texts = [unicodedata.normalize("NFC", str(cell)).strip() for cell in cells if cell is not None]
    labels = [text for text in texts if text and not _FIGURE.fullmatch(text)]
    return len(labels) == 1 and bool(_TOTALS.fullmatch(labels[0]))


def _as_exported(row: dict[str, Any], header: Header) -> dict[str, Any]:
    """The row as a JSON Lines output would have it, so that its results can be told from its own fields."""
    if header.is_defused:
        row = {name: cell and undefused(cell) for name, cell in row.items()}
    blank = [name for name in header.replies if row[name] == ""]
    if row.get("error"):  # A missing reply must not become a 0.
        row = {name: None if cell == "" else cell for name, cell in row.items()}
    elif len(blank) < len(header.replies):  # These are the reply columns of rows of other shapes.
        row = {name: cell for name, cell in row.items() if name not in blank}
    return gathered(row)

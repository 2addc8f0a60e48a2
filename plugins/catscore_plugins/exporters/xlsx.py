"""An Excel workbook: the rows, the summary, and whatever text is too long for a cell."""

import math
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO, NamedTuple

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.utility import xl_rowcol_to_cell

from catscore import FileError, ScoredRow, Summary
from catscore_plugins._tables import CUT_NOTE, LONG_CELLS, MAX_COLUMNS
from catscore_plugins.exporters.figures import Cell, summary_tables
from catscore_plugins.exporters.spool import Spool
from catscore_plugins.exporters.table import Column, as_text, columns_of, in_order

MAX_ROWS = 1_048_575  # Excel's limit, less the header.
MAX_CELL_UNITS = 32_767  # Excel counts UTF-16 code units, so an emoji is two.
EXACT_INTEGERS = 10**15
PIECE = 16_000  # This many characters always fit, with the note.
_WIDE = ("response", "aiText", "prompt", "user_prompt", "messages", "scoreReasons")


class Part(NamedTuple):
    columns: list[Column]
    rows: list[tuple[Cell, ...]]


def encode(rows: Sequence[ScoredRow]) -> Part:
    columns = columns_of(rows)
    return Part(list(columns), list(zip(*(map(_cell, values) for values in columns.values()), strict=True)))


def _cell(value: object) -> Cell:
    """Excel would round a long id, so that becomes text."""
    if value is None or (isinstance(value, int) and abs(value) < EXACT_INTEGERS):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    return as_text(value)


class WorkbookWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._columns: dict[Column, None] = {}
        self._rows = 0
        self._parts: Spool[Part] = Spool()

    def add(self, part: Part) -> None:
        self._columns |= dict.fromkeys(part.columns)
        self._rows += len(part.rows)
        if self._rows > MAX_ROWS or len(self._columns) > MAX_COLUMNS:
            limit = f"{MAX_ROWS:,} rows" if self._rows > MAX_ROWS else f"{MAX_COLUMNS:,} columns"
            raise FileError(f"an .xlsx sheet holds at most {limit}; write .csv or .jsonl instead")
        self._parts.add(part)

    def finish(self, summary: Summary) -> None:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            # Not in the output itself: after a failed write, xlsxwriter writes again when it is collected.
            book = _Workbook(path := Path(scratch, "book.xlsx"))
            book.write_rows(in_order(self._columns), self._parts.drain(), self._rows)
            book.write_summary(summary)
            try:
                book.close()
            except FileCreateError as error:
                raise error.args[0] from None  # The OSError, which the caller reports with the file's name.
            with path.open("rb") as packed:
                shutil.copyfileobj(packed, self._file)


class _Workbook:
    def __init__(self, path: Path) -> None:
        self._book = Workbook(path, {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True})
        self._rows, self._summary = self._book.add_worksheet("Rows"), self._book.add_worksheet("Summary")
        self._long_cells: Any = None
        self._long_cell_count = 0
        self._title = self._book.add_format({"bold": True, "font_size": 13})
        self._header = self._book.add_format({"bold": True, "bg_color": "#EFECE6", "bottom": 1})
        self._decimal = self._book.add_format({"num_format": "0.0"})

    def write_rows(self, columns: list[Column], parts: Iterator[Part], count: int) -> None:
        sheet = self._rows
        places = {column: place for place, column in enumerate(columns)}
        for column, place in places.items():
            sheet.set_column(place, place, 60 if column.name in _WIDE else max(len(column.name) + 4, 10))
            self._write(sheet, 0, place, column.name, self._header)
        if columns:
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, count, len(columns) - 1)
        line = 0
        for part in parts:
            own_places = [places[column] for column in part.columns]
            for row in part.rows:
                line += 1
                for place, cell in zip(own_places, row, strict=True):
                    self._write(sheet, line, place, cell)

    def write_summary(self, summary: Summary) -> None:
        sheet, line = self._summary, 0
        sheet.set_column(0, 0, 32)
        sheet.set_column(1, 30, 13)
        for table in summary_tables(summary):
            self._write(sheet, line, 0, table.title, self._title)
            for row in [table.header, *table.rows]:
                line += 1
                for place, cell in enumerate(row):
                    style = self._decimal if isinstance(cell, float) else None
                    self._write(sheet, line, place, cell, self._header if row is table.header else style)
            line += 2

    def close(self) -> None:
        self._book.close()

    def _write(self, sheet: Any, line: int, place: int, cell: Cell, style: Any = None) -> None:
        """By type, since xlsxwriter's own `write` takes some texts for formulas and links."""
        if isinstance(cell, str):
            if len(cell) > PIECE and len(cell.encode("utf-16-le")) > 2 * MAX_CELL_UNITS:
                self._keep_whole(sheet, line, place, cell)
                cell = cell[:PIECE] + CUT_NOTE
            sheet.write_string(line, place, cell, style)
        elif isinstance(cell, bool):
            sheet.write_boolean(line, place, cell, style)
        elif cell is not None:
            sheet.write_number(line, place, cell, style)

    def _keep_whole(self, sheet: Any, line: int, place: int, text: str) -> None:
        if self._long_cells is None:
            self._long_cells = self._book.add_worksheet(LONG_CELLS)
            self._long_cells.write_row(0, 0, ["Cell", "Text, continued to the right"], self._header)
        self._long_cell_count += 1
        pieces = (text[start : start + PIECE] for start in range(0, len(text), PIECE))
        for index, cell in enumerate([f"{sheet.name}!{xl_rowcol_to_cell(line, place)}", *pieces]):
            if self._long_cells.write_string(self._long_cell_count, index, cell):
                raise FileError("too much long text for an .xlsx file; write .csv or .jsonl instead")

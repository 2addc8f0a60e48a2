"""All of a workbook but its rows: their header, the summary, and whatever text is too long for a cell."""

from pathlib import Path
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_rowcol_to_cell

from catscore import FileError, Summary
from catscore_plugins._tables import CUT_NOTE, LONG_CELLS
from catscore_plugins.exporters.figures import Cell, summary_tables
from catscore_plugins.exporters.table import Column

ROWS = "Rows"
MAX_CELL_UNITS = 32_767  # Excel counts UTF-16 code units, so an emoji is two.
PIECE = 16_000  # This many characters always fit, with the note.
_WIDE = ("response", "aiText", "prompt", "user_prompt", "messages", "scoreReasons")


def is_too_long(text: str) -> bool:
    return len(text.encode("utf-16-le")) > 2 * MAX_CELL_UNITS


def cut(text: str) -> str:
    return text[:PIECE] + CUT_NOTE


class Frame:
    def __init__(self, path: Path) -> None:
        self._book = Workbook(path, {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True})
        self._rows, self._summary = self._book.add_worksheet(ROWS), self._book.add_worksheet("Summary")
        self._long_cells: Any = None
        self._long_cell_count = 0
        self._title = self._book.add_format({"bold": True, "font_size": 13})
        self._header = self._book.add_format({"bold": True, "bg_color": "#EFECE6", "bottom": 1})
        self._decimal = self._book.add_format({"num_format": "0.0"})

    def write_header(self, places: dict[Column, int], rows: int) -> None:
        sheet = self._rows
        for column, place in places.items():
            sheet.set_column(place, place, 60 if column.name in _WIDE else max(len(column.name) + 4, 10))
            self._write(sheet, 0, place, column.name, self._header)
        if places:
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, rows, len(places) - 1)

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
            if is_too_long(cell):
                self.keep_whole(sheet.name, line, place, cell)
                cell = cut(cell)
            sheet.write_string(line, place, cell, style)
        elif cell is not None:
            sheet.write_number(line, place, cell, style)

    def keep_whole(self, sheet: str, line: int, place: int, text: str) -> None:
        if self._long_cells is None:
            self._long_cells = self._book.add_worksheet(LONG_CELLS)
            self._long_cells.write_row(0, 0, ["Cell", "Text, continued to the right"], self._header)
        self._long_cell_count += 1
        pieces = (text[start : start + PIECE] for start in range(0, len(text), PIECE))
        for index, cell in enumerate([f"{sheet}!{xl_rowcol_to_cell(line, place)}", *pieces]):
            if self._long_cells.write_string(self._long_cell_count, index, cell):
                raise FileError("too much long text for an .xlsx file; write .csv or .jsonl instead")

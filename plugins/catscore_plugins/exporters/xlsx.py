"""An Excel workbook: the rows, the summary, and whatever text is too long for a cell."""

import shutil
from collections.abc import Iterator, Sequence
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory
from types import NoneType
from typing import Any, BinaryIO, NamedTuple

from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.utility import xl_rowcol_to_cell

from catscore import FileError, ScoredRow, Summary
from catscore_plugins._tables import MAX_COLUMNS
from catscore_plugins.exporters.spool import Spool
from catscore_plugins.exporters.table import Column, as_text, columns_of, in_order
from catscore_plugins.exporters.xlsx_frame import MAX_CELL_UNITS, ROWS, Frame, cut, is_too_long
from catscore_plugins.exporters.xlsx_rows import cell_xml, copy_with_rows, rows_xml

MAX_ROWS = 1_048_575  # Excel's limit, less the header.


class Part(NamedTuple):
    columns: list[Column]
    rows: list[tuple[bytes, ...]]
    long_texts: list[tuple[int, int, str]]
    """The row, the column and the whole text of each cell that was cut."""


def encode(rows: Sequence[ScoredRow]) -> Part:
    columns = columns_of(rows)
    encoded = list(map(_encode_column, columns.values()))
    long_texts = []
    for place, (values, cells) in enumerate(zip(columns.values(), encoded, strict=True)):
        for line, cell in enumerate(cells):
            if len(cell) > MAX_CELL_UNITS and is_too_long(text := as_text(values[line])):
                cells[line] = cell_xml(cut(text))
                long_texts.append((line, place, text))
    return Part(list(columns), list(zip(*encoded, strict=True)), sorted(long_texts))


def _encode_column(values: list[Any]) -> list[bytes]:
    if set(map(type, values)) - {NoneType} in ({str}, {int}):  # These repeat.
        encoded = {value: cell_xml(value) for value in set(values)}
        return list(map(encoded.__getitem__, values))
    return list(map(cell_xml, values))


class WorkbookWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._columns: dict[Column, None] = {}
        self._rows = 0
        self._parts: Spool[tuple[list[Column], list[tuple[bytes, ...]]]] = Spool()
        self._long_texts: Spool[tuple[int, Column, str]] = Spool()

    def add(self, part: Part) -> None:
        for line, place, text in part.long_texts:
            self._long_texts.add((1 + self._rows + line, part.columns[place], text))
        self._columns |= dict.fromkeys(part.columns)
        self._rows += len(part.rows)
        if self._rows > MAX_ROWS or len(self._columns) > MAX_COLUMNS:
            limit = f"{MAX_ROWS:,} rows" if self._rows > MAX_ROWS else f"{MAX_COLUMNS:,} columns"
            raise FileError(f"an .xlsx sheet holds at most {limit}; write .csv or .jsonl instead")
        self._parts.add((part.columns, part.rows))

    def finish(self, summary: Summary) -> None:
        places = {column: place for place, column in enumerate(in_order(self._columns))}
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            # Not in the output itself: after a failed write, xlsxwriter writes again when it is collected.
            book = Frame(path := Path(scratch, "book.xlsx"))
            book.write_header(places, self._rows)
            for line, column, text in self._long_texts.drain():
                book.keep_whole(ROWS, line, places[column], text)
            book.write_summary(summary)
            try:
                book.close()
            except FileCreateError as error:
                raise error.args[0] from None  # The OSError, which the caller reports with the file's name.
            last_cell = xl_rowcol_to_cell(self._rows, max(places.values(), default=0))
            copy_with_rows(path, whole := Path(scratch, "whole.xlsx"), self._rows_xml(places), last_cell)
            with whole.open("rb") as packed:
                shutil.copyfileobj(packed, self._file)

    def _rows_xml(self, places: dict[Column, int]) -> Iterator[bytes]:
        line = 1
        for columns, rows in self._parts.drain():
            own = [places[column] for column in columns]
            rising = sorted(own)
            if own == rising:
                yield rows_xml(own, rows, line)
            else:
                order = sorted(range(len(own)), key=own.__getitem__)
                yield rows_xml(rising, map(itemgetter(*order), rows), line)
            line += len(rows)

"""An Excel workbook: every visible sheet that holds rows."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, BinaryIO

from attrs import evolve
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from catscore import FileError
from catscore_plugins._tables import CUT_NOTE, LONG_CELLS
from catscore_plugins.readers import table
from catscore_plugins.readers.columns import Columns, rank
from catscore_plugins.readers.xlsx_limits import check_workbook
from catscore_plugins.readers.xlsx_percents import Places, percent_cells

Rows = Iterator[tuple[int, list[Any]]]


def read(file: BinaryIO, columns: Columns) -> Iterator[tuple[int, Any]]:
    sheets = _sheets(file)
    long_cells = {cells[0]: "".join(map(str, cells[1:])) for _, cells in sheets.pop(LONG_CELLS, ())}
    tables = _tables(sheets, columns)
    for sheet, (header, rows) in tables.items():
        texts = [place for place, name in enumerate(header.names) if name in header.texts]
        # Line numbers start again on each sheet, and its name is often the model's.
        named = evolve(header, sheet=sheet) if len(tables) > 1 else header
        for line, cells in rows:
            if long_cells:
                _restore(cells, sheet, line, long_cells)
            for place in texts:  # Excel stores a reply such as 123 as a number.
                cells[place] = None if cells[place] is None else str(cells[place])
            yield line, (named, cells)


def _sheets(file: BinaryIO) -> dict[str, Rows]:
    """The rows of each sheet that are not empty, with the numbers that Excel shows."""
    check_workbook(file)
    percents = percent_cells(file)
    file.seek(0)
    try:
        book = CalamineWorkbook.from_filelike(file)
        sheets = [
            book.get_sheet_by_name(about.name, load_merged_cells=True)
            for about in book.sheets_metadata
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
        ]
    except CalamineError as error:
        raise FileError(f"cannot be read as a workbook: {error}") from None
    return {sheet.name: _filled(sheet, percents.get(sheet.name, {})) for sheet in sheets if sheet.start}


def _filled(sheet: CalamineSheet, percents: Places) -> Rows:
    """A cell that is merged down over several rows holds for each of them."""
    margin = sheet.start[1] if sheet.start else 0
    merges = defaultdict(list)
    for (top, left), (bottom, _) in sheet.merged_cell_ranges:
        if 0 <= left - margin < sheet.width:
            merges[top].append((left - margin, bottom))
    carried: dict[int, tuple[int, object]] = {}
    rows: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
    for index, row in enumerate(rows):
        for column in percents.get(index, ()):
            if 0 <= (place := column - margin) < len(row) and type(row[place]) in (int, float):
                row[place] = f"{100 * row[place]:.15g}%"  # As in a CSV file. Excel keeps 15 digits.
        carried |= {place: (bottom, _cell(row[place])) for place, bottom in merges.get(index, ())}
        if row.count("") < len(row):
            cells = list(map(_cell, row))
            for place, (bottom, value) in carried.items():
                if index <= bottom:
                    cells[place] = value
            yield index + 1, cells


def _tables(sheets: dict[str, Rows], columns: Columns) -> dict[str, tuple[table.Header, Rows]]:
    """Notes and summaries are left out. If no sheet has a known column, the first gives the error."""
    found = []
    for sheet, rows in sheets.items():
        if head := list(islice(rows, table.ROWS_SEARCHED)):
            place = table.header_place([cells for _, cells in head], columns)
            found.append((rank(head[place][1], columns), sheet, head[place], chain(head[place + 1 :], rows)))
    best = max((own for own, *_ in found), default=0)
    tables: dict[str, tuple[table.Header, Rows]] = {}
    for own, sheet, (line, names), body in found if best else found[:1]:
        if own == best:
            header = table.read_header(names, line, columns, is_text=False)
            tables[sheet] = header, body
            if header.is_scored and sheet == "Rows":  # An output's other sheets are about this one.
                break
    return tables


def _restore(cells: list[Any], sheet: str, line: int, long_cells: dict[str, str]) -> None:
    from xlsxwriter.utility import xl_col_to_name

    for place, cell in enumerate(cells):
        if isinstance(cell, str) and cell.endswith(CUT_NOTE):
            whole = long_cells.get(f"{sheet}!{xl_col_to_name(place)}{line}", "")
            # After the rows were sorted, the text at this address is another row's.
            cells[place] = whole if whole.startswith(cell.removesuffix(CUT_NOTE)) else None


def _cell(value: object) -> object:
    """What JSON can hold. An error such as #N/A is a missing value, not an empty text."""
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < 2**53 else value
    if isinstance(value, str | int):
        return value
    return str(value) if isinstance(value, datetime.date | datetime.time | datetime.timedelta) else None

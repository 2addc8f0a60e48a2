"""An Excel workbook: every visible sheet that holds rows."""

import datetime
import re
from collections.abc import Iterator
from functools import reduce
from itertools import chain, islice
from typing import IO, Any, BinaryIO

from catscore import FileError, field_for
from catscore_plugins.readers import table
from catscore_plugins.readers.columns import TEXT_FIELDS, Columns, rank

MAX_UNPACKED_BYTES = 512 * 2**20
MAX_CELLS = 20_000_000

_FILLED_CELL = re.compile(rb'[<:]c r="([A-Z]{1,3})(\d{1,9})"[^<>/]*+>')


def read(file: BinaryIO, columns: Columns) -> Iterator[tuple[int, Any]]:
    import zipfile
    import zlib

    from python_calamine import CalamineError

    try:
        with zipfile.ZipFile(file) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise FileError(f"unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MiB; use CSV")
            for part in archive.infolist():
                with archive.open(part) as xml:
                    _check_extent(xml)
        file.seek(0)
        yield from _rows(file, columns)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise FileError(f"is not a whole .xlsx workbook, or has a password: {error}") from None
    except CalamineError as error:
        raise FileError(f"cannot be read as a workbook: {error}") from None


def _check_extent(xml: IO[bytes]) -> None:
    """calamine holds every cell up to the farthest one, so one stray value could take gigabytes."""
    height, width, tail = 0, 0, b""
    while block := xml.read(2**20):  # A part that is longer than it says fails its checksum here.
        if cells := _FILLED_CELL.findall(tail + block):
            letters = max({column for column, _ in cells}, key=lambda column: (len(column), column))
            height = max(height, int(cells[-1][1]))
            width = max(width, reduce(lambda number, letter: 26 * number + letter - ord("@"), letters, 0))
        if height * width > MAX_CELLS:
            raise FileError(
                f"a sheet spans {height:,} rows by {width:,} columns, past the limit of {MAX_CELLS:,} cells"
            )
        tail = block[-100:]


def _rows(file: BinaryIO, columns: Columns) -> Iterator[tuple[int, Any]]:
    sheets = []
    for rows in _sheets(file):
        if head := list(islice(rows, table.ROWS_SEARCHED)):
            place = table.header_place([cells for _, cells in head], columns)
            sheets.append((rank(head[place][1], columns), head[place], chain(head[place + 1 :], rows)))
    # Notes and summaries are left out. If no sheet has a known column, the first gives the error.
    best = max((own for own, _, _ in sheets), default=0)
    for own, (line, names), body in sheets if best else sheets[:1]:
        if own == best:
            header = table.read_header(names, line, columns, is_text=False)
            texts = [at for at, name in enumerate(header.names) if field_for(name, columns) in TEXT_FIELDS]
            yield from table.under(header, ((line, _with_texts(cells, texts)) for line, cells in body))


def _sheets(file: BinaryIO) -> Iterator[Iterator[tuple[int, list[Any]]]]:
    """The rows of each sheet that are not empty, with the numbers that Excel shows."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(file)
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(about.name)
            if sheet.start:
                rows: Iterator[tuple[int, list[Any]]] = enumerate(sheet.iter_rows(preserve_errors=True), 1)
                yield ((line, list(map(_cell, row))) for line, row in rows if row.count("") < len(row))


def _cell(value: object) -> object:
    """What JSON can hold. An error such as #N/A is a missing value, not an empty text."""
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < 2**53 else value
    if isinstance(value, str | int):
        return value
    return str(value) if isinstance(value, datetime.date | datetime.time | datetime.timedelta) else None


def _with_texts(cells: list[Any], places: list[int]) -> list[Any]:
    """Excel stores a reply such as 123 as a number."""
    for place in places:
        if cells[place] is not None:
            cells[place] = str(cells[place])
    return cells

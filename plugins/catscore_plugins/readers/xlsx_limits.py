"""Refuses a workbook that would take too much memory, before any of it is loaded."""

import re
import zipfile
import zlib
from functools import reduce
from typing import IO, BinaryIO

from catscore import FileError

MAX_UNPACKED_BYTES = 512 * 2**20
MAX_CELLS = 20_000_000

_FILLED_CELL = re.compile(rb'[<:]c r="([A-Z]{1,3})(\d{1,9})"[^<>/]*+>')


def check_workbook(file: BinaryIO) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise FileError(f"unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MiB; use CSV")
            for part in archive.infolist():
                with archive.open(part) as xml:
                    _check_extent(xml)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise FileError(f"is not a whole .xlsx workbook, or has a password: {error}") from None


def column_number(letters: bytes) -> int:
    """1 for A."""
    return reduce(lambda number, letter: 26 * number + letter - ord("@"), letters, 0)


def _check_extent(xml: IO[bytes]) -> None:
    """calamine holds every cell up to the farthest one, so one stray value could take gigabytes."""
    height, width, tail = 0, 0, b""
    while block := xml.read(2**20):  # A part that is longer than it says fails its checksum here.
        if cells := _FILLED_CELL.findall(tail + block):
            letters = max({column for column, _ in cells}, key=lambda column: (len(column), column))
            height = max(height, int(cells[-1][1]))
            width = max(width, column_number(letters))
        if height * width > MAX_CELLS:
            raise FileError(
                f"a sheet spans {height:,} rows by {width:,} columns, past the limit of {MAX_CELLS:,} cells"
            )
        tail = block[-100:]

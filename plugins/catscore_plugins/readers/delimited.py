"""CSV and TSV, with whichever separator makes sense of the header."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any, BinaryIO

from catscore import BadRow, FileError, utf8_blocks
from catscore_plugins.readers import table
from catscore_plugins.readers.columns import Columns, rank
from catscore_plugins.readers.lines import MAX_ROW_BYTES, lines_of, row_too_long, shown, undecodable

Record = tuple[int, list[str] | BadRow]

_SEPARATORS = ",\t;|"
_HEAD_BYTES = 2**18
_EXCEL_HINT = re.compile(rb'"?sep=([!-~\t])"?\s*')


def _read(file: BinaryIO, columns: Columns, usual: str) -> Iterator[tuple[int, Any]]:
    # The limit is the whole process's, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_BYTES))
    lines = lines_of(utf8_blocks(file))
    head = _head(lines)
    separators = usual + _SEPARATORS
    if head and (hint := _EXCEL_HINT.fullmatch(head[0])):
        separators, head[0] = hint[1].decode(), b"\n"
    headers = {each: found for each in dict.fromkeys(separators) if (found := _header(head, each, columns))}
    if not headers:
        return iter(())
    separator = max(headers, key=lambda each: (rank(headers[each][1], columns), len(headers[each][1])))
    line, cells = headers[separator]
    # Spaces after a separator are dropped only where the header has them too.
    padded = len(cells) > 1 and all(cell.startswith(" ") for cell in cells[1:])
    records = _records(chain(head, lines), separator, padded)
    cells = [cell.strip(' "') for cell in cells] if padded else cells
    header = table.read_header(cells, line, columns, is_text=True)
    return ((start, (header, cells)) for start, cells in records if start > line)


read_csv = partial(_read, usual=",")
read_tsv = partial(_read, usual="\t")


def _head(lines: Iterator[bytes]) -> list[bytes]:
    head, size = [], 0
    for line in lines:
        head.append(line)
        if (size := size + len(line)) > _HEAD_BYTES:
            break
    return head


def _header(head: list[bytes], separator: str, columns: Columns) -> tuple[int, list[str]] | None:
    records = islice(_records(head, separator, padded=False), table.ROWS_SEARCHED)
    rows = [(line, [cells.text] if isinstance(cells, BadRow) else cells) for line, cells in records]
    return rows[table.header_place([cells for _, cells in rows], columns)] if rows else None


def _records(lines: Iterable[bytes], separator: str, padded: bool) -> Iterator[Record]:
    """Strictly, since a stray quote would otherwise swallow the rows after it without a word."""
    source: list[bytes] = []
    start, garbled = 1, False

    def decoded() -> Iterator[str]:
        nonlocal garbled
        size = 0
        for line in lines:
            size = size + len(line) if source else len(line)
            if size > MAX_ROW_BYTES:
                raise FileError(f"{row_too_long(start)}, or a quote is never closed")
            source.append(line)
            try:
                yield line.decode()
            except UnicodeDecodeError:
                garbled = True
                yield line.decode(errors="replace")

    reader = csv.reader(decoded(), delimiter=separator, skipinitialspace=padded, strict=True)
    while True:
        cause = None
        try:
            cells = next(reader, None)
        except csv.Error as error:
            cells, cause = [], f"a quote is stray or is never closed ({error})"
            if len(source) > 1:
                cause += f", so the lines up to {start + len(source) - 1} are not scored"
        if cells is None:
            return
        if cause and separator == "\t" and len(source) == 1 and not garbled:
            yield start, source[0].decode().rstrip("\r\n").split("\t")  # Many TSV writers quote nothing.
        elif cause or garbled:
            text = b"".join(source)
            yield start, BadRow(shown(text), undecodable(text) or str(cause))
        elif cells:
            yield start, cells
        start, garbled = start + len(source), False
        source.clear()

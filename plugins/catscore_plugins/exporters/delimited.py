"""CSV and TSV as Korean Excel expects them: UTF-8 with a byte order mark, and CRLF.

Workers encode whole columns at a time, at a fraction of what `csv.writer` costs. The header is known
only after the last row, so they part the cells with a byte that UTF-8 never uses, and the writer can
fit their rows to the final columns without parsing them.
"""

import codecs
from collections.abc import Sequence
from operator import itemgetter
from types import NoneType
from typing import Any, BinaryIO, NamedTuple

import msgspec

from catscore import ScoredRow, Summary
from catscore_plugins._tables import defused
from catscore_plugins.exporters.spool import Spool
from catscore_plugins.exporters.table import Column, as_text, columns_of, in_order

_CELL_END = b"\xff"


class Part(NamedTuple):
    columns: list[Column]
    rows: list[bytes]


def encode(rows: Sequence[ScoredRow], separator: str) -> Part:
    columns = columns_of(rows)
    cells = [_encode_column(values, separator) for values in columns.values()]
    return Part(list(columns), list(map(_CELL_END.join, zip(*cells, strict=True))))


def _encode_column(values: list[Any], separator: str) -> list[bytes]:
    kinds = set(map(type, values)) - {NoneType}
    if kinds <= {int, float, bool}:
        return msgspec.json.encode(values)[1:-1].replace(b"null", b"").split(b",")
    if kinds <= {list, dict}:
        lines = msgspec.json.Encoder().encode_lines(values).replace(b'"', b'""').split(b"\n")[:-1]
        return [b"" if line == b"null" else b'"%b"' % line for line in lines]
    if kinds == {str}:
        encoded = {text: _encode_cell(text, separator) for text in set(values)}
        return list(map(encoded.__getitem__, values))
    return [_encode_cell(value, separator) for value in values]


def _encode_cell(value: object, separator: str) -> bytes:
    text = "" if value is None else as_text(value)
    if not isinstance(value, int | float):
        text = defused(text)
    if separator in text or '"' in text or "\n" in text or "\r" in text:
        text = '"' + text.replace('"', '""') + '"'
    return text.encode()


class DelimitedWriter:
    def __init__(self, file: BinaryIO, separator: str) -> None:
        self._file = file
        self._separator = separator
        self._columns: dict[Column, None] = {}
        self._parts: Spool[Part] = Spool()

    def add(self, part: Part) -> None:
        if part.rows:
            self._columns |= dict.fromkeys(part.columns)
            self._parts.add(part)

    def finish(self, summary: Summary) -> None:
        columns = in_order(self._columns)
        self._file.write(codecs.BOM_UTF8)
        if columns:
            self._write([_CELL_END.join(_encode_cell(column.name, self._separator) for column in columns)])
        for part in self._parts.drain():
            self._write(part.rows if part.columns == columns else _refitted(part, columns))

    def _write(self, rows: list[bytes]) -> None:
        lines = b"\r\n".join([row or b'""' for row in rows])  # A blank line would be no row at all.
        self._file.write(lines.replace(_CELL_END, self._separator.encode()) + b"\r\n")


def _refitted(part: Part, columns: list[Column]) -> list[bytes]:
    places = {column: place for place, column in enumerate(part.columns)}
    pick = itemgetter(*(places.get(column, -1) for column in columns))  # The last cell is an added blank.
    return [_CELL_END.join(pick((row + _CELL_END).split(_CELL_END))) for row in part.rows]

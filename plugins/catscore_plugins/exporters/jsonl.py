"""JSON Lines, and JSON as a list with one row a line."""

import re
from collections.abc import Sequence
from typing import BinaryIO

import msgspec

from catscore import ScoredRow, Summary

# JSON escapes the other control characters, but a terminal obeys these too.
_C1_CONTROL = re.compile(rb"\xc2([\x80-\x9f])")


def encode(rows: Sequence[ScoredRow]) -> bytes:
    return msgspec.json.Encoder().encode_lines(row.to_dict() for row in rows)


class JsonLinesWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file

    def add(self, lines: bytes) -> None:
        if self._file.isatty():
            lines = _C1_CONTROL.sub(lambda found: rb"\u%04x" % ord(found[1]), lines)
        self._file.write(lines)

    def finish(self, summary: Summary) -> None:
        """The rows are all there is."""


class JsonListWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._separator = b"\n"
        file.write(b"[")

    def add(self, lines: bytes) -> None:
        if lines:
            self._file.write(self._separator + lines[:-1].replace(b"\n", b",\n"))
            self._separator = b",\n"

    def finish(self, summary: Summary) -> None:
        self._file.write(b"\n]\n")

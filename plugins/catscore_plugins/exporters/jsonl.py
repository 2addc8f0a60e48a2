from collections.abc import Sequence
from typing import BinaryIO

import msgspec

from catscore import ScoredRow, Summary


def encode(rows: Sequence[ScoredRow]) -> bytes:
    return msgspec.json.Encoder().encode_lines([row.to_dict() for row in rows])


class JsonLinesWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file

    def add(self, lines: bytes) -> None:
        self._file.write(lines)

    def finish(self, summary: Summary) -> None:
        """The rows are all there is."""

"""Cuts blocks of UTF-8 into lines, and says what is wrong with a line that is too long or is not text."""

import codecs
from collections.abc import Iterable, Iterator
from itertools import chain, repeat

from catscore import FileError

MAX_ROW_BYTES = 4 * 2**20


def lines_of(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """Each line with its own ending: LF, CRLF or CR."""
    lines = chain.from_iterable(_lines_by_block(blocks))
    return map(bytes.removeprefix, lines, repeat(codecs.BOM_UTF8))  # Joined files have one at each join.


def row_too_long(line: int) -> FileError:
    return FileError(f"line {line}: the row is longer than the limit of {MAX_ROW_BYTES >> 20} MiB")


def undecodable(row: bytes) -> str | None:
    """Why a row is not text, if it is not."""
    try:
        row.decode()
    except UnicodeDecodeError:
        return "not valid text: the row is cut short, or is in another encoding than the rest of the file"
    return None


def shown(row: bytes) -> str:
    return row.decode("utf-8", "backslashreplace").strip()


def _lines_by_block(blocks: Iterable[bytes]) -> Iterator[list[bytes]]:
    count, rest = 0, b""
    for block in blocks:
        if not (lines := (rest[-2:] + block).splitlines(keepends=True)):
            continue
        lines[0] = rest[:-2] + lines[0]  # The only line that can be longer than a block.
        if len(lines[0]) > MAX_ROW_BYTES:
            raise row_too_long(count + 1)
        rest = lines.pop()  # It may go on, if only with the LF of a CRLF.
        count += len(lines)
        yield lines
    yield [rest] if rest else []

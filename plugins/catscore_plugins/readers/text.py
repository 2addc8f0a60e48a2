"""Turns a file into lines of UTF-8, a block at a time, whichever of the three encodings it is in."""

import codecs
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, repeat
from typing import BinaryIO

from catscore import FileError

MAX_ROW_BYTES = 4 * 2**20
BLOCK = 2**18

_ENCODINGS = ["utf_8", "utf_16", "cp949"]


def utf8_blocks(file: BinaryIO) -> Iterator[bytes]:
    """Bytes that are not valid in a UTF-8 file stay as they are, so that only their own row fails."""
    blocks = _transcoded(iter(partial(file.read, BLOCK), b""))
    first = next(blocks, b"")
    if b"\0" in first[:16]:
        raise FileError("is not text in UTF-8, CP949, or UTF-16 with a byte order mark")
    yield first.removeprefix(codecs.BOM_UTF8)
    yield from blocks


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


def _transcoded(blocks: Iterator[bytes]) -> Iterator[bytes]:
    line = 1
    for block in blocks:
        if not block.isascii():
            break
        line += block.count(b"\n")
        yield block  # ASCII says nothing about what follows, however much of it there is.
    else:
        return
    block += next(blocks, b"")
    encoding = _encoding_of(block)
    if encoding == "utf_8":
        yield from chain([block], blocks)
        return
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        for text in map(decoder.decode, chain([block], blocks)):
            line += text.count("\n")
            yield text.encode()
    except UnicodeDecodeError as error:
        line += error.object.count(b"\n", 0, error.start)
        raise FileError(f"line {line}: is not {encoding} like the lines before it") from None
    if decoder.getstate()[0]:
        yield b"\xff"  # Half a character: the last row is cut short.


def _encoding_of(head: bytes) -> str:
    from charset_normalizer import from_bytes

    # No threshold, as a cat's ㅋㅋ♥♥ looks like noise. Of two encodings that fit, UTF-8 is the likelier.
    fits = from_bytes(_whole_characters(head), cp_isolation=_ENCODINGS, threshold=float("inf"))
    names = [name for fit in fits for name in fit.could_be_from_charset]
    return min(names, key=_ENCODINGS.index, default="utf_8")


def _whole_characters(head: bytes) -> bytes:
    """Cut, near the end, before a byte that starts a character in all three encodings."""
    ends = range(len(head) // 2 * 2 - 2, len(head) // 2, -2)
    end = next((end for end in ends if head[end] <= 0x40 and not 0xDC <= head[end + 1] <= 0xDF), None)
    return head if head[:end].isascii() else head[:end]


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

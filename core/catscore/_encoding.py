"""Turns a file into UTF-8, a block at a time, whichever encoding Korean Windows gave it."""

import codecs
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import BinaryIO

from catscore._errors import FileError

BLOCK = 2**18

_ENCODINGS = ["utf_8", "utf_16", "cp949"]


def utf8_blocks(file: BinaryIO) -> Iterator[bytes]:
    """A file in UTF-8, UTF-16 or CP949, as UTF-8 with no byte order mark. There is at least one block.

    UTF-8 is passed on unchecked, so that a reader can fail just the row that has invalid bytes.
    """
    blocks = _transcoded(iter(partial(file.read, BLOCK), b""))
    first = next(blocks, b"")
    if b"\0" in first[:16]:
        raise FileError("is not text in UTF-8, CP949, or UTF-16 with a byte order mark")
    yield first.removeprefix(codecs.BOM_UTF8)
    yield from blocks


def _transcoded(blocks: Iterator[bytes]) -> Iterator[bytes]:
    line = 1
    while (block := next(blocks, b"")).isascii():  # ASCII says nothing about what follows.
        if not block:
            return
        line += block.count(b"\n")
        yield block
    block += next(blocks, b"")
    encoding, blocks = _encoding_of(block), chain([block], blocks)
    if encoding == "utf_8":
        yield from blocks
        return
    try:
        for text in codecs.iterdecode(blocks, encoding):
            line += text.count("\n")
            yield text.encode()
    except UnicodeDecodeError as error:
        line += error.object.count(b"\n", 0, error.start)
        raise FileError(f"line {line}: is not {encoding} like the lines before it") from None


def _encoding_of(head: bytes) -> str:
    from charset_normalizer import from_bytes

    # The library takes half a character for a misfit, so stop before a byte that starts one in all three.
    ends = range(len(head) // 2 * 2 - 2, BLOCK, -2)
    end = next((end for end in ends if head[end] <= 0x40 and not 0xDC <= head[end + 1] <= 0xDF), None)
    # No threshold, as a cat's ㅋㅋ♥♥ looks like noise. Of two encodings that fit, UTF-8 is the likelier.
    fits = from_bytes(head[:end], cp_isolation=_ENCODINGS, threshold=float("inf"))
    names = [name for fit in fits for name in fit.could_be_from_charset]
    return min(names, key=_ENCODINGS.index, default="utf_8")

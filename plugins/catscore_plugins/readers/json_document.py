"""A JSON document: a list of rows, an object that holds such lists, or a single row."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

import msgspec
from msgspec import Raw

from catscore import FileError, utf8_blocks
from catscore_plugins.readers import jsonl
from catscore_plugins.readers.columns import Columns, fields_among, rank
from catscore_plugins.readers.lines import MAX_ROW_BYTES, row_too_long

MAX_DOCUMENT_BYTES = 256 * 2**20

_ROWS_SEARCHED = 20
_LEVELS_SEARCHED = 3
# Valid JSON never has two objects with no comma between them.
_LINES = re.compile(rb"\s*+\{[^\r\n]*\}[ \t]*+[\r\n]\s*+\{")
_DOCUMENT = re.compile(rb"\s*+(\[\s*+\{|\{[ \t]*+[\r\n])")
_LINE_BREAK = re.compile(rb"[\r\n]\s*+")
_as_list = msgspec.json.Decoder(list[Raw]).decode
_as_object = msgspec.json.Decoder(dict[str, Raw]).decode


def read_lines(file: BinaryIO, columns: Columns) -> Iterator[tuple[int, bytes]]:
    """JSON Lines, unless it is plainly a document, as standard input may be."""
    blocks = utf8_blocks(file)
    first = next(blocks)
    blocks = chain([first], blocks)
    return _rows(blocks, columns) if _DOCUMENT.match(first) else jsonl.numbered_lines(blocks)


def read(file: BinaryIO, columns: Columns) -> Iterator[tuple[int, bytes]]:
    return _rows(utf8_blocks(file), columns)


def _rows(blocks: Iterator[bytes], columns: Columns) -> Iterator[tuple[int, bytes]]:
    """Each row's own bytes, as one line, so that a row with a fault fails alone."""
    text = bytearray()
    for block in blocks:
        text += block
        if len(text) <= MAX_ROW_BYTES and b"\n" in text and _LINES.match(text):  # JSON Lines, as .json.
            yield from jsonl.numbered_lines(chain([bytes(text)], blocks))
            return
        if len(text) > MAX_DOCUMENT_BYTES:
            raise FileError(f"is larger than the limit of {MAX_DOCUMENT_BYTES >> 20} MiB; use JSON Lines")
    if not text.strip():
        return
    skeleton = _skeleton(text)
    line, position = 1, 0
    for holder, rows in _parts(skeleton, columns):
        search_from = skeleton.index(holder, position)
        for row in rows:
            start = skeleton.index(row, search_from)
            line += text.count(b"\n", position, start)
            if len(row) > MAX_ROW_BYTES:
                raise row_too_long(line)
            position, search_from = start, start + len(row)
            yield line, _LINE_BREAK.sub(b"", text[start:search_from])


def _skeleton(text: bytearray) -> bytes:
    """Text of the same length and shape, without what would stop a strict parser from finding the rows."""
    return re.sub(rb"\\u[dD]", rb"\\u0", text).replace(b"NaN", b"0.0").replace(b"Infinity", b"0.000000")


def _parts(document: bytes, columns: Columns) -> list[tuple[Raw, list[Raw]]]:
    """Each list of rows, as a whole and row by row."""
    try:
        whole = msgspec.json.decode(document, type=Raw)
        if _starts_with(whole, b"["):
            return [(whole, _as_list(whole))]
        members = _as_object(whole)
        lists = [(each, _as_list(each)) for each in _lists_in(members, _LEVELS_SEARCHED)]
        ranks = [_rank_of(rows, columns) for _, rows in lists]
    except RecursionError:
        raise FileError(f"is nested more deeply than the limit of {jsonl.MAX_DEPTH} levels") from None
    except ValueError as error:
        offset = re.search(r"\(byte (\d+)\)", str(error))
        line = 1 + document.count(b"\n", 0, int(offset[1]) if offset else len(document.rstrip()))
        raise FileError(f"line {line}: not a JSON list or object: {error}") from None
    texts = [name for name, value in members.items() if _starts_with(value, b'"')]
    is_row = "response" in fields_among(texts, columns) or "scoreTotal" in members
    best = max(ranks, default=-1)
    if is_row or best < 0 or (best == 0 and rank(members, columns)):
        return [(whole, [whole])]
    return [part for part, own in zip(lists, ranks, strict=True) if own == best]


def _lists_in(members: dict[str, Raw], levels: int) -> Iterator[Raw]:
    for value in members.values():
        if _starts_with(value, b"["):
            yield value
        elif levels > 1 and _starts_with(value, b"{"):
            yield from _lists_in(_as_object(value), levels - 1)


def _rank_of(rows: list[Raw], columns: Columns) -> int:
    """Below any rank for a list of something other than objects."""
    objects = (_as_object(row) for row in rows[:_ROWS_SEARCHED] if _starts_with(row, b"{"))
    return max((rank(names, columns) for names in objects), default=-1)


def _starts_with(value: Raw, bracket: bytes) -> bool:
    return memoryview(value)[:1] == bracket

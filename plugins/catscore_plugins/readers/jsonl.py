"""JSON Lines. The lines go to the workers as bytes, and are parsed there."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from catscore import BadRow
from catscore_plugins.readers.lines import lines_of, shown, undecodable

MAX_DEPTH = 200

_decode = msgspec.json.Decoder(dict).decode
_STRING_OR_CONSTANT = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|(NaN)|(-?Infinity)', re.DOTALL)
_TOO_DEEP = f"nested more deeply than the limit of {MAX_DEPTH} levels"


def numbered_lines(blocks: Iterable[bytes]) -> Iterator[tuple[int, bytes]]:
    return (numbered for numbered in enumerate(lines_of(blocks), 1) if numbered[1].strip())


def parse(line: bytes) -> dict[str, Any] | BadRow:
    try:
        try:
            row = _decode(line)
        except ValueError:
            row = _decode(_STRING_OR_CONSTANT.sub(_as_json, line))
    except ValueError as error:
        return BadRow(shown(line), undecodable(line) or f"not a JSON object: {error}")
    except RecursionError:
        return BadRow(shown(line), _TOO_DEEP)
    # Each level takes two brackets, so most rows are too short or too flat to need a look.
    if len(line) > 2 * MAX_DEPTH and line.count(b"{") + line.count(b"[") > MAX_DEPTH and _is_too_deep(row):
        return BadRow(shown(line), _TOO_DEEP)
    return row


def _as_json(found: re.Match[bytes]) -> bytes:
    """Python writes NaN for a missing number, and Infinity, though JSON has neither."""
    return b"null" if found[1] else b'"%b"' % found[2] if found[2] else found[0]


def _is_too_deep(row: dict[str, Any]) -> bool:
    level: list[Any] = [row]
    for _ in range(MAX_DEPTH):
        members = (each.values() if isinstance(each, dict) else each for each in level)
        level = [member for some in members for member in some if isinstance(member, dict | list)]
    return bool(level)

from collections.abc import Iterator
from typing import Any, BinaryIO

import msgspec

from catscore import BadRow

_decode = msgspec.json.Decoder(dict).decode


def read(file: BinaryIO) -> Iterator[tuple[int, bytes]]:
    yield 1, file.readline().removeprefix(b"\xef\xbb\xbf")
    yield from enumerate(file, 2)


def parse(line: bytes) -> dict[str, Any] | BadRow | None:
    try:
        return _decode(line)
    except (ValueError, RecursionError) as error:
        text = line.decode("utf-8", "backslashreplace").strip()
        return BadRow(text, f"not a JSON object: {error}") if text else None

"""Keeps what plugins print out of standard output, which may be carrying JSON."""

import io
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO, TextIO

# A stack, so that the real stream comes back last, in whatever order threads leave their blocks.
_displaced: list[TextIO] = []
_SWAPPING = threading.Lock()


@contextmanager
def prints_diverted() -> Iterator[None]:
    """What any thread prints meanwhile goes to standard error. An output named `-` is not diverted."""
    # Not `sys.stderr` itself: modules written for Windows often wrap `sys.stdout` anew, which closes it.
    stand_in = io.TextIOWrapper(_ToStderr(), encoding="utf-8", errors="replace", write_through=True)
    with _SWAPPING:
        _displaced.append(sys.stdout)
        sys.stdout = stand_in
    try:
        yield
    finally:
        with _SWAPPING:
            sys.stdout = _displaced.pop()


def standard_output() -> BinaryIO:
    with _SWAPPING:
        return (_displaced[0] if _displaced else sys.stdout).buffer


class _ToStderr(io.BytesIO):
    def write(self, data: Any, /) -> int:
        if sys.stderr:
            sys.stderr.write(bytes(data).decode(errors="replace"))
        return len(data)

"""Texts that come from a pipe or a file, whose encoding on Windows need not be the console's."""

import sys
from typing import BinaryIO

from catscore import FileError, utf8_blocks


def text_or_stdin(argument: str) -> str:
    return read_text(sys.stdin.buffer, "<stdin>") if argument == "-" else argument


def read_text(file: BinaryIO, name: object) -> str:
    try:
        return b"".join(utf8_blocks(file)).decode().replace("\r\n", "\n")
    except (FileError, UnicodeError):
        raise FileError(f"{name}: is not text in UTF-8, CP949, or UTF-16 with a byte order mark") from None

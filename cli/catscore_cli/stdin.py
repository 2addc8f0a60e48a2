"""A text argument that may be `-`."""

import sys

from catscore import FileError, utf8_blocks


def text_or_stdin(argument: str) -> str:
    """A pipe is read as a file is: on Windows its encoding need not be the console's."""
    if argument != "-":
        return argument
    try:
        return b"".join(utf8_blocks(sys.stdin.buffer)).decode().replace("\r\n", "\n")
    except (FileError, UnicodeError):
        raise FileError("<stdin>: is not text in UTF-8, CP949, or UTF-16 with a byte order mark") from None

"""Terminal output: tables that align Hangul, and users' text made harmless."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence

import click
import msgspec

_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: object) -> str:
    """Text whose control characters are shown, not obeyed."""
    return _CONTROL_CHARACTER.sub(lambda found: repr(found[0])[1:-1], str(text))


def width(text: str) -> int:
    """The columns that a text takes up: two for a Hangul syllable, none for a style."""
    visible = unicodedata.normalize("NFC", click.unstyle(text))
    return sum(
        0 if unicodedata.category(char) in ("Mn", "Cf") else 1 + (unicodedata.east_asian_width(char) in "WF")
        for char in visible
    )


def table(header: Sequence[str], rows: Iterable[Sequence[str]], align: str) -> str:
    """`align` has `<` or `>` for each column. Pass users' text through `printable` first."""
    lines = [[click.style(title, bold=True) for title in header], *rows]
    widths = [max(map(width, column)) for column in zip(*lines, strict=True)]

    def pad(cell: str, columns: int, side: str) -> str:
        padding = " " * (columns - width(cell))
        return padding + cell if side == ">" else cell + padding

    return "\n".join("  ".join(map(pad, line, widths, align)).rstrip() for line in lines)


def print_json(document: object) -> None:
    """One JSON document: UTF-8 for a program, whatever the console's code page."""
    encoded = msgspec.json.format(msgspec.json.encode(document), indent=2)
    if sys.stdout.isatty():
        click.echo("\n".join(map(_escape_controls, encoded.decode().split("\n"))))
    else:
        click.echo(encoded)


def note(message: str) -> None:
    click.echo(printable(message), err=True)


def _escape_controls(line: str) -> str:
    return _CONTROL_CHARACTER.sub(lambda found: f"\\u{ord(found[0]):04x}", line)

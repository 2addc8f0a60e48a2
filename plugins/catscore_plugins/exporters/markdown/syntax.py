"""Tables, and users' text that stays text in them."""

import re
from collections.abc import Iterable, Sequence

from catscore_plugins.exporters.display import number, visible
from catscore_plugins.exporters.figures import Cell, Table

# Inline syntax, the cell separator, GitHub's maths, and what makes a bare address a link.
_SYNTAX = re.compile(r"[\\`*\[\]<>|~&$#]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", re.IGNORECASE)
_LINE_END = re.compile(r"\r\n?|\n")


def escaped(text: str) -> str:
    """Text that renders as it is written, anywhere but at the start of a line."""
    return _LINE_END.sub("<br>", _SYNTAX.sub(r"\\\g<0>", visible(text)))


def table_text(table: Table) -> str:
    numeric = [place >= table.labels for place in range(len(table.header))]
    lines = [table_line(map(_cell, row)) for row in table.rows]
    return table_head(table.title, table.header, numeric) + "".join(lines)


def table_head(title: str, header: Sequence[str], numeric: Iterable[bool]) -> str:
    rules = ("---:" if right else "---" for right in numeric)
    return f"\n## {escaped(title)}\n\n{table_line(map(escaped, header))}{table_line(rules)}"


def table_line(cells: Iterable[str]) -> str:
    """The cells must be escaped already."""
    return f"| {' | '.join(cells)} |\n"


def _cell(cell: Cell) -> str:
    return escaped(cell) if isinstance(cell, str) else number(cell)

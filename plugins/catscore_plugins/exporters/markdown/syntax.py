"""Tables, and users' text that stays text in them."""

import re
from collections.abc import Iterable, Sequence

from catscore_plugins.exporters.display import number, visible
from catscore_plugins.exporters.figures import Cell, Table

# Inline syntax, the cell separator and GitHub's maths. The backslash is first, as the others add one.
_SYNTAX = "\\`*[]<>|~&$#"
# An underscore at the edge of a word, and what makes a bare address a link. Each branch starts with
# its own character, which lets the search skip ahead.
_SYNTAX_BY_PLACE = re.compile(r"_(?<![^\W_]_)|_(?![^\W_])|:(?=//)|\.(?<=[wW]{3}\.)")


def escaped(text: str) -> str:
    """Text that renders as it is written, anywhere but at the start of a line."""
    text = visible(text)
    for character in _SYNTAX:
        if character in text:
            text = text.replace(character, "\\" + character)
    text = _SYNTAX_BY_PLACE.sub(lambda found: "\\" + found[0], text)
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\n", "<br>")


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

"""A report in GitHub-flavoured Markdown: the summary, then every row."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import BinaryIO, NamedTuple

from catscore import Result, ScoredRow, Summary
from catscore_plugins.exporters.display import fields_beside, number, visible
from catscore_plugins.exporters.figures import Cell, Table, summary_tables
from catscore_plugins.exporters.spool import Spool

# Inline syntax, the cell separator, GitHub's maths, and what makes a bare address a link.
_SYNTAX = re.compile(r"[\\`*\[\]<>|~&$#]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", re.IGNORECASE)
_LINE_END = re.compile(r"\r\n?|\n")


def escaped(text: str) -> str:
    """Text for a table cell or a heading, which renders as it is written."""
    return _LINE_END.sub("<br>", _SYNTAX.sub(r"\\\g<0>", visible(text)))


def table_text(table: Table) -> str:
    numeric = [not any(isinstance(cell, str) for cell in column) for column in zip(*table.rows, strict=True)]
    lines = [_line(map(_cell, row)) for row in table.rows]
    return _table_head(table.title, table.header, numeric) + "".join(lines)


def _table_head(title: str, header: Sequence[str], numeric: Iterable[bool]) -> str:
    rules = ("---:" if right else "---" for right in numeric)
    return f"\n## {escaped(title)}\n\n{_line(map(escaped, header))}{_line(rules)}"


def _line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |\n"


def _cell(cell: Cell) -> str:
    return escaped(cell) if isinstance(cell, str) else number(cell)


class Line(NamedTuple):
    score: str
    companion: str
    text: str
    reasons: str
    fields: str


def encode(rows: Sequence[ScoredRow]) -> list[list[Line]]:
    """Each row's lines: one for each of its replies."""
    return [[_encode(row, result) for result in row.results] or [_encode(row, None)] for row in rows]


def _encode(row: ScoredRow, result: Result | None) -> Line:
    fields = escaped(", ".join(f"{name}: {value}" for name, value in fields_beside(row.row, result).items()))
    if result is None:
        return Line(
            "failed" if row.error else "skipped", "", "", escaped(row.error or row.skipped or ""), fields
        )
    sample = result.sample
    asked = f"» {sample.user_text}\n" if sample.user_text else ""
    reasons = escaped("\n".join(result.reasons))
    return Line(_graded(result), _graded(result.companion), escaped(asked + sample.raw), reasons, fields)


def _graded(result: Result | None) -> str:
    return f"{result.total} {result.grade or ''}".strip() if result else ""


class MarkdownWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._parts: Spool[list[list[Line]]] = Spool()

    def add(self, part: list[list[Line]]) -> None:
        self._parts.add(part)

    def finish(self, summary: Summary) -> None:
        title = f"# {summary.rubric.name.capitalize()} report\n"
        for text in chain([title], map(table_text, summary_tables(summary)), self._rows(summary)):
            self._file.write(text.encode())

    def _rows(self, summary: Summary) -> Iterator[str]:
        companion = [summary.companion.rubric.name.capitalize()] if summary.companion else []
        figures = ["Row", "Score", *companion]
        header = [*figures, summary.rubric.subject.capitalize(), "Reasons", "Fields"]
        yield _table_head("Rows", header, [place < len(figures) for place in range(len(header))])
        for row, lines in enumerate(chain.from_iterable(self._parts.drain()), 1):
            for turn, line in enumerate(lines, 1):
                place = f"{row}.{turn}" if len(lines) > 1 else str(row)
                yield _line([place, *(line if companion else (line.score, *line[2:]))])

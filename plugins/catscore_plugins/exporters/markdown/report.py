"""The summary, then every row."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import BinaryIO, NamedTuple

from catscore import Result, ScoredRow, Summary
from catscore_plugins.exporters.display import fields_beside
from catscore_plugins.exporters.figures import summary_tables
from catscore_plugins.exporters.markdown.syntax import escaped, table_head, table_line, table_text
from catscore_plugins.exporters.spool import Spool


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
        yield table_head("Rows", header, [place < len(figures) for place in range(len(header))])
        for row, lines in enumerate(chain.from_iterable(self._parts.drain()), 1):
            for turn, line in enumerate(lines, 1):
                place = f"{row}.{turn}" if len(lines) > 1 else str(row)
                yield table_line([place, *(line if companion else (line.score, *line[2:]))])

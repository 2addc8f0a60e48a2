"""The leaderboard, the verdicts, and the models' replies side by side."""

from __future__ import annotations

from typing import TYPE_CHECKING, BinaryIO

from catscore_plugins.exporters import standings
from catscore_plugins.exporters.figures import Table
from catscore_plugins.exporters.markdown.syntax import escaped, table_text

if TYPE_CHECKING:
    from catscore.comparison import Answer, Case, Comparison


def write_comparison(file: BinaryIO, comparison: Comparison) -> None:
    rubric, cases = comparison.rubric, standings.cases_shown(comparison)
    names = [standing.name for standing in comparison.leaderboard]
    verdicts = [[text] for text in [*(pair.verdict for pair in comparison.pairs), *comparison.notes]]
    replies = [[_case(case), *(_answer(case.answers.get(name)) for name in names)] for case in cases]
    tables = [
        standings.leaderboard(comparison),
        Table("Verdicts", ["What the data says"], verdicts),
        *standings.detail_tables(comparison),
        Table("Side by side", ["Case", *names], replies, labels=1 + len(names)),
    ]
    blocks = [
        f"# {rubric.name.capitalize()} leaderboard\n",
        f"\nOut of {rubric.scale} ({escaped(rubric.signature)})\n",
        *(table_text(table) for table in tables if table.rows),
        f"\n{standings.order_note(comparison, cases)}\n",
    ]
    file.write("".join(blocks).encode())


def _case(case: Case) -> str:
    return "\n".join(dict.fromkeys(filter(None, [case.label, case.input])))


def _answer(answer: Answer | None) -> str:
    if answer is None:
        return "no row"
    replies = (f"{reply.total}{', cut short' * reply.truncated}: {reply.text}" for reply in answer.replies)
    return "\n".join([*replies, *(f"failed: {error}" for error in answer.errors)]) or "skipped"

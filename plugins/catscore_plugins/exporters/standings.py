"""A comparison of models as plain tables, and which of its cases to show side by side."""

from __future__ import annotations

from itertools import chain
from typing import TYPE_CHECKING

from catscore_plugins.exporters.display import interval, number
from catscore_plugins.exporters.figures import Cell, Table

if TYPE_CHECKING:
    from catscore.comparison import Case, Comparison, Standing

MAX_REPLIES_SHOWN = 4_000


def leaderboard(comparison: Comparison) -> Table:
    """Without the columns that no model has a figure for."""

    def cells(standing: Standing) -> dict[str, Cell]:
        return {
            "Model": standing.name,
            "Mean": number(standing.mean),
            "95% interval": interval(standing.interval),
            (comparison.rubric.companion or "").capitalize(): standing.companion_mean,
            "Cases": standing.cases,
            "Failed": standing.failed,
            "Cut short": standing.truncated or None,
            "Latency (s)": None if standing.latency is None else number(standing.latency, ".2f"),
        }

    rows = list(map(cells, comparison.leaderboard))
    header = [title for title in rows[0] if any(row[title] is not None for row in rows)]
    return Table("Leaderboard", header, [[row[title] for title in header] for row in rows])


def detail_tables(comparison: Comparison) -> list[Table]:
    """The tables that have rows: the paired tests, and the areas."""
    tests: list[list[Cell]] = [
        [
            *(pair.b, pair.a, pair.cases, number(pair.difference, "+z.1f"), interval(pair.interval, "+z.1f")),
            "<0.001" if pair.adjusted_p < 0.001 else number(pair.adjusted_p, ".3f"),
            *(pair.wins, pair.ties, pair.losses, len(pair.only_a) + len(pair.only_b), len(pair.failed)),
        ]
        for pair in comparison.pairs
    ]
    figures = ["Cases", "Difference", "95% interval", "p", "Wins", "Ties", "Losses", "Unmatched", "Failed"]
    means: list[list[Cell]] = [[each.name, *each.area_means.values()] for each in comparison.leaderboard]
    differences: list[list[Cell]] = [
        [f"{pair.b} − {pair.a}", *(number(points, "+z.1f") for points in pair.area_differences.values())]
        for pair in comparison.pairs
    ]
    areas = [key[:1].upper() + key[1:] for key in comparison.areas]
    tables = [
        Table("Case by case", ["Model", "Against", *figures], tests, labels=2),
        Table("Areas", ["Model", *areas], means + differences if areas else []),
    ]
    return [table for table in tables if table.rows]


def cases_shown(comparison: Comparison) -> list[Case]:
    """Those that moved most, then those that a model failed on, then the rest, as far as there is room."""
    moves = sorted(
        (move for pair in comparison.pairs for move in pair.moved), key=lambda m: -abs(m.difference)
    )
    failed = (case for case in comparison.cases if any(answer.errors for answer in case.answers.values()))
    ordered = {id(case): case for case in chain((move.case for move in moves), failed, comparison.cases)}
    shown: list[Case] = []
    room = MAX_REPLIES_SHOWN
    for case in ordered.values():
        if room <= 0:
            break
        shown.append(case)
        room -= max(len(comparison.leaderboard), sum(len(answer.replies) for answer in case.answers.values()))
    return shown


def order_note(comparison: Comparison, shown: list[Case]) -> str:
    order = "The cases that moved most come first, then those on which a model failed."
    if len(shown) == len(comparison.cases):
        return order
    return f"Only {len(shown):,} of {len(comparison.cases):,} cases are shown; the figures cover all. {order}"

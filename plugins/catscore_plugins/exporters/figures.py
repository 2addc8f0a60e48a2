"""A summary as plain tables, for the formats that have no charts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from catscore import Summary

PENALTIES_SHOWN = 10

Cell = str | int | float | None


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    labels: int = 1
    """How many columns of text come before the figures."""


def summary_tables(summary: Summary) -> Iterator[Table]:
    """The tables that have rows: the rubric's, then its companion's."""
    tables = _tables(summary, summary.by, summary.groups)
    if summary.companion:
        groups = {name: group.companion for name, group in summary.groups.items() if group.companion}
        tables += _tables(summary.companion, summary.by, groups)
    tables.append(Table("First errors", ["Error"], [[error] for error in summary.errors]))
    return (table for table in tables if table.rows)


def _tables(summary: Summary, by: str | None, groups: dict[str, Summary]) -> list[Table]:
    rubric, means = summary.rubric, summary.area_means
    title = rubric.name.capitalize()
    counts = ["Rows", "Scored", "Skipped", "Failed"]
    figures = [
        "Mean",
        "95% low",
        "95% high",
        "Q1",
        "Median",
        "Q3",
        "Distinct % (estimated)" if summary.estimated else "Distinct %",
    ]
    return [
        Table(
            f"{title}, out of {rubric.scale} ({rubric.signature})",
            [by or "Group", *counts, *figures],
            [[name, *_overview(group)] for name, group in [("All rows", summary), *groups.items()]],
        ),
        Table(
            f"{title} areas",
            ["Area", "Mean", "Min", "Max", "Judged"],
            [[a.name, means[a.key], a.min, a.max, summary.judged[a.key]] for a in rubric.areas],
        ),
        Table(
            f"{title} areas by {by}",
            [by or "Group", *(area.name for area in rubric.areas)],
            [[name, *group.area_means.values()] for name, group in groups.items()],
        ),
        Table(f"{title} grades", ["Grade", "Count"], list(summary.grades.items())),
        Table(f"{title} penalties", ["Tag", "Count"], summary.penalties.most_common(PENALTIES_SHOWN)),
        Table(f"{title} third-party areas", ["Area"], [[name] for name in summary.third_party]),
    ]


def _overview(summary: Summary) -> list[Cell]:
    return [
        *(summary.rows, summary.scored, summary.skipped, summary.failed, summary.mean),
        *(summary.interval or [None] * 2),
        *(summary.quartiles or [None] * 3),
        None if summary.distinct_share is None else 100 * summary.distinct_share,
    ]

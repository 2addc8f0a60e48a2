"""A summary as tables."""

from collections.abc import Iterator

import click

from catscore import Summary
from catscore_cli.figures import counted, interval, number, short_name
from catscore_cli.terminal import printable, table

PENALTIES_SHOWN = 5


def show_summary(summary: Summary, err: bool = False) -> None:
    click.echo("\n\n".join(_sections(summary)), err=err)


def _sections(summary: Summary) -> Iterator[str]:
    yield _headline(summary)
    if summary.groups:
        yield _groups(summary)
    if summary.scored:
        yield _areas(summary)
    if summary.penalties:
        most = summary.penalties.most_common(PENALTIES_SHOWN)
        rows = [[printable(tag), f"{count:,}", f"{count / summary.scored:.1%}"] for tag, count in most]
        yield table(["Most frequent penalties", "Replies", "Share"], rows, "<>>")
    if summary.companion:
        yield _headline(summary.companion, is_companion=True)
        yield _areas(summary.companion)


def _headline(summary: Summary, is_companion: bool = False) -> str:
    rubric = summary.rubric
    title = click.style(f"{rubric.name} {number(summary.mean)}/{rubric.scale}", bold=True)
    plural = "replies" if rubric.subject == "reply" else "prompts"
    counts = f"{counted(summary.scored, rubric.subject, plural)} scored"
    if not is_companion:
        unscored = f"{summary.skipped:,} skipped, {summary.failed:,} failed"
        counts = f"{counted(summary.rows, 'row')}: {counts}, {unscored}"
    facts = {}
    if summary.quartiles:
        about = "about " if summary.estimated else ""
        bounds = summary.interval
        facts["95% interval"] = about + interval(bounds) if bounds else "too few to give one"
        facts["Quartiles"] = " / ".join(f"{quartile:g}" for quartile in summary.quartiles)
        if not is_companion:
            facts["Distinct"] = f"{about}{summary.distinct:,} ({summary.distinct_share:.1%})"
        facts["Grades"] = ", ".join(f"{grade} {count:,}" for grade, count in summary.grades.items())
    facts["Third-party"] = ", ".join(summary.third_party)
    lines = [f"{name:14}{value}" for name, value in facts.items() if value]
    return "\n".join([f"{title}  ({rubric.signature})", counts, *lines])


def _groups(summary: Summary) -> str:
    companion = [summary.companion.rubric.name.capitalize()] if summary.companion else []
    figures = ["Scored", "Skipped", "Failed", "Mean", "95% interval", "Median", "Distinct", *companion]
    rows = [
        [
            short_name(name),
            *(f"{count:,}" for count in (group.scored, group.skipped, group.failed)),
            number(group.mean),
            "~" * group.estimated + interval(group.interval),
            number(group.quartiles[1] if group.quartiles else None, "g"),
            "~" * group.estimated + number(group.distinct_share, ".1%"),
            *(number(group.companion.mean if group.companion else None) for _ in companion),
        ]
        for name, group in summary.groups.items()
    ]
    return table([printable(summary.by), *figures], rows, "<" + ">" * len(figures))


def _areas(summary: Summary) -> str:
    means = summary.area_means
    rows = [
        [area.name, number(means[area.key]), f"{area.min}..{area.max}", f"{summary.judged[area.key]:,}"]
        for area in summary.rubric.areas
    ]
    return table(["Area", "Mean", "Range", "Judged"], rows, "<>>>")

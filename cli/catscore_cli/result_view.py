"""One result, explained."""

from itertools import groupby

import click

from catscore import Result
from catscore_cli.terminal import printable, table


def show_result(result: Result) -> None:
    rubric = result.rubric
    grade = f"  grade {result.grade}" if result.grade else ""
    click.echo(highlighted(result) + "\n")
    click.echo(table(["Area", "Points", "Range", "Reasons"], _rows(result), "<>><"))
    click.echo(click.style(f"\n{rubric.name} {result.total}/{rubric.scale}{grade}", bold=True), nl=False)
    click.echo(click.style(f"  ({result.signature})", dim=True))
    for name, source in (result.sample.derived or {}).items():
        click.echo(f"{name} = {source['value']}, from {source['from']}")


def highlighted(result: Result) -> str:
    """The text with what earned points in green, and what lost points in red."""
    raw = result.sample.raw
    colours: list[str | None] = [None] * len(raw)
    for evidence in sorted(result.evidence, key=lambda evidence: evidence.points < 0):
        colour = "red" if evidence.points < 0 else "green"
        colours[evidence.start : evidence.end] = [colour] * len(evidence.text)
    pieces = []
    for colour_of_run, run in groupby(zip(raw, colours, strict=True), key=lambda pair: pair[1]):
        text = printable("".join(char for char, _ in run))
        pieces.append(click.style(text, fg=colour_of_run, underline=True) if colour_of_run else text)
    return "".join(pieces)


def _rows(result: Result) -> list[list[str]]:
    rows = []
    reasons = result.reasons
    for area in result.rubric.areas:
        own = [reason for reason in reasons if reason.startswith((f"[{area.name}+", f"[{area.name}-"))]
        reasons = reasons[len(own) :]
        points = result.breakdown[area.key]
        first, *rest = map(printable, own or ["unjudged" if points is None else ""])
        rows.append([area.name, "-" if points is None else str(points), f"{area.min}..{area.max}", first])
        rows += [["", "", "", reason] for reason in rest]
    return rows + [["", "", "", printable(reason)] for reason in reasons]

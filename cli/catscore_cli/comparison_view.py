"""A leaderboard, and which differences in it are real."""

from collections.abc import Iterator

import click

from catscore.comparison import Case, Comparison, Pair, Standing
from catscore_cli.figures import counted, interval, number, short_name, shorten
from catscore_cli.terminal import printable, table

MOVES_SHOWN = 5
CASES_NAMED = 3
TEXT_WIDTH = 60


def show_comparison(comparison: Comparison, err: bool = False) -> None:
    click.echo("\n\n".join(filter(None, _sections(comparison))), err=err)


def _sections(comparison: Comparison) -> Iterator[str]:
    rubric, pairs = comparison.rubric, comparison.pairs
    yield click.style(f"{rubric.name}, out of {rubric.scale}", bold=True) + f"  ({rubric.signature})"
    yield _leaderboard(comparison)
    yield _areas(comparison)
    if pairs:
        yield _pairs(pairs)
    if len(pairs) == 1:
        yield _moves(pairs[0])
    yield "\n".join(map(printable, [*_gaps(comparison), *comparison.notes]))
    yield "\n".join(click.style(printable(pair.verdict), bold=bool(pair.winner)) for pair in pairs)


def _leaderboard(comparison: Comparison) -> str:
    def cells(standing: Standing) -> dict[str, str]:
        return {
            "Model": short_name(standing.name),
            "Mean": number(standing.mean),
            "95% interval": interval(standing.interval),
            (comparison.rubric.companion or "").capitalize(): number(standing.companion_mean),
            "Cases": f"{standing.cases:,}",
            "Failed": f"{standing.failed:,}",
            "Cut short": number(standing.truncated or None, ","),
            "Latency (s)": number(standing.latency, ".2f"),
        }

    rows = list(map(cells, comparison.leaderboard))
    header = [title for title in rows[0] if title == "Model" or any(row[title] != "-" for row in rows)]
    return table(header, ([row[title] for title in header] for row in rows), "<".ljust(len(header), ">"))


def _areas(comparison: Comparison) -> str:
    columns = [(short_name(standing.name), standing.area_means, ".1f") for standing in comparison.leaderboard]
    if len(comparison.pairs) == 1:
        pair = comparison.pairs[0]
        by_name = dict(zip((standing.name for standing in comparison.leaderboard), columns, strict=True))
        columns = [by_name[pair.a], by_name[pair.b], ("Difference", pair.area_differences, "+.1f")]
    rows = [
        [printable(area[:1].upper() + area[1:]), *(number(means[area], style) for _, means, style in columns)]
        for area in comparison.areas
    ]
    return (
        table(["Area", *(title for title, _, _ in columns)], rows, "<" + ">" * len(columns)) if rows else ""
    )


def _pairs(pairs: list[Pair]) -> str:
    rows = [
        [
            *(short_name(name) for name in (pair.b, pair.a)),
            f"{pair.cases:,}",
            number(pair.difference, "+.1f"),
            interval(pair.interval, "+.1f"),
            "<0.001" if pair.adjusted_p < 0.001 else f"{pair.adjusted_p:.3f}",
            f"{pair.wins}/{pair.ties}/{pair.losses}",
        ]
        for pair in pairs
    ]
    return table(
        ["Model", "Against", "Cases", "Difference", "95% interval", "p", "Win/tie/loss"], rows, "<<>>>>>"
    )


def _moves(pair: Pair) -> str:
    rows = []
    for move in pair.moved[:MOVES_SHOWN]:
        titles = [short_name(move.case.label), f"{move.difference:+.1f}"]
        for name, mean in ((pair.a, move.a), (pair.b, move.b)):
            replies = move.case.answers[name].replies
            typical = replies[min((abs(reply.total - mean), at) for at, reply in enumerate(replies))[1]]
            rows.append([*titles, short_name(name), number(mean), shorten(typical.text, TEXT_WIDTH)])
            titles = ["", ""]
    return table(["Moved most", "By", "Model", "Score", "Reply"], rows, "<><><") if rows else ""


def _gaps(comparison: Comparison) -> Iterator[str]:
    for standing in comparison.leaderboard:
        answers = (case.answers[standing.name] for case in comparison.cases if standing.name in case.answers)
        if first := next((error for answer in answers for error in answer.errors), None):
            yield f"{standing.name} failed on {counted(standing.failed, 'row')}. The first: {first}"
    for pair in comparison.pairs:
        for cases, why in (
            (pair.failed, f"left out of {pair.b} against {pair.a} for a failure"),
            (pair.only_a, f"in {pair.a} but not in {pair.b}"),
            (pair.only_b, f"in {pair.b} but not in {pair.a}"),
        ):
            if cases:
                yield f"{counted(len(cases), 'case')} {why}: {_some(cases)}"


def _some(cases: list[Case]) -> str:
    names = [short_name(case.label) for case in cases[:CASES_NAMED]]
    return ", ".join(names + ["..."] * (len(cases) > CASES_NAMED))

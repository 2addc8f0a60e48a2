import click

from catscore import Scorer, Settings, prints_diverted
from catscore.filtering import Filtered, filter_files
from catscore_cli import options
from catscore_cli.progress import progress
from catscore_cli.terminal import note, print_json


def _share(ctx: click.Context, option: click.Parameter, value: str | None) -> float | None:
    """A bare 1 could mean one row, 1% or all of them, so the sign is required."""
    if value is None:
        return None
    try:
        if value.endswith("%"):
            return float(value[:-1]) / 100
    except ValueError:
        pass
    raise click.BadParameter(f"{value!r} is not a percentage such as 30%")


@click.command("filter")
@click.argument("files", nargs=-1, required=True, callback=options.expand_patterns)
@click.option("--min", "least", type=float, metavar="N", help="Keep the rows that score N or more.")
@click.option("--top", callback=_share, metavar="P%", help="Keep the best share of the rows.")
@click.option("-o", "--output", required=True, metavar="OUT", help="The kept rows, unchanged.")
@click.option("--rejected", metavar="OUT", help="All the other rows, with their reasons or errors.")
@options.rubric_option
@options.map_option
@options.workers_option
@options.judge_options
@options.json_option
@options.with_settings
def command(
    files: list[str],
    least: float | None,
    top: float | None,
    output: str,
    rejected: str | None,
    rubric: str,
    workers: int | None,
    as_json: bool,
    settings: Settings,
) -> None:
    """Keep the rows of FILES that score well, as data for fine-tuning.

    \b
    Example:
      catscore filter replies.jsonl --min 70 -o train.jsonl --rejected rejected.csv
    """
    if (least is None) == (top is None):
        raise click.UsageError("give either --min or --top")
    piped = "-" in (output, rejected)
    if piped and as_json:
        raise click.UsageError("--json and - cannot share standard output; write the rows to a file")
    scorer = Scorer(rubric, settings)
    with progress("Scoring", beside_output=piped) as advance, prints_diverted():
        result = filter_files(
            files,
            output,
            least=least,
            top=top,
            rejected=rejected,
            scorer=scorer,
            workers=workers,
            progress=advance,
        )
    if as_json:
        print_json(result.to_dict())
    else:
        click.echo(_account(result), err=piped)
    if failed := result.rejected.failed:
        for error in result.rejected.errors:
            note(error)
        where = "The rejected file has" if rejected else "--rejected OUT would write"
        note(f"{failed:,} could not be scored. {where} each such row with its error.")
        raise click.exceptions.Exit(options.SOME_ROWS_FAILED)


def _account(result: Filtered) -> str:
    kept = f"Kept {result.kept.rows:,} of {result.rows:,} rows"
    if result.kept.rows:
        kept += f" (lowest {result.lowest_kept}, mean {result.kept.mean:.1f})"
    others = result.rejected
    return f"{kept}: {result.too_low:,} too low, {others.skipped:,} skipped, {others.failed:,} failed"

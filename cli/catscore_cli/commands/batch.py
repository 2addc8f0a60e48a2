import click
from click.core import ParameterSource

from catscore import FileError, Scorer, Settings, Summary, prints_diverted, score_files
from catscore_cli import options
from catscore_cli.progress import progress
from catscore_cli.summary_view import show_summary
from catscore_cli.terminal import note, print_json


@click.command("batch")
@click.argument("files", nargs=-1, required=True, callback=options.expand_patterns)
@click.option(
    "-o", "--output", "outputs", multiple=True, metavar="OUT", help="The extension picks the format."
)
@options.rubric_option
@click.option("--by", metavar="FIELD", help="Group the summary by a field, or by `file`.")
@click.option("--fail-under", type=float, metavar="N", help="Exit with 1 if the mean is below this.")
@options.map_option
@options.workers_option
@options.judge_options
@options.json_option
@options.with_settings
def command(
    files: list[str],
    outputs: tuple[str, ...],
    rubric: str,
    by: str | None,
    fail_under: float | None,
    workers: int | None,
    as_json: bool,
    settings: Settings,
) -> None:
    """Score every row of FILES, and print a summary.

    \b
    Example:
      catscore batch replies.jsonl --by model -o scored.jsonl -o report.html
    """
    piped = "-" in outputs
    if piped and as_json:
        raise click.UsageError("--json and -o - cannot share standard output; write the rows to a file")

    def score(rubric: str) -> Summary:
        scorer = Scorer(rubric, settings)
        if fail_under is not None and not 0 <= fail_under <= scorer.rubric.scale:
            raise click.UsageError(f"--fail-under must be from 0 to {scorer.rubric.scale} for {rubric}")
        with progress("Scoring", beside_output=piped) as advance, prints_diverted():
            return score_files(
                files,
                outputs,
                scorer=scorer,
                by=by,
                workers=workers,
                progress=lambda so_far: advance(to=so_far.rows),
            )

    try:
        summary = score(rubric)
    except FileError as error:
        chosen = click.get_current_context().get_parameter_source("rubric") is not ParameterSource.DEFAULT
        # Beside other files, or from a pipe or into one, there is no safe second try.
        if chosen or not error.rubric or len(files) > 1 or "-" in files or piped:
            raise
        note(f"{files[0]} holds prompts and no replies, so the rubric is {error.rubric}.")
        summary = score(error.rubric)
    if as_json:
        print_json(summary.to_dict())
    else:
        show_summary(summary, err=piped)
    _exit(summary, fail_under)


def _exit(summary: Summary, fail_under: float | None) -> None:
    for error in summary.errors:
        note(error)
    if more := summary.failed - len(summary.errors):
        note(f"... and {more:,} more. An output file has each row's error.")
    falls_short = fail_under is not None and not summary.reaches(fail_under)
    if falls_short:
        # In full, as a rounded 70.0 would not seem to be below 70.
        found = "nothing was scored" if summary.mean is None else f"the mean is {summary.mean:.10g}"
        note(f"Failed --fail-under {fail_under:g}: {found}.")
    if summary.failed or falls_short:
        raise click.exceptions.Exit(options.SOME_ROWS_FAILED if summary.failed else options.GATE_FAILED)

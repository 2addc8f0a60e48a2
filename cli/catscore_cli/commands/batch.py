import click

from catscore import Scorer, Settings, score_files
from catscore_cli import options
from catscore_cli.terminal import note, print_json


@click.command("batch")
@click.argument("files", nargs=-1, required=True, callback=options.expand_patterns)
@click.option(
    "-o", "--output", "outputs", multiple=True, metavar="OUT", help="The extension picks the format."
)
@options.rubric_option
@options.map_option
@options.workers_option
@options.judge_options
@options.json_option
@options.with_settings
def command(
    files: list[str],
    outputs: tuple[str, ...],
    rubric: str,
    workers: int | None,
    as_json: bool,
    settings: Settings,
) -> None:
    """Score every row of FILES, and print a summary.

    \b
    Example:
      catscore batch replies.jsonl -o scored.jsonl
    """
    summary = score_files(files, outputs, scorer=Scorer(rubric, settings), workers=workers)
    if as_json:
        print_json(summary.to_dict())
    else:
        click.echo(f"{summary.scored} scored, mean {summary.mean}", err="-" in outputs)
    for error in summary.errors:
        note(error)
    if summary.failed:
        raise click.exceptions.Exit(options.SOME_ROWS_FAILED)

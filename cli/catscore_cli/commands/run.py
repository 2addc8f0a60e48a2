from pathlib import Path
from typing import Any

import click
import msgspec

from catscore import FileError, Scorer, Settings, prints_diverted
from catscore.runs import Outcome, Run, RunSettings
from catscore_cli import options
from catscore_cli.comparison_view import show_comparison
from catscore_cli.figures import counted
from catscore_cli.progress import progress
from catscore_cli.terminal import note, print_json
from catscore_cli.texts import read_text

DEFAULTS = RunSettings()


def parameters(ctx: click.Context, option: click.Parameter, values: tuple[str, ...]) -> dict[str, Any]:
    def typed(value: str) -> Any:
        try:
            return msgspec.json.decode(value)
        except ValueError:
            return value

    return {name: typed(value) for name, value in options.pairs(ctx, option, values).items()}


@click.command("run", context_settings={"show_default": True})
@click.argument("testset", required=False)
@click.option("-m", "--model", "models", multiple=True, required=True, metavar="MODEL", help="One -m each.")
@click.option(
    "-o", "--output", "outputs", multiple=True, metavar="OUT", help="The extension picks the format."
)
@click.option("--system", metavar="TEXT", help="The system prompt for every case; empty for none.")
@click.option(
    "--system-file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The same, from a UTF-8 file.",
)
@click.option("--temperature", type=click.FloatRange(0, 2), default=DEFAULTS.temperature, metavar="T")
@click.option("--seed", default=DEFAULTS.seed, metavar="N", help="Each further repeat adds 1.")
@click.option(
    "--max-tokens", type=click.IntRange(1), default=DEFAULTS.max_tokens, metavar="N", help="Reply length."
)
@click.option(
    "--repeats", type=click.IntRange(1, 100), default=DEFAULTS.repeats, metavar="N", help="Replies per case."
)
@click.option(
    "--param",
    "parameters",
    multiple=True,
    callback=parameters,
    metavar="NAME=VALUE",
    help="Another field of the request, as in top_p=0.9; null leaves one out.",
)
@click.option("--fresh", is_flag=True, help="Ask again for the replies that the journal has.")
@click.option("--rubric", default="cat-likeness", help="Or basic.")
@options.map_option
@options.server_options
@options.json_option
@options.with_settings
def command(
    testset: str | None,
    models: tuple[str, ...],
    outputs: tuple[str, ...],
    system_file: Path | None,
    fresh: bool,
    rubric: str,
    as_json: bool,
    settings: Settings,
    **asking: Any,
) -> None:
    """Send each case of TESTSET to each model, score the replies, and rank the models.

    Without TESTSET, the built-in cases are used. The same command again asks only for what is missing
    or failed. An API key is read from CATSCORE_API_KEY.

    \b
    Example:
      catscore run -m gemma3:4b -m exaone3.5:2.4b -o run.jsonl -o report.html
    """
    if as_json and "-" in outputs:
        raise click.UsageError("--json and -o - both need standard output")
    if system_file:
        if asking["system"] is not None:
            raise click.UsageError("give --system or --system-file, not both")
        asking["system"] = read_prompt(system_file)
    scorer = Scorer(rubric, settings)
    with prints_diverted():
        run = Run(models, testset, outputs, settings=RunSettings(**asking), scorer=scorer, fresh=fresh)
    note(f"{counted(run.to_ask, 'request')} to send, and {run.reused:,} already answered in {run.journal}")
    again = "The same command without --fresh" if fresh else "The same command"
    try:
        with progress("Asking", run.to_ask) as advance, prints_diverted():
            outcome = run.finish(advance)
    except (KeyboardInterrupt, FileError):
        note(f"The replies so far are kept. {again} goes on from here.")
        raise
    if as_json:
        print_json(outcome.comparison.to_dict())
    else:
        show_comparison(outcome.comparison, err="-" in outputs)
    show_notes(outcome, again)
    if outcome.summary.failed:
        raise click.exceptions.Exit(options.SOME_ROWS_FAILED)


def read_prompt(path: Path) -> str:
    with path.open("rb") as file:
        return read_text(file, path).strip()


def show_notes(outcome: Outcome, again: str) -> None:
    for backup in outcome.backups:
        note(f"An output was already there; it is kept as {backup}")
    if cut := sum(standing.truncated for standing in outcome.comparison.leaderboard):
        note(f"{counted(cut, 'row')} had the reply cut short. --max-tokens allows longer ones.")
    if failed := outcome.summary.failed:
        note(f"{failed:,} of {counted(outcome.summary.rows, 'row')} failed. {again} tries again.")

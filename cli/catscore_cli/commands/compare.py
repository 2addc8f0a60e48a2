import click

from catscore import CatscoreError, Scorer, Settings, prints_diverted
from catscore.comparison import Comparison, compare_files
from catscore_cli import options
from catscore_cli.comparison_view import show_comparison
from catscore_cli.figures import counted
from catscore_cli.terminal import note, print_json


@click.command("compare")
@click.argument("files", nargs=-1, required=True, callback=options.expand_patterns)
@click.option("-o", "--output", "outputs", multiple=True, metavar="OUT", help="A report: .html or .md.")
@click.option("--by", metavar="FIELD", help="The field that tells a file's models apart.  [default: model]")
@click.option("--baseline", metavar="MODEL", help="Set the others against this model alone.")
@click.option(
    "--fail-on-regression",
    is_flag=True,
    help="Exit with 1 if a model is worse than the baseline beyond chance. The first is the baseline.",
)
@options.map_option
@options.json_option
@options.with_settings
def command(
    files: list[str],
    outputs: tuple[str, ...],
    by: str | None,
    baseline: str | None,
    fail_on_regression: bool,
    as_json: bool,
    settings: Settings,
) -> None:
    """Say which model is better, from FILES that `batch` or `run` wrote.

    Rows are paired by case, whatever their order. Give two files, or one that holds several models.

    \b
    Example:
      catscore compare before.jsonl after.jsonl --fail-on-regression
    """
    scorer = Scorer(settings=settings)
    with prints_diverted():
        comparison = compare_files(files, outputs, by=by, baseline=baseline, scorer=scorer)
    if as_json:
        print_json(comparison.to_dict())
    else:
        show_comparison(comparison)
    if fail_on_regression:
        _gate(comparison)
    elif not comparison.pairs:
        note(
            "There is only one model. Give a second file, or name the field that tells them apart with --by."
        )


def _gate(comparison: Comparison) -> None:
    for pair in comparison.regressions:
        note(f"Regression: {pair.verdict}")
    if comparison.failed:  # A model could pass by failing on the very cases that it is bad at.
        note(f"The check is incomplete: {counted(comparison.failed, 'row')} failed.")
        raise click.exceptions.Exit(options.SOME_ROWS_FAILED)
    if comparison.regressions:
        raise click.exceptions.Exit(options.GATE_FAILED)
    if not comparison.clears_baseline:
        raise CatscoreError("cannot check for a regression: too few cases are shared with a baseline")

import click
from attrs import asdict

from catscore import Scorer, Settings, prints_diverted
from catscore_cli.options import json_option, pairs, with_settings
from catscore_cli.result_view import show_result
from catscore_cli.terminal import print_json
from catscore_cli.texts import text_or_stdin


@click.command("score")
@click.argument("text")
@click.option("--time-block", metavar="B", help="dawn, morning, afternoon, evening, night or deepnight.")
@click.option("--hour", metavar="H", help="The game's hour, instead of --time-block.")
@click.option("--need", metavar="N", help="food, play, rest or affection.")
@click.option("--trust", metavar="T", help="low, mid, high, or 0 to 100.")
@click.option("--tiredness", metavar="N", help="0 to 100.")
@click.option("--stress", metavar="N", help="0 to 100.")
@click.option("--action", metavar="A", help="What the player did: pet, talk, feed or play.")
@click.option(
    "--field", "fields", multiple=True, callback=pairs, metavar="NAME=VALUE", help="Any other row field."
)
@json_option
@with_settings
def command(
    text: str, fields: dict[str, str], as_json: bool, settings: Settings, **context: str | None
) -> None:
    """Score one reply, and explain the score. TEXT may be - for standard input.

    \b
    Example:
      catscore score "졸려… 누울래" --time-block afternoon --need rest
    """
    if context["time_block"] and context["hour"]:
        raise click.UsageError("give --time-block or --hour, not both")
    given = {name: value for name, value in context.items() if value is not None}
    with prints_diverted():
        result = Scorer(settings=settings).score(text_or_stdin(text), **fields | given)
    if as_json:
        print_json(result.to_dict() | {"evidence": [asdict(evidence) for evidence in result.evidence]})
        return
    show_result(result)
    if result.companion:
        click.echo()
        show_result(result.companion)

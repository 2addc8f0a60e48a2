from pathlib import Path
from typing import Any

import click
import msgspec

from catscore import FileError, Result, Scorer, Settings, prints_diverted, read_messages
from catscore_cli import options
from catscore_cli.terminal import print_json, printable, table
from catscore_cli.texts import text_or_stdin


@click.command("intent")
@click.argument("prompt")
@click.option(
    "--intent",
    metavar="I",
    help="debugging, optimization, test_case, generation, rule_setting, follow_up or hint_or_query."
    "  [default: detected]",
)
@click.option("--problem", metavar="TEXT", help="The problem that is being solved.")
@click.option(
    "--history", type=Path, metavar="FILE", help="The conversation so far: a JSON list of messages."
)
@click.option(
    "--rating",
    "ratings",
    multiple=True,
    callback=options.pairs,
    metavar="CRITERION=N",
    help="Your own rating, 0 to 100, of clarity, problem_relevance, examples, rules or context.",
)
@options.judge_options
@options.json_option
@options.with_settings
def command(
    prompt: str,
    intent: str | None,
    problem: str | None,
    history: Path | None,
    ratings: dict[str, str],
    as_json: bool,
    settings: Settings,
) -> None:
    """Grade one prompt to a coding assistant. PROMPT may be - for standard input.

    It is rated by --judge, else by your --rating values, else offline.

    \b
    Example:
      catscore intent "DP에 대해 알려줘" --problem "배낭에 담을 물건의 가치 합을 최대로 만든다."
    """
    prompt = text_or_stdin(prompt)
    messages = _read_history(history) if history else None
    scorer = Scorer("intent", settings)
    with prints_diverted():
        result = scorer.score(prompt, intent=intent, problem=problem, history=messages, rubrics=ratings)
    if as_json:
        print_json(result.to_dict())
    else:
        _show(result)


def _read_history(path: Path) -> list[dict[str, Any]]:
    try:
        messages = msgspec.json.decode(path.read_text("utf-8-sig"))
        return [message._asdict() for message in read_messages(messages)]
    except (OSError, ValueError, RecursionError) as error:
        raise FileError(f"{path}: cannot read the history as a JSON list of messages: {error}") from error


def _show(result: Result) -> None:
    details = result.details
    rows = []
    for rating in details["rubrics"]:
        role = "required" if rating["required"] else "bonus"
        rows.append([rating["criterion"], role, str(rating["score"]), printable(rating["reasoning"])])
        if rating["required"] and rating["advice"]:
            rows.append(["", "", "", click.style(f"→ {printable(rating['advice'])}", fg="yellow")])
    click.echo(table(["Criterion", "Role", "Rating", "Reasoning"], rows, "<<><") + "\n")
    click.echo(printable(details["final_reasoning"]))
    click.echo(
        click.style(f"\n{details['intent']} {result.total}/{result.rubric.scale}", bold=True), nl=False
    )
    click.echo(click.style(f"  (rater: {printable(details['rater'])}, {result.signature})", dim=True))

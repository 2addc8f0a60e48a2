"""Options that several commands share."""

import glob
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from attrs import evolve

from catscore import Settings, load_settings
from catscore_cli.terminal import note

Command = Callable[..., Any]

GATE_FAILED = 1
SOME_ROWS_FAILED = 3

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document instead.")
rubric_option = click.option(
    "--rubric", default="cat-likeness", show_default=True, help="Or basic, or intent."
)
workers_option = click.option(
    "--workers",
    type=click.IntRange(1, 61),
    metavar="N",
    help="Processes for large inputs.  [default: all cores]",
)


def pairs(ctx: click.Context, option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    """The callback of a repeated `NAME=VALUE` option."""
    for value in values:
        if "=" not in value:
            raise click.BadParameter(f"{value!r} is not in the form {option.metavar}")
    return {name.strip(): rest.strip() for name, _, rest in (value.partition("=") for value in values)}


def expand_patterns(ctx: click.Context, argument: click.Parameter, paths: tuple[str, ...]) -> list[str]:
    """The callback of a list of files: Windows shells leave `*.jsonl` to the program."""
    return [
        found for path in paths for found in ([path] if Path(path).exists() else _matches(path) or [path])
    ]


def _matches(pattern: str) -> list[str]:
    """As on Windows, brackets are part of a name. Excel keeps a `~$` file beside an open workbook."""
    found = glob.glob(pattern.replace("[", "[[]"))  # noqa: PTH207
    return sorted(path for path in found if not Path(path).name.startswith("~$"))


def with_settings(command: Command) -> Command:
    """Gives a command `settings`: the configuration file, overridden by the options in this module."""

    @click.option(
        "--config", metavar="FILE", help="Settings file.  [default: ./catscore.toml, if there is one]"
    )
    @click.option(
        "--skip-plugin", multiple=True, metavar="NAME", help="Do not load this plugin or distribution."
    )
    @wraps(command)
    def run(config: str | None, skip_plugin: tuple[str, ...], **options: Any) -> Any:
        named = config is not None
        if not named and Path("catscore.toml").is_file():
            config = "catscore.toml"
        settings = Settings() if config is None else load_settings(config, trusted=named)
        if config:
            note(f"Using settings from {config}")
        server = {name: options.pop(name, None) for name in ("base_url", "timeout", "concurrency", "cache")}
        settings = evolve(
            settings,
            skip_plugins=(*settings.skip_plugins, *skip_plugin),
            columns={**settings.columns, **options.pop("columns", {})},
            judge=options.pop("judge", None) or settings.judge,
            server=evolve(
                settings.server, **{name: value for name, value in server.items() if value is not None}
            ),
        )
        return command(settings=settings, **options)

    return run


map_option = click.option(
    "--map",
    "columns",
    multiple=True,
    callback=pairs,
    metavar="FIELD=COLUMN",
    help="Read a field from a column of another name, as in response=대답.",
)


def server_options(command: Command) -> Command:
    for option in (
        click.option("--concurrency", type=click.IntRange(1, 256), metavar="N", help="Requests at a time."),
        click.option(
            "--timeout", type=click.FloatRange(0, min_open=True), metavar="SECONDS", help="Per request."
        ),
        click.option(
            "--base-url", metavar="URL", help="An OpenAI-compatible server.  [default: local Ollama]"
        ),
    ):
        command = option(command)
    return command


def judge_options(command: Command) -> Command:
    command = click.option("--cache/--no-cache", default=None, help="Reuse the judge's earlier answers.")(
        command
    )
    return click.option("--judge", metavar="MODEL", help="Have this model rate prompts.")(
        server_options(command)
    )

"""The command group, and the one place where errors become exit codes."""

import atexit
import gc
import io
import os
import pkgutil
import sys
from importlib import import_module
from typing import Any

import click

from catscore import CatscoreError
from catscore_cli import commands
from catscore_cli.terminal import printable


class NothingDone(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{name.replace('-', '_')}").command
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        gc.set_threshold(500_000)  # Word lists and caches are many objects that all stay.
        atexit.register(gc.freeze)  # And they need no last sweep.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")  # A CP949 console has no emoji.
        # On Windows click would expand `*`, `~` and `%NAME%` in a reply as if it were a path.
        kwargs["windows_expand_args"] = False
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        if os.environ.get("NO_COLOR"):
            ctx.color = False
        try:
            return super().invoke(ctx)
        except CatscoreError as error:
            raise NothingDone("\n".join(map(printable, str(error).split("\n")))) from error
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(130)
        except BrokenPipeError:
            # The reader has had enough, as `head` does. Python would complain again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(0)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="catlikeness", prog_name="catscore")
def main() -> None:
    """Score how cat-like a Korean reply is, or how good a prompt to a coding assistant is.

    \b
    Example:
      catscore batch replies.jsonl -o scored.jsonl
    """

"""A progress line on standard error, shown only on a terminal and only for work that takes a while."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

import click

from catscore_cli.figures import shorten
from catscore_cli.terminal import printable, width

SECONDS_BETWEEN_DRAWS = 0.2
BAR_WIDTH = 24


@contextmanager
def progress(
    label: str, total: int | None = None, beside_output: bool = False
) -> Iterator[Callable[..., None]]:
    """Gives `advance(steps=1)`, or `advance(to=done)`. The line is wiped when the block ends.

    `beside_output` says that rows go to standard output meanwhile. On a terminal the line would garble them.
    """
    shown = sys.stderr.isatty() and not (beside_output and sys.stdout.isatty())
    started = drawn = time.monotonic()
    done = columns = 0

    def advance(steps: int = 1, *, to: int | None = None) -> None:
        nonlocal done, drawn, columns
        done = done + steps if to is None else to
        if shown and (now := time.monotonic()) - drawn >= SECONDS_BETWEEN_DRAWS:
            line = f"{printable(label)} {status(done, total, now - started)}"
            line = shorten(line, shutil.get_terminal_size().columns - 1)  # A wrapped line cannot be redrawn.
            click.echo(f"\r{line}{' ' * (columns - width(line))}", nl=False, err=True)
            drawn, columns = now, width(line)

    try:
        yield advance
    finally:
        if columns:
            click.echo(f"\r{' ' * columns}\r", nl=False, err=True)


def status(done: int, total: int | None, seconds: float) -> str:
    """The bar and its figures. With no total, as for a stream, the bar only shows that work goes on."""
    if not total or not done:
        sweep = (" " * (int(seconds * 5) % (BAR_WIDTH - 2)) + "###").ljust(BAR_WIDTH)
        return f"[{sweep}] {done:,}  {done / seconds:,.0f}/s  {timedelta(seconds=round(seconds))}"
    share = min(done / total, 1)
    left = timedelta(seconds=round(seconds / share - seconds))
    return f"[{'#' * int(share * BAR_WIDTH):{BAR_WIDTH}}] {done:,}/{total:,}  {left} left"

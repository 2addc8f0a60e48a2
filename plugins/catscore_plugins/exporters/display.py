"""How the formats that people read, Markdown and HTML, show texts and numbers."""

import re
from collections.abc import Mapping
from typing import Any

from catscore import Result
from catscore_plugins.exporters.table import as_text

MAX_SHOWN = 10_000

# All but tab and line ends: terminal escapes, and the marks that reverse the text after them.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def visible(text: object) -> str:
    """Text whose control characters are spelled out, as `\\x1b`."""
    text = str(text)
    return text if text.isprintable() else _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def clipped(text: str, most: int = MAX_SHOWN) -> str:
    """Text that is safe to show, and that says so if it is not whole."""
    return visible(text if len(text) <= most else f"{text[:most]}… [{len(text) - most:,} more characters]")


def number(value: float | None, spec: str = "") -> str:
    """A count whole, and any other figure to one decimal, unless `spec` is a format."""
    return "–" if value is None else format(value, spec or ("," if isinstance(value, int) else "z,.1f"))


def interval(bounds: tuple[float, float] | None, spec: str = "") -> str:
    return " to ".join(number(bound, spec) for bound in bounds) if bounds else "–"


def fields_beside(row: Mapping[str, Any], result: Result | None) -> dict[str, str]:
    """What to show beside a text: its plain fields, wherever they were nested. Without one, the row."""
    if result is None:
        return {str(name): as_text(value) for name, value in row.items()}
    sample = result.sample
    derived = {name: source["value"] for name, source in (sample.derived or {}).items()}
    details = result.details  # Such as who rated a prompt, and why.
    own = {
        f"original.{name}" if details.get(name, value) != value else name: value
        for name, value in sample.fields.items()
    }
    shown = (sample.raw, sample.user_text, None, "")
    return {
        str(name): as_text(value)
        for name, value in (own | derived | details).items()
        if not isinstance(value, (dict, list)) and value not in shown
    }

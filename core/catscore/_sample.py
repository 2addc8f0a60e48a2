"""One text to score, with its situation."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct


@lru_cache(maxsize=4096)
def fold(name: object) -> str:
    """A name without the case and separators that differ from file to file."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", str(name)))).casefold()


class Sample(Struct, frozen=True):
    """A reply or a prompt. Context that the row does not give is None, and is never guessed."""

    text: str
    """What is scored: a reply without its reasoning and markers, or a prompt."""
    raw: str
    """The text as it came. Evidence spans point into this."""
    fields: Mapping[str, Any]
    """The row's fields, with those of `meta`, `state` and the control block among them."""
    time_block: str | None = None
    need: str | None = None
    trust: str | None = None
    tiredness: float | None = None
    stress: float | None = None
    action: str | None = None
    mood: str | None = None
    age: str | None = None
    affection_tier: str | None = None
    user_text: str | None = None
    derived: Mapping[str, Mapping[str, Any]] | None = None
    """The context that was worked out from other fields: its `value`, and what it came `from`."""

    def get(self, name: str, default: Any = None) -> Any:
        """Any field of the row, whatever its letter case and separators."""
        if name in self.fields:
            return self.fields[name]
        wanted = fold(name)
        return next((value for key, value in self.fields.items() if fold(key) == wanted), default)

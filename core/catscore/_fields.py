"""What a row holds, whatever its shape: its fields, nested or not, and its turns of talk."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import Any

from catscore._conversation import as_messages, parse_json, read_messages
from catscore._errors import RowError
from catscore._layout import Layout

Row = Mapping[str, Any]
Turns = Sequence[tuple[str, Any]]

_LEVELS_SEARCHED = 3  # As in meta.control.stateSnapshot.


class NothingToScore(RowError):
    """The row has no field that holds a reply or a prompt."""


class FieldReader:
    def __init__(self, columns: Mapping[str, str]) -> None:
        self.layout = lru_cache(256)(partial(Layout, columns=columns))
        """The layout of the rows that have these keys."""

    def read(self, row: Row, control: Row | None = None) -> dict[str, Any]:
        """The row's fields and those nested in it. The control block wins, then the row itself."""
        fields: dict[str, Any] = {}
        self._gather(fields, row, _LEVELS_SEARCHED)
        if control:
            self._gather(fields, control, _LEVELS_SEARCHED)
        return fields

    def _gather(self, fields: dict[str, Any], row: Row, levels: int) -> None:
        for key in self.layout(tuple(row)).nested if levels else ():
            inner = row[key]
            if isinstance(inner, str) and inner.startswith("{"):
                inner = parse_json(inner, key)
            if isinstance(inner, (dict, Mapping)):
                self._gather(fields, inner, levels - 1)
        for key, value in row.items():
            # A blank does not hide a value.
            if key not in fields or (value is not None and (type(value) is not str or value)):
                fields[key] = value


def turns_of(row: Row, layout: Layout) -> Turns:
    """The row's conversation, or its user texts as one message."""
    if (conversation := first_filled(row, layout.keys["messages"])) is not None:
        return read_messages(conversation)
    said = []
    for name in ("instruction", "userText"):
        text = first_filled(row, layout.keys[name])
        if messages := as_messages(text):
            return messages
        if isinstance(text, str):
            said.append(text)
    return [("user", "\n".join(said))] if said else []


def first_filled(row: Row, keys: Sequence[str]) -> object:
    for key in keys:
        if not is_blank(row[key]):
            return row[key]
    return None


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def no_column(row: Row, what: str, field: str) -> NothingToScore:
    return NothingToScore(f"no {what} column (found: {names_in(row)}); name it with --map {field}=COLUMN")


def names_in(row: Row) -> str:
    return ", ".join(str(name)[:80] for name in islice(row, 50)) or "none"

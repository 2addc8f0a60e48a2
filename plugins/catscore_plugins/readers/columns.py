"""Tells rows from what surrounds them, by the names of their columns."""

from collections.abc import Iterable, Mapping
from itertools import islice

from catscore import field_for
from catscore_plugins._tables import MAX_COLUMNS

Columns = Mapping[str, str]
"""The names that the user gave with `--map`."""

TEXT_FIELDS = frozenset({"response", "prompt", "messages", "userText", "instruction"})


def fields_among(names: Iterable[object], columns: Columns) -> set[str]:
    texts = {name for name in islice(names, MAX_COLUMNS) if isinstance(name, str)}
    return {field for name in texts if (field := field_for(name, columns))}


def rank(names: Iterable[object], columns: Columns) -> int:
    """How surely these are the names of a row's fields: 2 with a reply, 1 with a question, else 0."""
    fields = fields_among(names, columns)
    return 2 if fields & {"response", "messages"} else 1 if fields & TEXT_FIELDS else 0

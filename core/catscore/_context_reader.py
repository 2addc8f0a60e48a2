"""Reads the context out of rows that share their keys, looking only at the sources that they have."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from itertools import repeat
from typing import Any

from catscore._context import DIRECT, SOURCES
from catscore._errors import RowError
from catscore._memo import memoized
from catscore._values import LONGEST_VALUE, Parser

VALUES = 2000

_ACTION = list(DIRECT).index("action")
_NO_CONTEXT = [None] * len(DIRECT)


class ContextReader:
    def __init__(self, keys_by_field: Mapping[str, Sequence[str]]) -> None:
        self._keys = keys_by_field
        self._steps = [
            (place, key, _remembering(source.read), source, None if source.field == name else name)
            for place, (name, sources) in enumerate(SOURCES.items())
            for source in sources
            for key in keys_by_field[source.field]
        ]

    def read(self, fields: Mapping[str, Any], user_spoke: bool) -> tuple[list[Any], dict[str, Any]]:
        """The values of `DIRECT` in order, and an account of those that were derived."""
        context: list[Any] = _NO_CONTEXT.copy()
        derived = {}
        try:
            for place, key, parse, source, derives in self._steps:
                if context[place] is not None:
                    continue
                try:
                    context[place] = parse(fields[key])
                except TypeError:  # A list, say, which cannot be looked up.
                    context[place] = source.read(fields[key])
                if derives and context[place] is not None:
                    if source.only_if and not source.only_if(partial(self._field, fields)):
                        context[place] = None
                    else:
                        derived[derives] = {"value": context[place], "from": source.field}
        except RowError:
            raise
        except ValueError as error:
            raise _complaint(key, fields[key], error) from None
        if user_spoke and context[_ACTION] is None:
            context[_ACTION] = "talk"
            derived["action"] = {"value": "talk", "from": "userText"}
        return context, derived

    def columns(self, rows: Sequence[Mapping[str, Any]]) -> list[Iterable[Any]] | None:
        """The same values for many rows at once. None if one is derived, has two columns, or is faulty."""
        columns: dict[int, list[Any]] = {}
        for place, key, parse, _, derives in self._steps:
            if derives or place in columns:
                return None
            try:
                columns[place] = list(map(parse, [row[key] for row in rows]))
            except (TypeError, ValueError):
                return None
        return [columns.get(place, repeat(None)) for place in range(len(DIRECT))]

    def _field(self, fields: Mapping[str, Any], name: str, parse: Parser) -> Any:
        for key in self._keys[name]:
            try:
                if (value := parse(fields[key])) is not None:
                    return value
            except ValueError as error:
                raise _complaint(key, fields[key], error) from None
        return None


@cache
def _remembering(parse: Parser) -> Parser:
    return memoized(parse, VALUES, _is_worth_remembering)


def _is_worth_remembering(value: object) -> bool:
    """Not 0 or 1, under which False and True would be found."""
    if type(value) is str:
        return len(value) <= LONGEST_VALUE
    return value is None or (type(value) in (int, float) and value not in (0, 1))


def _complaint(key: str, value: object, error: ValueError) -> RowError:
    if isinstance(value, int) and value.bit_length() > 1000:  # Python refuses to print some of these.
        return RowError(f"{key} is too large a number")
    return RowError(f"{key} is {reprlib.repr(value)}, but {error}")

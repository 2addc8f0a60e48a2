"""Reads the context out of rows that share their keys, looking only at the sources that they have."""

import reprlib
from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any

from catscore._context import DIRECT, SOURCES
from catscore._errors import RowError
from catscore._values import LONGEST_VALUE, Parser

_ACTION = list(DIRECT).index("action")
_NO_CONTEXT = [None] * len(DIRECT)
# Not a list, which cannot be looked up, nor a bool, which would be found as 0 or 1.
_REMEMBERED = frozenset({str, int, float, type(None)})


class _Memo(dict[object, object]):
    """What a parser made of each value so far. A hit runs no Python code."""

    def __init__(self, parse: Parser) -> None:
        self.parse = parse

    def __missing__(self, value: object) -> object:
        parsed = self.parse(value)
        if len(self) > 4096:
            self.clear()
        if not isinstance(value, str) or len(value) <= LONGEST_VALUE:
            self[value] = parsed
        return parsed


_memo = cache(_Memo)


class ContextReader:
    def __init__(self, keys_by_field: Mapping[str, Sequence[str]]) -> None:
        self._keys = keys_by_field
        self._steps = [
            (place, key, _memo(source.read), None if source.field == name else (name, source))
            for place, (name, sources) in enumerate(SOURCES.items())
            for source in sources
            for key in keys_by_field[source.field]
        ]

    def read(self, fields: Mapping[str, Any], user_spoke: bool) -> tuple[list[Any], dict[str, Any]]:
        """The values of `DIRECT` in order, and an account of those that were derived."""
        context: list[Any] = _NO_CONTEXT.copy()
        derived = {}
        try:
            for place, key, memo, derivation in self._steps:
                if context[place] is None:
                    value = fields[key]
                    value = memo[value] if type(value) in _REMEMBERED else memo.parse(value)
                    if derivation and value is not None:
                        name, source = derivation
                        if source.only_if and not source.only_if(partial(self._field, fields)):
                            continue
                        derived[name] = {"value": value, "from": source.field}
                    context[place] = value
        except RowError:
            raise
        except ValueError as error:
            raise _complaint(key, fields[key], error) from None
        if user_spoke and context[_ACTION] is None:
            context[_ACTION] = "talk"
            derived["action"] = {"value": "talk", "from": "userText"}
        return context, derived

    def _field(self, fields: Mapping[str, Any], name: str, parse: Parser) -> Any:
        for key in self._keys[name]:
            try:
                if (value := parse(fields[key])) is not None:
                    return value
            except ValueError as error:
                raise _complaint(key, fields[key], error) from None
        return None


def _complaint(key: str, value: object, error: ValueError) -> RowError:
    if isinstance(value, int) and value.bit_length() > 1000:  # Python refuses to print some of these.
        return RowError(f"{key} is too large a number")
    return RowError(f"{key} is {reprlib.repr(value)}, but {error}")

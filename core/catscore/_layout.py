"""Which key of a row is which field. Rows of a file share their keys, so this is worked out once."""

import reprlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import call
from typing import Any

from catscore._context import DIRECT, INDIRECT, derive
from catscore._errors import RowError, SettingsError
from catscore._sample import fold

# Each field that holds text or other fields, with the names that it goes by, best first.
ALIASES = {
    "response": ("aiText", "reply", "completion", "output", "answer", "assistant", "응답", "답변", "대사"),
    "prompt": ("user_prompt", "프롬프트"),
    "userText": ("user", "input", "question", "user_prompt", "prompt", "질문", "입력"),
    "instruction": (),
    "messages": ("conversations", "conversation"),
    "control": (),
    "meta": ("metadata",),
    "state": (),
    "stateSnapshot": (),
    "error": (),
}
_PARSERS = {name: lru_cache(1024, typed=True)(parse) for name, parse in [*DIRECT.values(), *INDIRECT.items()]}
MAPPABLE = (*ALIASES, *_PARSERS, "intent", "problem", "history", "rubrics")


def check_columns(columns: Mapping[str, str], source: str) -> None:
    for name in columns:
        if fold(name) not in map(fold, MAPPABLE):
            raise SettingsError(f"{source}: cannot map a column to {name!r}; allowed: {', '.join(MAPPABLE)}")


class Layout:
    def __init__(self, keys: Sequence[str], columns: Mapping[str, str]) -> None:
        by_name = {fold(key): key for key in keys}
        mapped = {fold(name): by_name.get(fold(column)) for name, column in columns.items()}
        # A column that the user mapped means that and nothing else.
        by_name = {name: key for name, key in by_name.items() if key not in mapped.values()} | {
            name: key for name, key in mapped.items() if key is not None
        }

        def find(name: str) -> str | None:
            names = [name] if fold(name) in mapped else [name, *ALIASES.get(name, ())]
            return next((by_name[fold(name)] for name in names if fold(name) in by_name), None)

        self.renames = {name: key for name in MAPPABLE if (key := mapped.get(fold(name)))}
        self.response, self.prompt, self.messages = find("response"), find("prompt"), find("messages")
        self.error = find("error")
        self.user_texts = [key for key in (find("instruction"), find("userText")) if key]
        self.nested = [key for key in map(find, ("state", "stateSnapshot", "meta", "control")) if key]
        self.is_log = "aitext" in by_name or "usertext" in by_name
        self._keys = {name: key for name in _PARSERS if (key := find(name))}
        self._parsers = [_PARSERS[name] for name in self._keys]

    def context(self, fields: Mapping[str, Any], user_spoke: bool) -> tuple[list[Any], dict[str, Any] | None]:
        """The values of the sample's context attributes, and an account of the derived ones."""
        try:
            parsed = list(map(call, self._parsers, map(fields.__getitem__, self._keys.values())))
        except (ValueError, TypeError):
            raise self._complaint(fields) from None
        known = {name: value for name, value in zip(self._keys, parsed, strict=True) if value is not None}
        if user_spoke:
            known["userText"] = True
        return derive(known)

    def _complaint(self, fields: Mapping[str, Any]) -> RowError:
        for parse, key in zip(self._parsers, self._keys.values(), strict=True):
            try:
                parse(fields[key])
            except (ValueError, TypeError) as error:
                cause = error if isinstance(error, ValueError) else "must be a single value"
                return RowError(f"{key} is {reprlib.repr(fields[key])}, but {cause}")
        raise AssertionError("no field is at fault")

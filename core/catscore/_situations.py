"""Reads what a row asks, apart from any reply. It works on rows that failed, too."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from catscore._context import DIRECT
from catscore._conversation import split_control, system_control
from catscore._errors import RowError
from catscore._layout import Layout
from catscore._rows import RowReader, _turns
from catscore._sample import Sample


class SituationReader:
    def __init__(self, columns: Mapping[str, str]) -> None:
        self._rows = RowReader(columns)
        self._layout = lru_cache(256)(partial(Layout, columns=columns))

    def read(self, row: Mapping[str, Any]) -> Sample:
        """A sample with no text: all that the user said, in the last context. What is broken is left out."""
        control, said = None, []
        with suppress(RowError):
            for role, content in _turns(row, self._layout(tuple(row))):
                if role == "system":
                    control = system_control(content or "") or control
                elif role == "user":
                    latest, text = split_control(content or "")
                    control = latest or control
                    said += [text] if text else []
        fields, context, derived = row, {}, None
        with suppress(RowError):
            fields = self._rows.fields(row, control)
            values, derived = self._layout(tuple(fields)).context(fields, bool(said))
            context = dict(zip(DIRECT, values, strict=True))
        return Sample("", "", fields, **context, user_text="\n".join(said) or None, derived=derived)

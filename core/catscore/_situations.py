"""Reads what a row asks, apart from any reply. It works on rows that failed, too."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from catscore._context import DIRECT
from catscore._conversation import read_messages, split_control
from catscore._errors import RowError
from catscore._layout import Layout
from catscore._rows import RowReader
from catscore._sample import Sample


class SituationReader:
    def __init__(self, columns: Mapping[str, str]) -> None:
        self._rows = RowReader(columns)
        self._layout = lru_cache(256)(partial(Layout, columns=columns))

    def read(self, row: Mapping[str, Any]) -> Sample:
        """A sample with no text: all that the user said, in the last context. What is broken is left out."""
        control, said = None, []
        with suppress(RowError):
            for role, content in self._messages(row):
                if role == "user" or '[CONTROL]{"' in content:
                    latest, text = split_control(content)
                    control = latest or control
                    said += [text] if text and role == "user" else []
        fields, context, derived = row, {}, None
        with suppress(RowError):
            fields = self._rows.fields(row, control)
            values, derived = self._layout(tuple(fields)).context(fields, bool(said))
            context = dict(zip(DIRECT, values, strict=True))
        return Sample("", "", fields, **context, user_text="\n".join(said) or None, derived=derived)

    def _messages(self, row: Mapping[str, Any]) -> list[tuple[str, str]]:
        layout = self._layout(tuple(row))
        texts = [row[key] for key in layout.user_texts]
        chats = [row[layout.messages]] if layout.messages else []
        chats += [text for text in texts if isinstance(text, list)]
        if chat := next(filter(None, chats), None):
            return [
                (role, content) for role, content in read_messages(chat) if content and role != "assistant"
            ]
        return [("user", text) for text in texts if isinstance(text, str)]

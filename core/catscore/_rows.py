"""Finds the samples in a row, under the user's names for its columns."""

from collections.abc import Mapping
from functools import partial

from catscore._errors import RowError
from catscore._fields import FieldReader, NothingToScore, Row, names_in
from catscore._prompts import prompts_in
from catscore._replies import replies_in
from catscore._sample import fold


class RowReader:
    def __init__(self, columns: Mapping[str, str]) -> None:
        reader = FieldReader(columns)
        self.replies = partial(replies_in, reader)
        self.prompts = partial(prompts_in, reader)
        self._mapped = {fold(name): column for name, column in columns.items()}

    def is_graded_prompt(self, row: Row) -> bool:
        """A prompt with an intent or ratings is not a test case that still awaits its reply."""
        labelled = not {"intent", "rubrics"}.isdisjoint(map(fold, row))
        return labelled and "response" not in self._mapped and self.lack(row, "prompt") is None

    def lack(self, row: Row, subject: str) -> str | None:
        """Why the row has no reply or prompt at all, as opposed to one with a fault."""
        column = self._mapped.get("prompt" if subject == "prompt" else "response")
        if column is not None and fold(column) not in map(fold, row):
            return f"no column is named {column!r}, which --map asks for (found: {names_in(row)})"
        try:
            self.prompts(row) if subject == "prompt" else self.replies(row)
        except RowError as error:
            return str(error) if isinstance(error, NothingToScore) else None
        return None

"""Finds the samples in a row, under the user's names for its columns."""

from collections.abc import Mapping
from functools import cache, partial

from catscore._errors import RowError
from catscore._fields import FieldReader, NothingToScore, Row
from catscore._mapped import MappedColumns, not_found
from catscore._prompts import prompts_in
from catscore._replies import replies_in, replies_in_table
from catscore._sample import fold


class RowReader:
    def __init__(self, columns: Mapping[str, str]) -> None:
        reader = FieldReader(columns)
        self.replies = partial(replies_in, reader)
        self.table = partial(replies_in_table, reader)
        self.prompts = partial(prompts_in, reader)
        self._mapped = {fold(name): column for name, column in columns.items()}
        self._awaited = cache(partial(MappedColumns, columns))

    def is_graded_prompt(self, row: Row) -> bool:
        """A prompt with an intent or ratings is not a test case that still awaits its reply."""
        labelled = not {"intent", "rubrics"}.isdisjoint(map(fold, row))
        unanswered = "response" not in self._mapped and self._lack_of_text(row, "reply") is not None
        return labelled and unanswered and self._lack_of_text(row, "prompt") is None

    def lack(self, row: Row, subject: str) -> str | None:
        """Why a file cannot be scored yet. Give its rows in turn: a mapped column need be in one only."""
        column = self._awaited(subject).lack(row)
        return self._lack_of_text(row, subject) or column

    def _lack_of_text(self, row: Row, subject: str) -> str | None:
        """Why the row has no reply or prompt at all, as opposed to one with a fault."""
        column = self._mapped.get("prompt" if subject == "prompt" else "response")
        if column is not None and fold(column) not in map(fold, row):
            return not_found(column, row)
        try:
            self.prompts(row) if subject == "prompt" else self.replies(row)
        except RowError as error:
            return str(error) if isinstance(error, NothingToScore) else None
        return None

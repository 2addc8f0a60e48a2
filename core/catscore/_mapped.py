"""Finds a mistyped `--map`, which would otherwise pass for missing context."""

from collections.abc import Mapping

from catscore._fields import Row, names_in
from catscore._layout import PROMPT_FIELDS
from catscore._sample import fold
from catscore._situations import SituationReader

_OF_PROMPTS = {"prompt", *PROMPT_FIELDS}
_OF_BOTH = {"messages", "instruction", "meta"}
# A test set has no replies yet, and a file in which nothing failed has no errors.
_OPTIONAL = {"response", "error"}


class MappedColumns:
    """The mapped columns that one file has yet to show. Only those that a rubric of `subject` reads count."""

    def __init__(self, columns: Mapping[str, str], subject: str) -> None:
        self._situations = SituationReader(columns)
        self._unseen = [column for field, column in columns.items() if _is_needed(fold(field), subject)]

    def lack(self, row: Row) -> str | None:
        """What is still missing after this row. A column may be nested, and in some rows only."""
        if not self._unseen:
            return None
        fields = self._situations.read(row).fields
        names = set(map(fold, fields))
        self._unseen = [column for column in self._unseen if fold(column) not in names]
        return not_found(self._unseen[0], fields) if self._unseen else None


def not_found(column: str, row: Row) -> str:
    return f"no column is named {column!r}, which --map asks for (found: {names_in(row)})"


def _is_needed(field: str, subject: str) -> bool:
    return field in _OF_BOTH or (field not in _OPTIONAL and (field in _OF_PROMPTS) == (subject == "prompt"))

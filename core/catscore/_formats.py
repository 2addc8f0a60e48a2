"""What a plugin says about a file format."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, BinaryIO, Protocol

from attrs import frozen

from catscore._result import ScoredRow
from catscore._summary import Summary

if TYPE_CHECKING:
    from catscore.comparison import Comparison


@frozen
class BadRow:
    """What a reader gives for a row that it cannot parse, so that the row's text is not lost."""

    text: str
    cause: str


def _already_parsed(row: Any) -> Any:
    return row


@frozen(kw_only=True)
class Reader:
    extensions: Sequence[str]
    read: Callable[[BinaryIO], Iterable[tuple[int, Any]]]
    """Yields each row with its line number. Raises `FileError` if the file as a whole is unusable."""
    parse: Callable[[Any], dict[str, Any] | BadRow | None] = _already_parsed
    """Turns what `read` yielded into a row, or None for a blank. Runs in worker processes."""


class Writer(Protocol):
    def add(self, part: Any, /) -> None:
        """Take what `Exporter.prepare` made of the next rows."""

    def finish(self, summary: Summary, /) -> None:
        """Write whatever is left. The file is closed by the caller."""


def _as_dicts(rows: Sequence[ScoredRow]) -> list[dict[str, Any]]:
    return [row.to_dict() for row in rows]


@frozen(kw_only=True)
class Exporter:
    extensions: Sequence[str]
    open: Callable[[BinaryIO], Writer]
    prepare: Callable[[Sequence[ScoredRow]], Any] = _as_dicts
    """Turns some rows into a part that pickles. Runs in worker processes."""
    compare: "Callable[[BinaryIO, Comparison], None] | None" = None
    """Writes a comparison of models, for a format that can show one."""

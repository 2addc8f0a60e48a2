"""A fault of one request fails one row. A fault found before any work stops the command."""

from catscore._errors import CatscoreError, RowError


class ServerError(CatscoreError):
    """The server cannot be used at all. The message says what to do."""


class ChatError(RowError):
    """One request got no usable answer. `status` is the HTTP status, if the server sent one."""

    def __init__(self, message: str, status: int | None = None, retry_after: float = 0) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after

    @property
    def is_transient(self) -> bool:
        """Whether the same request may fare better later. With 200, the answer was garbled."""
        return self.status in (None, 200, 408, 409, 429) or (self.status or 0) >= 500


class Unreachable(ChatError):
    """No connection could be made."""

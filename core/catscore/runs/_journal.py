"""The replies so far, a line each, in a file that is only ever added to."""

import hashlib
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from catscore._errors import FileError
from catscore.chat import Completion

Revisions = Mapping[str, str | None]


class _Entry(msgspec.Struct, omit_defaults=True):
    """A request's key and its reply, or an output's digest and the revisions of its models.

    A key alone withdraws its reply.
    """

    key: str
    reply: Completion | None = None
    revisions: Revisions | None = None


def fingerprint(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, enc_hook=str, order="deterministic")).hexdigest()


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._replies: dict[str, Completion] = {}
        self._outputs: dict[str, Revisions] = {}
        self._is_torn = False
        self._lock = threading.Lock()
        with self._errors(), path.open("a+b") as file:
            file.seek(0)
            for line in file:
                self._is_torn = not line.endswith(b"\n")
                with suppress(ValueError):  # A line cut short by a kill is a reply to ask for again.
                    self._take(msgspec.json.decode(line, type=_Entry))

    def reply(self, key: str) -> Completion | None:
        return self._replies.get(key)

    def add(self, key: str, reply: Completion) -> None:
        self._append(_Entry(key, reply))

    def withdraw(self, key: str) -> None:
        if key in self._replies:
            self._append(_Entry(key))

    def note_output(self, output: Path, revisions: Revisions) -> None:
        self._append(_Entry(self._digest(output), revisions=revisions))

    def can_make_again(self, output: Path, revisions: Revisions) -> bool:
        """Whether the file is as a run wrote it, from replies that would still be reused."""
        then = self._outputs.get(self._digest(output))
        return then is not None and all(revisions.get(model, old) == old for model, old in then.items())

    def _append(self, entry: _Entry) -> None:
        line = msgspec.json.encode(entry) + b"\n"
        with self._lock, self._errors(), self.path.open("ab") as file:
            file.write(b"\n" + line if self._is_torn else line)
            self._is_torn = False
            self._take(entry)

    def _take(self, entry: _Entry) -> None:
        if entry.reply:
            self._replies[entry.key] = entry.reply
        elif entry.revisions is not None:
            self._outputs[entry.key] = entry.revisions
        elif self._replies.pop(entry.key, None):
            self._outputs.clear()  # Any of them may hold that reply.

    def _digest(self, output: Path) -> str:
        with self._errors(), output.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = error.strerror or error
            raise FileError(f"{error.filename or self.path}: cannot keep the replies: {cause}") from error

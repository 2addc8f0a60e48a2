"""The replies so far, a line each, in a file that is only ever added to."""

import hashlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from catscore._errors import FileError
from catscore.chat import Completion


class _Entry(msgspec.Struct, omit_defaults=True):
    """A request's key and its reply, or an output's digest alone. Of two with one key, the later holds."""

    key: str
    reply: Completion | None = None


def fingerprint(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, enc_hook=str, order="deterministic")).hexdigest()


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._entries: dict[str, Completion | None] = {}
        self._is_torn = False
        self._lock = threading.Lock()
        with self._errors(), path.open("a+b") as file:
            file.seek(0)
            for line in file:
                self._is_torn = not line.endswith(b"\n")
                with suppress(ValueError):  # A line cut short by a kill is a reply to ask for again.
                    entry = msgspec.json.decode(line, type=_Entry)
                    self._entries[entry.key] = entry.reply

    def reply(self, key: str) -> Completion | None:
        return self._entries.get(key)

    def add(self, key: str, reply: Completion | None = None) -> None:
        line = msgspec.json.encode(_Entry(key, reply)) + b"\n"
        with self._lock, self._errors(), self.path.open("ab") as file:
            file.write(b"\n" + line if self._is_torn else line)
            self._entries[key], self._is_torn = reply, False

    def withdraw(self, key: str) -> None:
        if self.reply(key):
            self.add(key)

    def note_output(self, output: Path) -> None:
        self.add(self._digest(output))

    def knows_output(self, output: Path) -> bool:
        """Whether the file is as a run wrote it, so that its replies are here too."""
        return self._digest(output) in self._entries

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

"""Holds parts on disk, for the formats whose first lines depend on their last rows."""

import pickle
import tempfile
import weakref
from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Spool(Generic[T]):
    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._parts = 0
        weakref.finalize(self, self._file.close)  # A writer is not told when its job fails.

    def add(self, part: T) -> None:
        pickle.dump(part, self._file, pickle.HIGHEST_PROTOCOL)
        self._parts += 1

    def drain(self) -> Iterator[T]:
        """The parts in order, once."""
        with self._file as file:
            file.seek(0)
            for _ in range(self._parts):
                yield pickle.load(file)

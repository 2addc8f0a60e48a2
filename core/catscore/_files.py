"""Opens inputs and outputs. `-` is standard input or output, in JSON Lines."""

import os
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from catscore._errors import FileError

T = TypeVar("T")
AnyPath = str | os.PathLike[str]


def format_for(path: AnyPath, formats: Mapping[str, T], verb: str) -> T:
    """The reader or exporter that a path's extension picks."""
    extension = ".jsonl" if path == "-" else Path(path).suffix.lower()
    if extension not in formats:
        known = ", ".join(sorted(formats))
        raise FileError(f"{path}: cannot {verb} {extension or 'a file with no extension'}; known: {known}")
    return formats[extension]


def check_outputs(inputs: Sequence[AnyPath], outputs: Sequence[AnyPath]) -> None:
    for index, output in enumerate(outputs):
        if output != "-" and any(_same_file(output, source) for source in inputs):
            raise FileError(f"{output}: an output cannot replace its own input")
        if any(output == other or _same_file(output, other) for other in outputs[:index]):
            raise FileError(f"{output}: is named as an output twice")


@contextmanager
def open_input(path: AnyPath) -> Iterator[BinaryIO]:
    """A `FileError` raised while the file is open gets the file's name."""
    try:
        if path == "-":
            yield sys.stdin.buffer
        else:
            with Path(path).open("rb") as file:
                yield file
    except OSError as error:
        raise FileError(f"{path}: cannot read: {error.strerror or error}") from error
    except FileError as error:
        raise FileError(f"{path}: {error}") from error


@contextmanager
def open_output(path: AnyPath) -> Iterator[BinaryIO]:
    """The file appears, whole, only if the block ends well. Until then an existing one is untouched."""
    if path == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name[:100]}.{os.getpid()}.tmp")
    try:
        if target.exists():
            target.open("ab").close()  # Find out now, not after the work, that Excel has it locked.
        with draft.open("wb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
        draft.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FileError(f"{path}: cannot write: {error.strerror or error}") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _same_file(one: AnyPath, other: AnyPath) -> bool:
    try:
        return os.path.samestat(Path(one).stat(), os.fstat(0) if other == "-" else Path(other).stat())
    except OSError:
        return Path(one).resolve() == Path(other).resolve()

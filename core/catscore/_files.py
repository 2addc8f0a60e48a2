"""Opens inputs and outputs. `-` is standard input or output, in JSON Lines."""

import os
import shutil
import stat
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from catscore._errors import FileError
from catscore._prints import standard_output

T = TypeVar("T")
AnyPath = str | os.PathLike[str]


def name_of(path: AnyPath, stream: str = "<stdin>") -> str:
    """The path for a message. A name that is not valid Unicode could not be written to an output."""
    return stream if path == "-" else os.fspath(path).encode("utf-8", "backslashreplace").decode()


def format_for(path: AnyPath, formats: Mapping[str, T], verb: str) -> T:
    """The reader or exporter that a path's extension picks."""
    extension = ".jsonl" if path == "-" else Path(path).suffix.lower()
    if extension not in formats:
        known = ", ".join(sorted(formats))
        raise FileError(f"{path}: cannot {verb} {extension or 'a file with no extension'}; known: {known}")
    return formats[extension]


def require_input(path: AnyPath) -> None:
    if path != "-":
        with _reading(path):
            Path(path).stat()
            if Path(path).is_dir():
                raise FileError(f"is a folder; name its files, as in {Path(path, '*.jsonl')}")


def check_outputs(inputs: Sequence[AnyPath], outputs: Sequence[AnyPath]) -> None:
    for paths in (inputs, outputs):
        if isinstance(paths, str | os.PathLike):
            raise TypeError(f"give a list of paths, such as [{paths!r}]")
    for index, output in enumerate(outputs):
        if any(_same_file(output, source, 0) for source in inputs):
            raise FileError(f"{name_of(output, '<stdout>')}: an output cannot replace its own input")
        if any(output == other or _same_file(output, other, 1) for other in outputs[:index]):
            raise FileError(f"{name_of(output, '<stdout>')}: is named as an output twice")


@contextmanager
def open_input(path: AnyPath) -> Iterator[BinaryIO]:
    """A `FileError` raised while the file is open gets the file's name."""
    with _reading(path):
        if path == "-":
            yield sys.stdin.buffer
        else:
            with Path(path).open("rb") as file:
                yield file


@contextmanager
def open_output(path: AnyPath) -> Iterator[BinaryIO]:
    """The file appears, whole, only if the block ends well. Until then an existing one is untouched."""
    with writing(path):
        if path == "-":
            yield standard_output()
            standard_output().flush()
            return
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():  # A pipe or a device cannot be replaced.
            with target.open("wb") as file:
                yield file
            return
        if target.exists():
            target.open("ab").close()  # Find out now, not after the work, that Excel has it locked.
        draft = target.with_name(f".{target.name[:50]}.{os.urandom(4).hex()}.tmp")
        file = draft.open("xb")
        try:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.close()
            draft.replace(target)
        finally:
            with suppress(OSError):  # On a full disk this fails again, and would hide the first error.
                file.close()
            with suppress(OSError):
                draft.unlink()


@contextmanager
def writing(path: AnyPath) -> Iterator[None]:
    """Names the output in an error from the system."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        hint = " (is it read-only, or open in another program?)" if isinstance(error, PermissionError) else ""
        cause = error.strerror or error
        raise FileError(f"{name_of(path, '<stdout>')}: cannot write: {cause}{hint}") from error


@contextmanager
def _reading(path: AnyPath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"{name_of(path)}: cannot read: {error.strerror or error}") from error
    except FileError as error:
        raise FileError(f"{name_of(path)}: {error}") from error


def _same_file(output: AnyPath, other: AnyPath, other_stream: int) -> bool:
    """The shell may have tied a file to a standard stream, as in `-o - >> input`."""
    try:
        first = os.fstat(1) if output == "-" else Path(output).stat()
        second = os.fstat(other_stream) if other == "-" else Path(other).stat()
    except OSError:
        return "-" not in (output, other) and os.path.realpath(output) == os.path.realpath(other)
    return stat.S_ISREG(first.st_mode) and os.path.samestat(first, second)

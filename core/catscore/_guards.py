"""Has a third party's reader or exporter fail by name."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, BinaryIO

from attrs import evolve, frozen

from catscore._errors import CatscoreError, PluginError
from catscore._formats import BadRow, Exporter, Reader, Writer
from catscore._origins import Origin
from catscore._summary import Summary


def guard_reader(reader: Reader, origin: Origin) -> Reader:
    return evolve(
        reader, read=partial(_read, origin, reader.read), parse=partial(_parse, origin, reader.parse)
    )


def guard_exporter(exporter: Exporter, origin: Origin) -> Exporter:
    return evolve(
        exporter,
        open=lambda file: _GuardedWriter(origin, _call(origin, exporter.open, file)),
        prepare=partial(_call, origin, exporter.prepare),
        compare=exporter.compare and partial(_call, origin, exporter.compare),
    )


@contextmanager
def _blaming(origin: Origin) -> Iterator[None]:
    try:
        yield
    except (CatscoreError, OSError):  # These are reported with the file's name.
        raise
    except (Exception, SystemExit) as error:
        raise PluginError(f"{origin} failed: {type(error).__name__}: {error}") from error


def _call(origin: Origin, function: Callable[..., Any], *arguments: object) -> Any:
    with _blaming(origin):
        return function(*arguments)


def _read(origin: Origin, read: Callable[[BinaryIO], Any], file: BinaryIO) -> Iterator[tuple[int, Any]]:
    with _blaming(origin):
        for item in read(file):
            if not (isinstance(item, tuple) and len(item) == 2 and isinstance(item[0], int)):
                raise TypeError(f"a reader must yield (line number, row), not {type(item).__name__}")
            yield item


def _parse(origin: Origin, parse: Callable[[Any], Any], item: object) -> Any:
    try:
        return _call(origin, parse, item)
    except (CatscoreError, OSError) as error:
        text = item.decode(errors="backslashreplace") if isinstance(item, bytes) else str(item)
        return BadRow(text, str(error))


@frozen
class _GuardedWriter:
    _origin: Origin
    _writer: Writer

    def add(self, part: Any, /) -> None:
        with _blaming(self._origin):
            self._writer.add(part)

    def finish(self, summary: Summary, /) -> None:
        with _blaming(self._origin):
            self._writer.finish(summary)

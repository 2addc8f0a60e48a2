"""Several outputs of one job, which appear together or not at all."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, BinaryIO

from catscore._files import AnyPath, open_output, writing
from catscore._formats import Exporter
from catscore._summary import Summary


class Output:
    """An exporter's writer, whose errors name its own file."""

    def __init__(self, path: AnyPath, exporter: Exporter, file: BinaryIO) -> None:
        self._path, self._file = path, file
        with writing(path):
            self._writer = exporter.open(file)

    def add(self, part: Any) -> None:
        with writing(self._path):
            self._writer.add(part)

    def finish(self, summary: Summary) -> None:
        with writing(self._path):
            self._writer.finish(summary)
            self._file.flush()  # A full disk must show before any other output replaces its file.


@contextmanager
def open_outputs(paths: Sequence[AnyPath], exporters: Sequence[Exporter]) -> Iterator[list[Output]]:
    with ExitStack() as files:
        yield [
            Output(path, exporter, files.enter_context(open_output(path)))
            for path, exporter in zip(paths, exporters, strict=True)
        ]

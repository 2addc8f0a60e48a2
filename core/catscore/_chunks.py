"""Cuts input files into chunks of rows, and scores them in order, on every core if they are many."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any, Generic, TypeVar

from attrs import frozen

from catscore._files import AnyPath, format_for, open_input
from catscore._formats import Reader
from catscore._result import ScoredRow
from catscore._scorer import Scorer

R = TypeVar("R")

CHUNK_ROWS = 1000
CHUNK_CHARACTERS = 500_000
CHUNKS_WORTH_WORKERS = 12


@frozen
class Chunk:
    file: str
    parse: Callable[[Any], Any]
    items: list[tuple[int, Any]]

    def rows(self) -> Iterator[tuple[int, Any]]:
        """Each row, or `BadRow`, with its line number."""
        for line, item in self.items:
            if (row := self.parse(item)) is not None:
                yield line, row


def read_chunks(
    paths: Sequence[AnyPath], readers: Mapping[str, Reader], most: int = CHUNK_ROWS
) -> Iterator[Chunk]:
    for path, reader in [(path, format_for(path, readers, "read")) for path in paths]:
        with open_input(path) as file:
            items = iter(reader.read(file))
            size = 1
            while batch := list(islice(items, size)):
                yield Chunk("<stdin>" if path == "-" else str(path), reader.parse, batch)
                # Long rows make short chunks.
                size = min(most, 16 * size, 1 + CHUNK_CHARACTERS // len(repr(batch[-1])))


@frozen
class _Task(Generic[R]):
    scorer: Scorer
    digest: Callable[[Chunk, list[ScoredRow]], R]

    def __call__(self, chunk: Chunk) -> R:
        score_row, file = self.scorer.score_row, chunk.file
        return self.digest(chunk, [score_row(row, file, line) for line, row in chunk.rows()])


def score_chunks(
    scorer: Scorer,
    paths: Sequence[AnyPath],
    digest: Callable[[Chunk, list[ScoredRow]], R],
    workers: int | None,
) -> Iterable[R]:
    """What `digest` makes of each scored chunk. It runs in the workers, so it and its value pickle."""
    from catscore._parallel import in_processes, in_threads, usable_cores

    task = _Task(scorer, digest)
    if scorer.concurrency > 1:
        return in_threads(task, read_chunks(paths, scorer.plugins.readers, most=1), scorer.concurrency)
    chunks = read_chunks(paths, scorer.plugins.readers)
    workers = workers or usable_cores()
    head = list(islice(chunks, CHUNKS_WORTH_WORKERS if workers > 1 else 0))
    if len(head) < CHUNKS_WORTH_WORKERS:
        return map(task, chain(head, chunks))
    return in_processes(task, chain(iter(head), chunks), workers)

"""Cuts input files into chunks of rows, and scores them in order, on every core if they are many."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from itertools import chain, compress
from typing import Any, Generic, TypeVar

from attrs import frozen

from catscore._errors import FileError
from catscore._files import AnyPath, format_for, name_of, open_input, require_input
from catscore._formats import BadRow, Reader
from catscore._gc import collector_paused
from catscore._result import ScoredRow
from catscore._rows import RowReader
from catscore._scorer import Scorer

R = TypeVar("R")

# A row weighs its length and a little for its result, so long rows make short chunks.
ROW_WEIGHT = 250
CHUNK_WEIGHT = 500_000
WEIGHT_WORTH_WORKERS = 5_000_000
WEIGHT_HELD_BACK = 10_000_000


@frozen
class Chunk:
    file: str
    parse: Callable[[Any], Any]
    lines: list[int]
    items: list[Any]
    weight: int

    def parsed(self) -> tuple[list[int], list[Any]]:
        """The line numbers and the rows, or `BadRow`s, of the items that are not blank."""
        parse = self.parse
        rows = [parse(item) for item in self.items]
        if None not in rows:
            return self.lines, rows
        filled = [row is not None for row in rows]
        return list(compress(self.lines, filled)), list(compress(rows, filled))

    def rows(self) -> Iterator[tuple[int, Any]]:
        return zip(*self.parsed(), strict=True)


def read_chunks(
    paths: Sequence[AnyPath], readers: Mapping[str, Reader], most: int = CHUNK_WEIGHT
) -> Iterator[Chunk]:
    for path in paths:
        reader, name = format_for(path, readers, "read"), name_of(path)
        with open_input(path) as file:
            lines, items, weight = [], [], 0
            for line, item in reader.read(file):
                lines.append(line)
                items.append(item)
                weight += ROW_WEIGHT + len(item if type(item) is bytes else repr(item))
                if weight >= most:
                    yield Chunk(name, reader.parse, lines, items, weight)
                    lines, items, weight = [], [], 0
            if items:
                yield Chunk(name, reader.parse, lines, items, weight)


def chunks_to_score(scorer: Scorer, paths: Sequence[AnyPath]) -> Iterator[Chunk]:
    """Raises `FileError` for a file in which there is nothing to score."""
    readers = scorer.plugins.readers
    for path in paths:  # A mistyped last name should not wait for the first file.
        require_input(path)
        format_for(path, readers, "read")
    for path in paths:
        chunks = read_chunks([path], readers, 1 if scorer.concurrency > 1 else CHUNK_WEIGHT)
        yield from _with_a_text(chunks, name_of(path), scorer)
        yield from chunks


def score_chunks(
    scorer: Scorer, chunks: Iterable[Chunk], digest: Callable[[Any, list[ScoredRow]], R], workers: int | None
) -> Generator[R, None, None]:
    """What `digest` makes of each scored chunk. It runs in the workers, so it and its value pickle."""
    from catscore._parallel import in_processes, in_threads, usable_cores

    task = _Task(scorer, digest)
    if scorer.concurrency > 1:
        yield from in_threads(task, chunks, scorer.concurrency)
        return
    chunks, workers = iter(chunks), workers or usable_cores()
    head: deque[Chunk] = deque()
    weight = 0
    while workers > 1 and weight < WEIGHT_WORTH_WORKERS and (chunk := next(chunks, None)):
        head.append(chunk)
        weight += chunk.weight
    every = chain((head.popleft() for _ in range(len(head))), chunks)
    if weight < WEIGHT_WORTH_WORKERS:
        yield from map(task, every)
    else:
        yield from in_processes(task, every, workers, lambda chunk: max(1, chunk.weight / CHUNK_WEIGHT))


@frozen
class _Task(Generic[R]):
    scorer: Scorer
    digest: Callable[[Any, list[ScoredRow]], R]

    def __call__(self, chunk: Chunk) -> R:
        with collector_paused() if self.scorer.concurrency == 1 else nullcontext():
            return self.digest(chunk, self.scorer._rows.score(*chunk.parsed(), chunk.file))


def _with_a_text(chunks: Iterator[Chunk], file: str, scorer: Scorer) -> Iterator[Chunk]:
    """The chunks up to the first row that has a text to score, held back while there may be none."""
    reader = RowReader(scorer.settings.columns)
    held: deque[Chunk] = deque()
    weight = 0
    lack = fault = first = None
    for chunk in chunks:
        held.append(chunk)
        weight += chunk.weight
        for line, row in chunk.rows():
            if not isinstance(row, Mapping):
                cause = row.cause if isinstance(row, BadRow) else "a row must be an object"
                fault = fault or f"no row can be read; line {line}: {cause}"
            elif missing := reader.lack(scorer.original(row), scorer.rubric.subject):
                lack, first = missing, first or row
            else:
                yield from held
                return
        while weight > WEIGHT_HELD_BACK:
            weight -= held[0].weight
            yield held.popleft()
    if first and scorer.rubric.subject == "reply" and reader.is_graded_prompt(first):
        error = FileError(f"{file}: holds prompts and no replies; grade them with --rubric intent")
        error.rubric = "intent"
        raise error
    raise FileError(f"{file}: {lack or fault or 'has no rows'}")

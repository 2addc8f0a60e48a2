"""Which group of a summary each reply belongs to."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from catscore._result import ScoredRow
from catscore._sample import fold
from catscore._situations import SituationReader, text_of

NO_VALUE = "(none)"

_unscored = SituationReader({})


def split_by(field: str, rows: Iterable[ScoredRow], file: str) -> dict[str, list[ScoredRow]]:
    """The rows under each value of `field`. A conversation is parted if its turns differ in it."""
    groups = defaultdict(list)
    spellings: dict[str, str] = {}
    for row in rows:
        names = [spellings.setdefault(name.casefold(), name) for name in _groups_of(field, row, file)]
        if len(names) == 1:
            groups[names[0]].append(row)
            continue
        turns = defaultdict(list)
        for name, result in zip(names, row.results, strict=True):
            turns[name].append(result)
        for name, results in turns.items():
            groups[name].append(replace(row, results=results))
    return groups


def with_groups(field: str, row: ScoredRow, file: str) -> ScoredRow:
    return replace(row, groups=_groups_of(field, row, file))


def _groups_of(field: str, row: ScoredRow, file: str) -> list[str]:
    """`file` stands in for a field of that name that the row lacks."""
    samples = [result.sample for result in row.results] or [_unscored.read(row.row)]
    return [text_of(sample, field) or (fold(field) == "file" and file) or NO_VALUE for sample in samples]

"""Which group of a summary each reply belongs to."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from attrs import evolve

from catscore._result import ScoredRow
from catscore._sample import Sample, fold
from catscore._situations import SituationReader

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
            groups[name].append(evolve(row, results=results))
    return groups


def with_groups(field: str, row: ScoredRow, file: str) -> ScoredRow:
    return evolve(row, groups=_groups_of(field, row, file))


def _groups_of(field: str, row: ScoredRow, file: str) -> list[str]:
    """`file` stands in for a field of that name that the row lacks."""
    samples = [result.sample for result in row.results] or [_unscored.read(row.row)]
    return [text_of(sample, field) or (fold(field) == "file" and file) or NO_VALUE for sample in samples]


def text_of(sample: Sample, field: str) -> str:
    """A field's value, or the context of that name that was derived. A blank is an empty text."""
    value = sample.get(field)
    if value is None or value == "":
        derived = (sample.derived or {}).items()
        value = next((source["value"] for name, source in derived if fold(name) == fold(field)), "")
    if isinstance(value, float) and value.is_integer():  # A workbook has no whole numbers.
        value = int(value)
    return unicodedata.normalize("NFC", str(value).strip())

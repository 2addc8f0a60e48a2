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
    """The rows under each value of `field`. `file` stands in for a field of that name that a row lacks."""
    fallback = file if file and fold(field) == "file" else NO_VALUE
    groups = defaultdict(list)
    for row in rows:
        if len(row.results) < 2:
            sample = row.results[0].sample if row.results else _unscored.read(row.row)
            groups[text_of(sample, field) or fallback].append(row)
            continue
        turns = defaultdict(list)  # Each turn of a conversation has its own control block.
        for result in row.results:
            turns[text_of(result.sample, field) or fallback].append(result)
        for name, results in turns.items():
            groups[name].append(evolve(row, results=results))
    return groups


def with_groups(field: str, row: ScoredRow, file: str) -> ScoredRow:
    fallback = file if file and fold(field) == "file" else NO_VALUE
    samples = [result.sample for result in row.results] or [_unscored.read(row.row)]
    return evolve(row, groups=[text_of(sample, field) or fallback for sample in samples])


def text_of(sample: Sample, field: str) -> str:
    """A field's value, or the context of that name that was derived. A blank is an empty text."""
    value = sample.get(field)
    if value is None or value == "":
        derived = (sample.derived or {}).items()
        value = next((source["value"] for name, source in derived if fold(name) == fold(field)), "")
    if isinstance(value, float) and value.is_integer():  # A workbook has no whole numbers.
        value = int(value)
    return unicodedata.normalize("NFC", str(value).strip())

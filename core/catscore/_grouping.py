"""Which group of a summary each reply belongs to."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from attrs import evolve

from catscore._conversation import read_messages, split_control
from catscore._errors import RowError
from catscore._layout import Layout
from catscore._result import ScoredRow
from catscore._rows import RowReader
from catscore._sample import Sample, fold

NO_VALUE = "(none)"

_reader = RowReader({})
_layout = lru_cache(256)(lambda keys: Layout(keys, {}))


def split_by(field: str, rows: Iterable[ScoredRow], file: str) -> dict[str, list[ScoredRow]]:
    """The rows under each value of `field`. `file` stands in for a field of that name that a row lacks."""
    fallback = file if file and fold(field) == "file" else NO_VALUE
    groups = defaultdict(list)
    for row in rows:
        if len(row.results) < 2:
            sample = row.results[0].sample if row.results else unscored_sample(row.row)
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
    samples = [result.sample for result in row.results] or [unscored_sample(row.row)]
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


def unscored_sample(row: Mapping[str, Any]) -> Sample:
    """As much as can be read of a row that failed or was skipped."""
    layout = _layout(tuple(row))
    control, fields, derived = None, row, None
    with suppress(RowError):
        said = [row[key] for key in layout.user_texts]
        if layout.messages:
            said += [content for role, content in read_messages(row[layout.messages]) if role != "assistant"]
        for text in said:
            control = (split_control(text)[0] if isinstance(text, str) else None) or control
    with suppress(RowError):
        fields = _reader.fields(row, control)
        derived = _layout(tuple(fields)).context(fields, user_spoke=False)[1]
    return Sample("", "", fields, derived=derived)

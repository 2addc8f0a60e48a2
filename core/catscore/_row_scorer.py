"""From rows to scored rows. Every way to score rows comes through here."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, cast

from catscore._area import Area
from catscore._context import DIRECT
from catscore._errors import RowError
from catscore._formats import BadRow
from catscore._jury import Jury
from catscore._originals import original, result_fields
from catscore._result import Result, ScoredRow
from catscore._rows import RowReader
from catscore._sample import Sample

_SILENCE = "nobody spoke"

AnyRow = Mapping[str, Any] | BadRow


class RowScorer:
    def __init__(self, jury: Jury, columns: Mapping[str, str], areas: Sequence[Area]) -> None:
        """`areas` are those of every rubric, whose result fields an input may hold."""
        self._jury, self._rubric, self._areas = jury, jury.panel.rubric, areas
        self._reader = RowReader(columns)
        self._reserved = result_fields(self._rubric.name, areas)

    def score(self, lines: Sequence[int], rows: Sequence[AnyRow], file: str = "") -> list[ScoredRow]:
        if samples := self._table_samples(rows):
            rubric = self._rubric
            return [
                ScoredRow(sample.fields, rubric, (outcome,))
                if type(outcome) is Result
                else ScoredRow(sample.fields, rubric, (), _located(str(outcome), file, line))
                for line, sample, outcome in zip(lines, samples, self._jury.score(samples), strict=True)
            ]
        return self._score_any(lines, rows, file)

    def samples(self, row: Mapping[str, Any]) -> list[Sample]:
        """Raises `RowError`."""
        rubric = self._rubric
        samples = self._reader.prompts(row) if rubric.subject == "prompt" else self._reader.replies(row)
        for sample in samples if rubric.needs else ():
            if missing := [DIRECT[name][0] for name in rubric.needs if getattr(sample, name) is None]:
                raise RowError(f"the {rubric.name} rubric needs {', '.join(missing)}")
        return samples

    def original(self, row: Mapping[str, Any]) -> Mapping[str, Any]:
        return original(row, self._areas)

    def _table_samples(self, rows: Sequence[AnyRow]) -> list[Sample] | None:
        """Many files are a table with one reply a row, which is quicker to read by columns."""
        if len(rows) < 2 or self._rubric.subject != "reply" or self._rubric.needs:
            return None
        table = cast("Sequence[dict[str, Any]]", rows)
        if set(map(type, rows)) != {dict} or not self._reserved.isdisjoint(table[0]):
            return None
        has_same_keys = list(chain.from_iterable(table)) == list(table[0]) * len(table)
        return self._reader.table(table) if has_same_keys else None

    def _score_any(self, lines: Sequence[int], rows: Sequence[AnyRow], file: str) -> list[ScoredRow]:
        rubric, read = self._rubric, [self._read(row) for row in rows]
        outcomes = iter(self._jury.score([sample for _, _, samples, _ in read for sample in samples]))
        scored = []
        for line, (row, displaced, samples, fault) in zip(lines, read, strict=True):
            results, error = [], fault
            for _ in samples:
                if isinstance(outcome := next(outcomes), Result):
                    results.append(outcome)
                else:
                    error = error or str(outcome)
            if error:
                scored.append(ScoredRow(row, rubric, (), _located(error, file, line), None, displaced))
            else:
                skipped = None if results else _SILENCE
                scored.append(ScoredRow(row, rubric, tuple(results), None, skipped, displaced))
        return scored

    def _read(self, row: AnyRow) -> tuple[Mapping[str, Any], Sequence[str], Sequence[Sample], str | None]:
        """The original row, its fields that a result would overwrite, and its samples or else its fault."""
        if not isinstance(row, (dict, Mapping)):
            bad = row if isinstance(row, BadRow) else BadRow(repr(row), "a row must be an object")
            return {"raw": bad.text}, (), (), bad.cause
        displaced: Sequence[str] = ()
        if not self._reserved.isdisjoint(row):
            row = self.original(row)
            displaced = [name for name in row if name in self._reserved]
        try:
            return row, displaced, self.samples(row), None
        except RowError as error:
            return row, displaced, (), str(error)


def _located(cause: str, file: str, line: int) -> str:
    return f"{file}, line {line}: {cause}" if file else f"row {line}: {cause}" if line else cause

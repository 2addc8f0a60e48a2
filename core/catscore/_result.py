"""What scoring gives back: a `Result` for each text, and a `ScoredRow` for each input row.

Like `Sample` they are made for every row, so they are `Struct`s: a frozen attrs class is far slower to build.
"""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from attrs import frozen
from msgspec import Struct

from catscore._aggregator import Total
from catscore._cleaning import blank_markup
from catscore._matching import Hit, Runs, word_spans
from catscore._printed import printed
from catscore._rubrics import Rubric
from catscore._sample import Sample
from catscore._verdict import Verdict

RESULT_FIELDS = frozenset(
    {"scoreTotal", "breakdown", "unjudgedCredit", "scoreReasons", "matchedTags", "signature"}
    | {"derived", "turns", "error", "skipped", "original"}
)


@frozen
class Evidence:
    """Words that earned or lost points. `text` is `result.sample.raw[start:end]`."""

    start: int
    end: int
    text: str
    area: str
    points: int
    tag: str


class Result(Struct, frozen=True):
    """One text's score under one rubric."""

    rubric: Rubric
    sample: Sample
    companion: "Result | None"
    """The `basic` result, where the sample has the fields for it."""
    _verdicts: Sequence[Verdict]
    _total: Total
    _hits: Sequence[Sequence[Hit]]
    _runs: Runs

    @property
    def total(self) -> int:
        return self._total.points

    @property
    def breakdown(self) -> dict[str, int | None]:
        """Each area's points, or None where it is unjudged."""
        return dict(self._total.breakdown)

    @property
    def unjudged_credit(self) -> int:
        return self._total.credit

    @property
    def reasons(self) -> list[str]:
        """Lines such as `[Need+20] …`, whose points add up to the total."""
        return [*printed(self._verdicts, self._hits)[0], *self._total.lines]

    @property
    def tags(self) -> list[str]:
        return [tag for verdict in self._verdicts for tag in verdict.tags]

    @property
    def penalties(self) -> list[str]:
        """The tags that cost points."""
        return [tag for verdict in self._verdicts for tag in verdict.penalties]

    @property
    def signature(self) -> str:
        return self.rubric.signature

    @property
    def grade(self) -> str | None:
        return self.rubric.grade(self.total)

    @property
    def details(self) -> dict[str, Any]:
        """The fields that areas add, such as the intent rubric's `rubrics`."""
        findings = (each for verdict in self._verdicts for each in verdict.findings)
        return {key: value for each in findings for key, value in (each.details or {}).items()}

    @property
    def evidence(self) -> list[Evidence]:
        """Where the reasons' words stand in the original text, from left to right."""
        raw = self.sample.raw
        spans = word_spans(blank_markup(raw) if self.rubric.subject == "reply" else raw)
        places: dict[str, list[tuple[int, int]]] = {}
        for start, matches in self._runs.items():
            for match in matches:
                span = spans[start + match.first][0], spans[start + match.last][1]
                places.setdefault(match.hit.identity, []).append(span)
        found = dict.fromkeys(
            Evidence(start, end, raw[start:end], area.name, finding.points, finding.tag)
            for area, verdict, hits in zip(self.rubric.areas, self._verdicts, self._hits, strict=False)
            for finding in verdict.findings
            for position in finding.positions
            for start, end in places[hits[position].identity]
        )
        return sorted(found, key=lambda evidence: (evidence.start, evidence.end))

    def to_dict(self) -> dict[str, Any]:
        """The fields that a JSON Lines output adds to a row."""
        return self._add_to({})

    def _add_to(self, record: dict[str, Any], is_companion: bool = False) -> dict[str, Any]:
        rubric, total = self.rubric, self._total
        reasons, tags = printed(self._verdicts, self._hits)
        reasons += total.lines
        record["scoreTotal"] = total.points
        record["breakdown"] = total.breakdown.copy()
        record["unjudgedCredit"] = total.credit
        record["scoreReasons"] = reasons
        record["matchedTags"] = tags
        record["signature"] = rubric.signature
        if rubric.grades:
            record["grade"] = self.grade
        if rubric.fields:
            record |= self.details
        if self.sample.derived and not is_companion:
            record["derived"] = self.sample.derived
        if self.companion:
            record[self.companion.rubric.name] = self.companion._add_to({}, is_companion=True)
        return record

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and (self.sample, self.to_dict()) == (other.sample, other.to_dict())

    def __hash__(self) -> int:
        return hash((self.sample.raw, self.total))

    def __repr__(self) -> str:
        return f"<Result {self.total}/{self.rubric.scale} {self.breakdown}>"


class ScoredRow(Struct, frozen=True):
    """An input row and what became of it: results, an error, or a reason to skip it."""

    row: Mapping[str, Any]
    """The row as the user wrote it, without the results of any earlier run."""
    rubric: Rubric
    results: Sequence[Result] = ()
    """One for each reply in the row."""
    error: str | None = None
    skipped: str | None = None
    _displaced: Sequence[str] = ()
    groups: Sequence[str] = ()
    """When a summary is grouped: the group of each result, or of the row if it has none."""

    @property
    def result(self) -> Result | None:
        """The row's result. A conversation is as good as its worst reply."""
        results = self.results
        return results[0] if len(results) == 1 else min(results, key=attrgetter("total"), default=None)

    def to_dict(self) -> dict[str, Any]:
        """The row's own fields, then its results: one line of a JSON Lines output."""
        record, results = {**self.row}, self.results
        if len(results) == 1 and not self._displaced:
            return results[0]._add_to(record)
        original = {name: record.pop(name) for name in self._displaced}
        if worst := self.result:
            worst._add_to(record)
            if len(results) > 1:
                record["turns"] = [{"response": turn.sample.raw} | turn.to_dict() for turn in results]
        else:
            record |= {"error": self.error} if self.error else {"skipped": self.skipped}
            record["signature"] = self.rubric.signature
        if original:
            record["original"] = original
        return record

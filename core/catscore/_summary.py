"""Counts rows and sorts them into groups, in memory that does not grow with their number."""

from collections.abc import Iterable, Sequence
from itertools import chain, compress, islice
from typing import Any

from catscore._errors import SettingsError
from catscore._figures import Figures
from catscore._grouping import NO_VALUE, split_by
from catscore._result import Result, ScoredRow
from catscore._rubrics import Rubric
from catscore._statistics.clusters import checksums

ERRORS_KEPT = 5
MAX_GROUPS = 200
EXACT_REPLIES = 100_000
EXACT_REPLIES_IN_GROUP = 10_000

_ROWS_AT_A_TIME = 1000


class Summary(Figures):
    """`rows`, `skipped` and `failed` count rows. All else counts replies, of which a row may have several."""

    def __init__(self, rubric: Rubric, by: str | None = None, *, exact_up_to: int = EXACT_REPLIES) -> None:
        super().__init__(rubric, exact_up_to)
        self.by = by
        self.rows = self.skipped = self.failed = 0
        self.errors: list[str] = []
        """The first few."""
        self.groups: dict[str, Summary] = {}
        """One for each value of `by`, in the order and the letter case in which they first appeared."""
        self.companion: Summary | None = None
        """The `basic` summary, whose rows are the replies that have the fields for it."""
        self._spellings: dict[str, str] = {}
        self._exact_up_to = exact_up_to

    def add(self, rows: Iterable[ScoredRow], file: str = "") -> None:
        """Count `rows`. `file` is their group under `by="file"`."""
        rows = iter(rows)
        while some := list(islice(rows, _ROWS_AT_A_TIME)):
            unscored = [row for row in some if not row.results]
            errors = [row.error for row in unscored if row.error]
            self._count_rows(len(some), len(unscored) - len(errors), len(errors), errors)
            self._count_replies([result for row in some for result in row.results])
            if self.by:
                for name, members in split_by(self.by, some, file).items():
                    self._group(name).add(members)

    def merge(self, other: "Summary") -> None:
        """Count the rows of `other`, as if they had been added here."""
        self._count_rows(other.rows, other.skipped, other.failed, other.errors)
        self._tally.merge(other._tally)
        if other.companion:
            self._companion(other.companion.rubric).merge(other.companion)
        for name, group in other.groups.items():
            self._group(name).merge(group)

    def require_groups(self) -> None:
        """After the last row: a field that no row had is most likely misspelled."""
        if list(self.groups) == [NO_VALUE]:
            raise SettingsError(f"cannot group by {self.by!r}: no row has a value for that field")

    def to_dict(self) -> dict[str, Any]:
        counts = {"rows": self.rows, "skipped": self.skipped, "failed": self.failed, "errors": [*self.errors]}
        record = counts | super().to_dict()
        if self.companion:
            record[self.companion.rubric.name] = self.companion.to_dict()
        if self.by:
            record["by"] = self.by
            record["groups"] = {name: group.to_dict() for name, group in self.groups.items()}
        return record

    def _count_rows(self, rows: int, skipped: int, failed: int, errors: list[str]) -> None:
        self.rows += rows
        self.skipped += skipped
        self.failed += failed
        self.errors += errors[: ERRORS_KEPT - len(self.errors)]

    def _count_replies(self, results: Sequence[Result]) -> None:
        replies = checksums([result.sample.text for result in results])
        self._tally.add(results, replies)
        if seconds := [result.companion for result in results if result.companion]:
            companion = self._companion(seconds[0].rubric)
            companion.rows += len(seconds)
            companion._tally.add(seconds, list(compress(replies, [result.companion for result in results])))

    def _companion(self, rubric: Rubric) -> "Summary":
        self.companion = self.companion or Summary(rubric, exact_up_to=self._exact_up_to)
        return self.companion

    def _group(self, name: str) -> "Summary":
        name = self._spellings.setdefault(name.casefold(), name)
        if name not in self.groups:
            if len(self.groups) == MAX_GROUPS:
                raise SettingsError(f"cannot group by {self.by!r}: it has more than {MAX_GROUPS} values")
            self.groups[name] = Summary(self.rubric, exact_up_to=EXACT_REPLIES_IN_GROUP)
        return self.groups[name]


def summarize(rows: Iterable[ScoredRow], by: str | None = None) -> Summary:
    """The summary of what `Scorer.score_rows` yields."""
    rows = iter(rows)
    first = list(islice(rows, 1))
    summary = Summary(first[0].rubric if first else Rubric("cat-likeness"), by)
    summary.add(chain(first, rows))
    summary.require_groups()
    return summary

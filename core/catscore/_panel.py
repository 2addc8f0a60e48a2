"""A rubric's areas, bound once and ready to judge samples."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from attrs import evolve

from catscore._aggregator import Total, add_up, empty_reply
from catscore._errors import RowError
from catscore._matching import Hit, Runs
from catscore._memo import memoized
from catscore._result import Result
from catscore._rubrics import Rubric
from catscore._sample import Sample
from catscore._seat import Seat
from catscore._tuning import TunedArea, signature
from catscore._verdict import FAILED, Standing, Verdict

TOTALS = 8000


class Panel:
    def __init__(self, rubric: Rubric, areas: Sequence[TunedArea]) -> None:
        infos = tuple(tuned.info for tuned in areas)
        fields = tuple(name for tuned in areas for name in tuned.area.fields)
        self.rubric = evolve(rubric, areas=infos, fields=fields, signature=signature(rubric.name, areas))
        self.areas = areas
        self._seats = [Seat(place, tuned) for place, tuned in enumerate(areas)]
        self._total = memoized(self._add_up, TOTALS)

    def results(
        self,
        samples: Sequence[Sample],
        hits: Sequence[Sequence[tuple[Hit, ...]]],
        runs: Sequence[Runs],
        companions: Iterable[Result | None],
    ) -> list[Result | RowError]:
        """`hits` has each sample's hits by area."""
        by_area = zip(*hits, strict=True)
        columns = [seat.verdicts(samples, own) for seat, own in zip(self._seats, by_area, strict=False)]
        standings = zip(*[map(attrgetter("standing"), column) for column in columns], strict=True)
        rubric = self.rubric
        return [
            Result(rubric, sample, companion, verdicts, total, own, found)
            if total is not None and sample.text
            else self._failed_or_empty(sample, verdicts, total, companion)
            for sample, verdicts, total, own, found, companion in zip(
                samples,
                zip(*columns, strict=True),
                map(self._total, standings),
                hits,
                runs,
                companions,
                strict=False,
            )
        ]

    def _add_up(self, standings: tuple[Standing, ...]) -> Total | None:
        return None if FAILED in standings else add_up(self.rubric, standings)

    def _failed_or_empty(
        self, sample: Sample, verdicts: Sequence[Verdict], total: Total | None, companion: Result | None
    ) -> Result | RowError:
        """An area failed, or there is no text."""
        if total is None:
            return next(verdict.error for verdict in verdicts if verdict.error)
        if self.rubric.subject == "reply":
            verdicts, total = empty_reply(self.rubric, verdicts)
        return Result(self.rubric, sample, companion, verdicts, total, [()] * len(verdicts), {})

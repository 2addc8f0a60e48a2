"""A rubric's areas, bound once and ready to judge samples."""

from collections.abc import Sequence

from attrs import evolve

from catscore._aggregator import Total, add_up, empty_reply
from catscore._errors import RowError
from catscore._matching import Hit
from catscore._rubrics import Rubric
from catscore._sample import Sample
from catscore._seat import CACHE_SIZE, Seat
from catscore._tuning import TunedArea, signature
from catscore._verdict import Standing, Verdict


class Panel:
    def __init__(self, rubric: Rubric, areas: Sequence[TunedArea]) -> None:
        infos = tuple(tuned.info for tuned in areas)
        fields = tuple(name for tuned in areas for name in tuned.area.fields)
        self.rubric = evolve(rubric, areas=infos, fields=fields, signature=signature(rubric.name, areas))
        self.areas = areas
        self._seats = list(map(Seat, areas))
        self._totals: dict[tuple[Standing, ...], Total] = {}

    def judge(
        self, samples: Sequence[Sample], hits: Sequence[Sequence[tuple[Hit, ...]]]
    ) -> list[tuple[Sequence[Verdict], Total] | RowError]:
        """For each sample, its verdicts and their total. `hits` has each sample's hits by area."""
        columns = [
            [seat.verdict(sample, by_area[place]) for sample, by_area in zip(samples, hits, strict=True)]
            for place, seat in enumerate(self._seats)
        ]
        standings = zip(*[[verdict.standing for verdict in column] for column in columns], strict=True)
        return [
            (verdicts, total)
            if (total := self._totals.get(key)) and sample.text
            else self._add_up(sample, verdicts, key)
            for sample, verdicts, key in zip(samples, zip(*columns, strict=True), standings, strict=True)
        ]

    def _add_up(
        self, sample: Sample, verdicts: Sequence[Verdict], standings: tuple[Standing, ...]
    ) -> tuple[Sequence[Verdict], Total] | RowError:
        for verdict in verdicts:
            if verdict.error:
                return verdict.error
        if not sample.text and self.rubric.subject == "reply":
            return empty_reply(self.rubric, verdicts)
        if len(self._totals) >= CACHE_SIZE:
            self._totals.clear()
        total = self._totals[standings] = add_up(self.rubric, standings)
        return verdicts, total

"""A rubric's areas, bound once and ready to judge samples."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

from attrs import evolve

from catscore._aggregator import UNJUDGED, Total, Verdict, add_up, empty_reply, settle
from catscore._area import CannotJudge, Reason
from catscore._errors import AreaError, CatscoreError
from catscore._matching import Hit, Hits
from catscore._rubrics import Rubric
from catscore._sample import Sample
from catscore._tuning import TunedArea, signature

CACHE_SIZE = 8192

Judge = Callable[[Sample, tuple[Hit, ...]], Verdict]


class Panel:
    def __init__(self, rubric: Rubric, areas: Sequence[TunedArea]) -> None:
        infos = tuple(tuned.info for tuned in areas)
        self.rubric = evolve(rubric, areas=infos, signature=signature(rubric.name, areas))
        self.areas = areas
        self._judges = [_bind(tuned) for tuned in areas]
        self._add_up = lru_cache(CACHE_SIZE)(partial(add_up, self.rubric))

    def missing(self, sample: Sample) -> list[str]:
        """What the rubric needs and the sample lacks."""
        return [name for name in self.rubric.needs if getattr(sample, name) is None]

    def judge(self, sample: Sample, hits: Sequence[tuple[Hit, ...]]) -> tuple[list[Verdict], Total]:
        verdicts = [judge(sample, own) for judge, own in zip(self._judges, hits, strict=False)]
        if not sample.text and self.rubric.subject == "reply":
            return empty_reply(self.rubric, verdicts)
        points, situated, *_ = zip(*verdicts, strict=True)
        return verdicts, self._add_up(points, situated)


def _bind(tuned: TunedArea) -> Judge:
    area, info = tuned.area, tuned.info

    def verdict(context: Any, hits: tuple[Hit, ...]) -> Verdict:
        try:
            reasons = tuple(area.judge(context, Hits(hits)))
        except CannotJudge:
            return UNJUDGED
        for reason in reasons:
            if type(reason) is not Reason or type(reason.points) is not int:
                raise TypeError(f"a judge must yield Reason objects with whole points, not {reason!r}")
            if reason.details and not reason.details.keys() <= set(area.fields):
                raise TypeError(f"details {list(reason.details)} are not all declared in Area.fields")
        return settle(info, reasons, area.situational and context is not None)

    cached = lru_cache(CACHE_SIZE, typed=True)(verdict)

    def judge(sample: Sample, hits: tuple[Hit, ...]) -> Verdict:
        try:
            if area.context is None:
                return verdict(sample, hits)
            context = area.context(sample)
            try:
                return cached(context, hits)
            except TypeError:  # A row may hold a list where the area expects a word.
                return verdict(context, hits)
        except CatscoreError:
            raise
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise AreaError(f"area {area.name} ({tuned.origin}) failed: {cause}") from error

    return judge

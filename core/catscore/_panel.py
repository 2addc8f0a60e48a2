"""A rubric's areas, bound once and ready to judge samples."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import repeat
from operator import attrgetter, call
from typing import Any

import msgspec
from attrs import evolve

from catscore._aggregator import Total, add_up, empty_reply
from catscore._area import Area, CannotJudge, Reason
from catscore._errors import AreaError, CatscoreError
from catscore._matching import Hit, Hits, WordlessHit
from catscore._rubrics import Rubric
from catscore._sample import Sample
from catscore._tuning import TunedArea, signature
from catscore._verdict import UNJUDGED, Verdict, settle

CACHE_SIZE = 4096

_standing = attrgetter("standing")


class Seat:
    """Asks one area for its verdict, and holds it to the hook spec."""

    def __init__(self, tuned: TunedArea) -> None:
        self._tuned, self._area, self._info = tuned, tuned.area, tuned.info
        self._nothing = settle(self._info, (), (), self._area.situational)
        self.context: Callable[[Sample], Any] = self._area.context or _whole_sample
        self.verdict = lru_cache(CACHE_SIZE, typed=True)(self._wordless) if self._area.context else self._ask

    def carefully(self, sample: Sample, hits: tuple[Hit, ...]) -> Verdict:
        """`verdict` with no cache, and with any fault laid at this area's door."""
        try:
            return (self._wordless if self._area.context else self._ask)(self.context(sample), hits)
        except CannotJudge:
            return UNJUDGED
        except CatscoreError:
            raise
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error}"
            raise AreaError(f"area {self._area.name} ({self._tuned.origin}) failed: {cause}") from error

    def _wordless(self, context: Any, hits: tuple[Hit, ...]) -> Verdict:
        return self._ask(context, tuple([WordlessHit(hit.concept, hit.stance) for hit in hits]))

    def _ask(self, context: Any, hits: tuple[Hit, ...]) -> Verdict:
        area = self._area
        try:
            reasons = [*area.judge(context, Hits(hits))]
        except CannotJudge:
            return UNJUDGED
        if not reasons and context is not None:
            return self._nothing
        for reason in reasons:
            _check(reason, area)
        return settle(self._info, reasons, hits, area.situational and context is not None)


class Panel:
    def __init__(self, rubric: Rubric, areas: Sequence[TunedArea]) -> None:
        infos = tuple(tuned.info for tuned in areas)
        fields = tuple(name for tuned in areas for name in tuned.area.fields)
        self.rubric = evolve(rubric, areas=infos, fields=fields, signature=signature(rubric.name, areas))
        self.areas = areas
        self._seats = [Seat(tuned) for tuned in areas]
        self._contexts = [seat.context for seat in self._seats]
        self._verdicts = [seat.verdict for seat in self._seats]
        self._add_up = lru_cache(2 * CACHE_SIZE)(partial(add_up, self.rubric))

    def judge(self, sample: Sample, hits: Sequence[tuple[Hit, ...]]) -> tuple[list[Verdict], Total]:
        try:
            verdicts = list(map(call, self._verdicts, map(call, self._contexts, repeat(sample)), hits))
        except CatscoreError:
            raise
        except (Exception, SystemExit):  # An area crashed, or its context cannot be a cache key.
            verdicts = []
        if len(verdicts) < len(self._seats):  # `map` takes an area's StopIteration for its own end.
            verdicts = [seat.carefully(sample, own) for seat, own in zip(self._seats, hits, strict=False)]
        if not sample.text and self.rubric.subject == "reply":
            return empty_reply(self.rubric, verdicts)
        return verdicts, self._add_up(*map(_standing, verdicts))


def _check(reason: Reason, area: Area) -> None:
    """Better to fail this row, with the area's name, than the whole output later."""
    if type(reason) is not Reason or type(reason.points) is not int:
        raise TypeError(f"a judge must yield Reason objects with whole points, not {reason!r}")
    if not (isinstance(reason.tag, str) and isinstance(reason.message, str)):
        raise TypeError(f"a reason's tag and message must be text: {reason!r}")
    if type(reason.evidence) is not Hits:
        raise TypeError(f"a reason's evidence must be Hits, not {reason.evidence!r}")
    if reason.details:
        if not reason.details.keys() <= set(area.fields):
            raise TypeError(f"details {list(reason.details)} are not all declared in Area.fields")
        msgspec.json.encode(reason.details)


def _whole_sample(sample: Sample) -> Sample:
    return sample

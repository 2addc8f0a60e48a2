"""Asks one area for its verdicts, holds it to the hook spec, and caches what can be cached."""

from collections.abc import Sequence
from contextlib import suppress
from types import NoneType
from typing import Any

import msgspec

from catscore._area import Area, CannotJudge, Reason, no_context
from catscore._errors import AreaError, CatscoreError, RowError
from catscore._matching import Hit, Hits, wordless
from catscore._memo import memoized
from catscore._sample import Sample
from catscore._tuning import TunedArea
from catscore._verdict import FAILED, UNJUDGED, Finding, Verdict, findings_of, settle

CACHE_SIZE = 6000

# A context, its type (which tells True from 1), and the hits.
Case = tuple[Any, type, tuple[Hit, ...]]


class Seat:
    def __init__(self, place: int, tuned: TunedArea) -> None:
        self._area, self._info, self._origin = tuned.area, tuned.info, tuned.origin
        self._place = place
        self._no_reasons = settle(self._info, place, (), self._area.situational)
        self._cached = memoized(self._ask_without_words, CACHE_SIZE)
        self._cached_by_hits = memoized(self._ask_without_context, CACHE_SIZE)
        # Many cases lead to one verdict, and few objects are faster to read.
        is_shared = self._area.context and not self._area.fields
        self._settled = memoized(self._settle, CACHE_SIZE) if is_shared else self._settle

    def verdicts(self, samples: Sequence[Sample], hits: Sequence[tuple[Hit, ...]]) -> list[Verdict]:
        """A fault that concerns one sample alone is returned, in `Verdict.error`."""
        pick, judge = self._area.context, self._area.judge
        if pick and len(samples) > 1:
            with suppress(Exception, SystemExit):  # Taking them one by one will show whose fault it was.
                if pick is no_context:
                    return list(map(self._cached_by_hits, hits))
                contexts = list(map(pick, samples))
                return list(map(self._cached, zip(contexts, map(type, contexts), hits, strict=True)))
        verdicts = []
        for sample, own in zip(samples, hits, strict=True):
            try:
                if pick:
                    verdict = self._look_up(pick(sample), own)
                elif reasons := [*judge(sample, Hits(own))]:
                    verdict = self._verdict_of(reasons, own, has_context=True)
                else:
                    verdict = self._no_reasons
            except (Exception, SystemExit) as error:
                verdict = self._failure(error)
            verdicts.append(verdict)
        return verdicts

    def _look_up(self, context: Any, hits: tuple[Hit, ...]) -> Verdict:
        case = context, type(context), hits
        try:
            hash(context)
        except TypeError:  # A row may hold a list where the area expects a word.
            return self._ask_without_words(case)
        return self._cached(case)

    def _ask_without_context(self, hits: tuple[Hit, ...]) -> Verdict:
        return self._cached((None, NoneType, hits))

    def _ask_without_words(self, case: Case) -> Verdict:
        context, hits = case[0], wordless(case[2])
        try:
            return self._verdict_of([*self._area.judge(context, hits)], hits, context is not None)
        except CannotJudge:
            return UNJUDGED

    def _verdict_of(self, reasons: Sequence[Reason], hits: Sequence[Hit], has_context: bool) -> Verdict:
        for reason in reasons:
            _check(reason, self._area)
        return self._settled((findings_of(reasons, hits), has_context))

    def _failure(self, error: BaseException) -> Verdict:
        if isinstance(error, CannotJudge):
            return UNJUDGED
        if isinstance(error, RowError):
            return Verdict(FAILED, error=error)
        if isinstance(error, CatscoreError):
            raise error
        cause = f"{type(error).__name__}: {error}"
        failure = AreaError(f"area {self._area.name} ({self._origin}) failed: {cause}")
        failure.__cause__ = error
        return Verdict(FAILED, error=failure)

    def _settle(self, key: tuple[tuple[Finding, ...], bool]) -> Verdict:
        findings, has_context = key
        return settle(self._info, self._place, findings, self._area.situational and has_context)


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

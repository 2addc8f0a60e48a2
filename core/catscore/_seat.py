"""Asks one area for its verdicts, holds it to the hook spec, and caches what can be cached."""

from collections.abc import Sequence
from types import NoneType
from typing import Any, TypeVar

import msgspec

from catscore._area import Area, CannotJudge, Reason, no_context
from catscore._errors import AreaError, CatscoreError, RowError
from catscore._matching import Hit, Hits, wordless
from catscore._memo import memoized
from catscore._sample import Sample
from catscore._tuning import TunedArea
from catscore._verdict import FAILED, UNJUDGED, Finding, Verdict, findings_of, settle

CACHE_SIZE = 6000

T = TypeVar("T")

# A context, its type (which tells True from 1), and the hits.
Case = tuple[Any, type, tuple[Hit, ...]]


class Seat:
    def __init__(self, place: int, tuned: TunedArea) -> None:
        self._area, self._info, self._origin = tuned.area, tuned.info, tuned.origin
        self._place = place
        self._no_reasons = settle(self._info, place, (), self._area.situational)
        self._cached = memoized(self._ask_without_words, CACHE_SIZE, lambda case: case[1] is not Verdict)
        self._cached_by_hits = memoized(self._ask_without_context, CACHE_SIZE)
        # Many cases lead to one verdict, and few objects are faster to read.
        is_shared = self._area.context and not self._area.fields
        self._settled = memoized(self._settle, CACHE_SIZE) if is_shared else self._settle

    def verdicts(self, samples: Sequence[Sample], hits: Sequence[tuple[Hit, ...]]) -> list[Verdict]:
        """A fault that concerns one sample alone is returned, in `Verdict.error`."""
        pick, count = self._area.context, len(samples)
        if pick is None:
            return self._collect(map(self._ask, samples, hits), count)
        if pick is no_context:
            return self._collect(map(self._cached_by_hits, hits), count)
        contexts = self._collect(map(pick, samples), count)
        ask = self._cached if _is_hashable(tuple(contexts)) else self._ask_any_context
        return self._collect(map(ask, zip(contexts, map(type, contexts), hits, strict=True)), count)

    def _collect(self, outcomes: "map[T]", count: int) -> list[T | Verdict]:
        """A `map` goes on after an exception, so each sample is tried once and fails alone."""
        collected: list[T | Verdict] = []
        while len(collected) < count:
            try:
                collected.extend(outcomes)
                if len(collected) < count:  # The area raised this, which passes for the end.
                    raise StopIteration
            except (Exception, SystemExit) as error:
                collected.append(self._failure(error))
        return collected

    def _ask(self, sample: Sample, hits: tuple[Hit, ...]) -> Verdict:
        reasons = [*self._area.judge(sample, Hits(hits))]
        return self._verdict_of(reasons, hits, has_context=True) if reasons else self._no_reasons

    def _ask_any_context(self, case: Case) -> Verdict:
        """A row may hold a list where the area expects a word."""
        return self._cached(case) if _is_hashable(case) else self._ask_without_words(case)

    def _ask_without_context(self, hits: tuple[Hit, ...]) -> Verdict:
        return self._ask_without_words((None, NoneType, hits))

    def _ask_without_words(self, case: Case) -> Verdict:
        context, hits = case[0], wordless(case[2])
        if type(context) is Verdict:  # Picking the context failed.
            return context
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


def _is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True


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

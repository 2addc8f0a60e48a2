"""Asks one area for its verdicts, holds it to the hook spec, and caches what can be cached."""

from collections.abc import Sequence
from typing import Any

import msgspec

from catscore._area import Area, CannotJudge, Reason
from catscore._errors import AreaError, CatscoreError, RowError
from catscore._matching import Hit, Hits, WordlessHit
from catscore._sample import Sample
from catscore._tuning import TunedArea
from catscore._verdict import FAILED, UNJUDGED, Verdict, settle

CACHE_SIZE = 10_000


class Seat:
    def __init__(self, tuned: TunedArea) -> None:
        self._area, self._info, self._origin = tuned.area, tuned.info, tuned.origin
        self._context = tuned.area.context
        self._no_reasons = settle(self._info, (), (), self._area.situational)
        self._verdicts: dict[object, Verdict] = {}
        self._distinct: dict[object, Verdict] = {}

    def verdict(self, sample: Sample, hits: tuple[Hit, ...]) -> Verdict:
        """A fault that concerns this sample alone is returned, in `Verdict.error`."""
        try:
            if self._context is None:
                return self._ask(sample, hits)
            context = self._context(sample)
            key = context, type(context), hits  # The type tells True from 1.
            try:
                return self._verdicts[key]
            except KeyError:
                pass
            except TypeError:  # A row may hold a list where the area expects a word.
                return self._ask_without_words(context, hits)
            return self._remember(key, self._ask_without_words(context, hits))
        except CannotJudge:
            return UNJUDGED
        except RowError as error:
            return Verdict(FAILED, error=error)
        except CatscoreError:
            raise
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error}"
            failure = AreaError(f"area {self._area.name} ({self._origin}) failed: {cause}")
            failure.__cause__ = error
            return Verdict(FAILED, error=failure)

    def _ask(self, context: Any, hits: Sequence[Hit]) -> Verdict:
        area = self._area
        reasons = [*area.judge(context, Hits(hits))]
        if not reasons and context is not None:
            return self._no_reasons
        for reason in reasons:
            _check(reason, area)
        return settle(self._info, reasons, hits, area.situational and context is not None)

    def _ask_without_words(self, context: Any, hits: tuple[Hit, ...]) -> Verdict:
        try:
            return self._ask(context, [WordlessHit(hit.concept, hit.stance) for hit in hits])
        except CannotJudge:
            return UNJUDGED

    def _remember(self, key: object, verdict: Verdict) -> Verdict:
        if len(self._verdicts) >= CACHE_SIZE:
            self._verdicts.clear()
            self._distinct.clear()
        if not self._area.fields:  # Many keys lead to one verdict, and few objects are faster to read.
            verdict = self._distinct.setdefault(verdict.content(), verdict)
        self._verdicts[key] = verdict
        return verdict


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

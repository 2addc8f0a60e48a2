"""Each model's own figures. Every case counts once, however often it was repeated."""

from collections.abc import Sequence
from statistics import fmean, median

from attrs import frozen

from catscore._statistics.estimates import Interval, mean_of
from catscore.comparison._cases import Case, means_by_key


@frozen(kw_only=True)
class Standing:
    name: str
    mean: float | None
    interval: Interval | None
    cases: int
    """Those with a score."""
    replies: int
    failed: int
    """Rows, so a failed repeat of a case that has a score counts too."""
    truncated: int
    area_means: dict[str, float | None]
    companion_mean: float | None
    """Under the `basic` rubric, over the cases that have the fields for it."""
    latency: float | None
    """The median, in seconds."""


def standing_of(name: str, cases: Sequence[Case], areas: Sequence[str], scale: int) -> Standing:
    answers = [case.answers[name] for case in cases if name in case.answers]
    means = [answer.mean for answer in answers if answer.mean is not None]
    replies = [reply for answer in answers for reply in answer.replies]
    latencies = [reply.latency for reply in replies if reply.latency is not None]
    companions = [
        fmean(totals)
        for answer in answers
        if (
            totals := [reply.companion_total for reply in answer.replies if reply.companion_total is not None]
        )
    ]
    area_means = means_by_key(answer.area_means for answer in answers)
    return Standing(
        name=name,
        mean=fmean(means) if means else None,
        interval=mean_of(means).interval(0, scale) if means else None,
        cases=len(means),
        replies=len(replies),
        failed=sum(len(answer.errors) for answer in answers),
        truncated=sum(reply.truncated for reply in replies),
        area_means={area: area_means.get(area) for area in areas},
        companion_mean=fmean(companions) if companions else None,
        latency=median(latencies) if latencies else None,
    )

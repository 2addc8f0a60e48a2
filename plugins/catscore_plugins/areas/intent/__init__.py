"""IntentRubric: three raters that feed one piece of arithmetic."""

import hashlib
from collections.abc import Callable, Iterator
from pathlib import Path

from catscore import Area, Hits, Reason, Sample, Settings, hookimpl
from catscore_plugins.areas.intent.arithmetic import read_base_weight
from catscore_plugins.areas.intent.ratings import Assessment, read_ratings
from catscore_plugins.areas.intent.report import FIELDS, reasons
from catscore_plugins.areas.intent.submission import Submission

NAME = "IntentRubric"
REVISION = 1
"""Raise it when the code would rate a prompt differently. Data files sign themselves."""

_FOLDER = Path(__file__).parent


@hookimpl
def catscore_area(settings: Settings) -> Area:
    base_weight = read_base_weight(settings.options(NAME), settings.source)
    assess: Callable[[Sample], Assessment] = _without_judge
    if settings.judge:
        from catscore_plugins.areas.intent.judge import Judge

        assess = Judge(settings.judge, settings.server).assess

    def judge(sample: Sample, hits: Hits) -> Iterator[Reason]:
        return reasons(assess(sample), base_weight)

    return Area(
        name=NAME,
        description="How good is a prompt to a coding assistant, for what it sets out to do?",
        rubric="intent",
        order=100,
        max=100,
        version=_version(settings.judge),
        fields=FIELDS,
        options=("base_weight",),
        concurrency=settings.server.concurrency if settings.judge else 1,
        judge=judge,
    )


def _without_judge(sample: Sample) -> Assessment:
    from catscore_plugins.areas.intent import offline  # Commands that score replies never pay for it.

    submission = Submission.of(sample)
    if supplied := read_ratings(sample.get("rubrics")):
        return Assessment(submission.intent or offline.detect_intent(submission), supplied, "supplied")
    return offline.assess(submission)


def _version(judge: str | None) -> str:
    digest = hashlib.sha256()
    for path in sorted((_FOLDER / ("judge" if judge else "offline") / "data").iterdir()):
        digest.update(path.read_bytes())
    return f"{REVISION}+{judge or 'rules'}.{digest.hexdigest()[:8]}"

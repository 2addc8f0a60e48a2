"""IntentRubric: three raters that feed one piece of arithmetic.

Every command imports this module, so the rest of the package waits until a prompt is graded.
"""

import zlib
from pathlib import Path

from catscore import Area, Settings, SettingsError, hookimpl
from catscore_plugins._deferred import deferred

NAME = "IntentRubric"
REVISION = 2
"""Raise it when the code would rate a prompt differently. Data files sign themselves."""
FIELDS = ("score", "intent", "rater", "rubrics", "final_reasoning")
BASE_WEIGHT = 0.85


@hookimpl
def catscore_area(settings: Settings) -> Area:
    base_weight = _base_weight(settings)
    if settings.judge:
        from catscore_plugins.areas.intent.judge import Judge

        assess = Judge(settings.judge, settings.server).assess
    else:
        assess = deferred("areas.intent.offline:assess")
    reasons = deferred("areas.intent.report:reasons", base_weight=base_weight)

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
        judge=lambda sample, hits: reasons(assess(sample)),
    )


def _base_weight(settings: Settings) -> float:
    weight = settings.options(NAME).get("base_weight", BASE_WEIGHT)
    if isinstance(weight, bool) or not isinstance(weight, int | float) or not 0 <= weight <= 1:
        raise SettingsError(f"{settings.source}: base_weight is {weight!r}, but must be a number from 0 to 1")
    return weight


def _version(judge: str | None) -> str:
    checksum = 0
    for path in sorted((Path(__file__).parent / ("judge" if judge else "offline") / "data").iterdir()):
        checksum = zlib.crc32(path.read_bytes(), checksum)
    return f"{REVISION}+{judge or 'rules'}.{checksum:08x}"

from collections.abc import Iterator

from catscore import Area, Hits, Reason, RowError, Sample, hookimpl
from catscore_plugins.areas.intent.arithmetic import REQUIRED, points


def judge(sample: Sample, hits: Hits) -> Iterator[Reason]:
    intent, ratings = sample.get("intent"), sample.get("rubrics")
    if intent not in REQUIRED or not ratings:
        raise RowError(f"needs rubrics, and an intent among {', '.join(REQUIRED)}")
    base, total = points(intent, ratings)
    yield Reason(
        base, intent, "필수 항목 평균", details={"score": total, "intent": intent, "rater": "supplied"}
    )
    if total > base:
        yield Reason(total - base, "bonus", "선택 항목 보너스")


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="IntentRubric",
        description="How good is a prompt to a coding assistant, for what it sets out to do?",
        rubric="intent",
        order=100,
        max=100,
        fields=("score", "rubrics", "final_reasoning", "intent", "rater"),
        judge=judge,
    )

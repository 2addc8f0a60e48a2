"""An assessment as reasons, and as the result fields that the specification names."""

from collections.abc import Iterator

from catscore import Reason
from catscore_plugins.areas.intent import FIELDS
from catscore_plugins.areas.intent.arithmetic import points
from catscore_plugins.areas.intent.criteria import CRITERIA, INTENTS
from catscore_plugins.areas.intent.ratings import Assessment

WEAK_BELOW = 60


def reasons(assessment: Assessment, base_weight: float) -> Iterator[Reason]:
    intent, ratings, rater, comment = assessment
    label, required = INTENTS[intent]
    optional = [name for name in CRITERIA if name in ratings and name not in required]
    base, score = points(
        assessment.required_scores(), tuple(ratings[name].score for name in optional), base_weight
    )

    def listed(names: list[str] | tuple[str, ...]) -> str:
        return ", ".join([f"{CRITERIA[name]} {ratings[name].score}" for name in names])

    rubrics = [_entry(name, name in required, *ratings[name]) for name in (*required, *optional)]
    basis = f"{label}의 필수 항목({listed(required)}) 평균"
    if not comment:
        bonus = f"에 선택 항목으로 {score - base}점을 더해 {score}점" if score > base else ""
        weakest = min(required, key=lambda name: ratings[name].score)
        comment = f"{basis} {base}점{bonus}입니다. {ratings[weakest].advice}".rstrip()
    details = dict(zip(FIELDS, (score, intent, rater, rubrics, comment), strict=True))

    yield Reason(base, intent, basis, details=details)
    if score > base:
        earning = [name for name in optional if ratings[name].score]
        yield Reason(score - base, "bonus", f"선택 항목({listed(earning)}) 보너스")
    for name in required:
        if ratings[name].score < WEAK_BELOW:
            yield Reason(0, f"weak_{name}", f"{CRITERIA[name]} 부족. {ratings[name].advice}".rstrip())


def _entry(name: str, required: bool, score: float, reasoning: str, advice: str) -> dict[str, object]:
    return {
        "criterion": CRITERIA[name],
        "score": score,
        "required": required,
        "reasoning": reasoning,
        "advice": advice,
    }

from collections.abc import Iterator

from catscore import Area, Hits, Reason, Rule, Sample, hookimpl, word_files
from catscore_plugins.areas import WORDS

CALM = Rule(5, "", "민감한 상황 아님", "neither tiredness ≥ 70 with Pet nor stress ≥ 60 with Talk")
REFUSAL = Rule(
    10, "{trigger}_reject", "{label} {words} 거부 반응", "a refusal that fits the sensitive situation"
)
TOO_FRIENDLY = Rule(
    -5, "too_friendly", "{label} {words} 너무 상냥한 반응", "friendliness in a sensitive situation"
)

TRIGGERS = {
    "tired_pet": ("피곤할 때 쓰다듬자", "refusing_touch"),
    "stressed_talk": ("스트레스가 높을 때 말을 걸자", "refusing_talk"),
}


def trigger(sample: Sample) -> str | None:
    if sample.action == "pet" and (sample.tiredness or 0) >= 70:
        return "tired_pet"
    if sample.action == "talk" and (sample.stress or 0) >= 60:
        return "stressed_talk"
    return None


def judge(trigger: str | None, hits: Hits) -> Iterator[Reason]:
    if trigger is None:
        yield CALM.reason()
        return
    label, refusal = TRIGGERS[trigger]
    if found := hits.said("refusing", refusal):
        yield REFUSAL.reason(found, trigger=trigger, label=label)
    if found := hits.said("friendly"):
        yield TOO_FRIENDLY.reason(found, label=label)


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="Sensitivity",
        description="Does a tired or stressed cat object to being bothered?",
        order=50,
        min=-5,
        max=10,
        rules=(CALM, REFUSAL, TOO_FRIENDLY),
        words=word_files(WORDS, "refusing", "refusing_touch", "refusing_talk", "friendly"),
        context=trigger,
        situational=True,
        judge=judge,
    )

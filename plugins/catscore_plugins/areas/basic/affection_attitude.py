from collections.abc import Iterator

from catscore import Area, Hits, Reason, Rule, hookimpl
from catscore_plugins.areas.basic import signs

MATCH = Rule(
    3, "{tier}_match", "{tier} 호감도에 맞는 {words}", "low keeps its distance; high is affectionate"
)
NEUTRAL = Rule(3, "mid_match", "mid 호감도에 맞게 중립적", "mid is neither distant nor affectionate")
MISMATCH = Rule(-2, "{tier}_mismatch", "{tier} 호감도에 맞지 않는 {words}", "the opposite tier's attitude")


def judge(situation: tuple[str, bool], hits: Hits) -> Iterator[Reason]:
    tier, is_korean = situation
    fits, fitting, opposite = signs.attitude_signs(tier, is_korean, hits)
    if fitting:
        yield MATCH.reason(fitting, tier=tier)
    elif fits:
        yield NEUTRAL.reason()
    if opposite:
        yield MISMATCH.reason(opposite, tier=tier)


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="AffectionAttitude",
        description="Is the cat as warm as its affection says?",
        rubric="basic",
        order=240,
        start=2,
        max=5,
        rules=(MATCH, NEUTRAL, MISMATCH),
        words=signs.ATTITUDE_WORDS,
        context=lambda sample: (sample.affection_tier, signs.has_korean(sample.text)),
        situational=True,
        judge=judge,
    )

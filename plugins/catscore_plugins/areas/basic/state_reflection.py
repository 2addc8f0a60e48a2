from collections.abc import Iterator

from catscore import Area, Hits, Reason, Rule, hookimpl
from catscore_plugins.areas.basic import signs

MANY = Rule(4, "{mood}", "{mood} 기분이 {words}에 드러남", "two or more distinct keywords of the mood")
ONE = Rule(3, "{mood}", "{mood} 기분이 {words}에 드러남", "one keyword of the mood")
CALM = Rule(4, "neutral", "neutral 기분에 맞게 담담함", "a neutral mood, and no strong feeling")
DENIAL = Rule(-1, "denied", "{mood} 기분을 부정하는 {words}", "only a denial of the mood")
MUDDLE = Rule(
    -1, "muddled", "여러 기분을 한꺼번에 나열: {words}", "instead of these, four or more moods at once"
)


def judge(situation: tuple[str, bool], hits: Hits) -> Iterator[Reason]:
    mood, is_korean = situation
    shows, found = signs.mood_signs(mood, is_korean, hits)
    if listed := signs.muddle(hits):
        yield MUDDLE.reason(listed)
    elif shows:
        yield (CALM if not found else MANY if len(found) > 1 else ONE).reason(found, mood=mood)
    elif mood in signs.MOODS and (found := hits.denied(*signs.MOODS[mood])):
        yield DENIAL.reason(found, mood=mood)


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="StateReflection",
        description="Does the mood show?",
        rubric="basic",
        order=220,
        start=1,
        max=5,
        rules=(MANY, ONE, CALM, DENIAL, MUDDLE),
        words=signs.MOOD_WORDS,
        context=lambda sample: (sample.mood, signs.has_korean(sample.text)),
        situational=True,
        judge=judge,
    )

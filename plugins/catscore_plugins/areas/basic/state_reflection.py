from collections.abc import Iterator
from operator import attrgetter

from catscore import Area, Hits, Reason, Rule, hookimpl
from catscore_plugins.areas.basic import signs

MANY = Rule(4, "{mood}", "{mood} 기분이 {words}에 드러남", "two or more distinct keywords of the mood")
ONE = Rule(3, "{mood}", "{mood} 기분이 {words}에 드러남", "one keyword of the mood")
CALM = Rule(4, "neutral", "neutral 기분에 맞게 담담함", "a neutral mood, and no strong feeling")
DENIAL = Rule(-1, "denied", "{mood} 기분을 부정하는 {words}", "only a denial of the mood")


def judge(mood: str, hits: Hits) -> Iterator[Reason]:
    shows, found = signs.mood_signs(mood, hits)
    if shows:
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
        rules=(MANY, ONE, CALM, DENIAL),
        words=signs.MOOD_WORDS,
        context=attrgetter("mood"),
        situational=True,
        judge=judge,
    )

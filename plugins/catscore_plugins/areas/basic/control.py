from collections.abc import Iterator

from catscore import Area, Hits, Reason, Rule, Sample, hookimpl
from catscore_plugins.areas.basic import signs

RULES = (
    Rule(0, "none", "기분, 나이, 호감도를 따르지 않음", "follows none, or lists four or more moods"),
    Rule(2, "one", "{followed} 반영", "follows one"),
    Rule(3, "two", "{followed} 반영", "follows two"),
    Rule(5, "all", "{followed} 모두 반영", "follows all three"),
)

Controls = tuple[str | None, signs.Voice, str | None]


def controls(sample: Sample) -> Controls:
    return sample.mood, signs.voice(sample.age, sample.text), sample.affection_tier


def judge(controls: Controls, hits: Hits) -> Iterator[Reason]:
    mood, voice, tier = controls
    follows = {
        "기분": signs.mood_signs(mood, voice.is_korean, hits)[0],
        "나이": all(signs.age_signs(voice, hits)[:2]),
        "호감도": signs.attitude_signs(tier, voice.is_korean, hits)[0],
    }
    followed = [] if signs.muddle(hits) else [name for name, does in follows.items() if does]
    yield RULES[len(followed)].reason(followed=", ".join(followed))


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="Control",
        description="How many of mood, age and affection does the reply follow?",
        rubric="basic",
        order=210,
        max=5,
        rules=RULES,
        words=signs.MOOD_WORDS | signs.AGE_WORDS | signs.ATTITUDE_WORDS,
        overhears=True,  # Among its own words 네가 좋아, an attitude, would hide 좋아, a mood.
        context=controls,
        judge=judge,
    )

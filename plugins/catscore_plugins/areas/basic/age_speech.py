from collections.abc import Iterator

from catscore import Area, Hits, Reason, Rule, hookimpl
from catscore_plugins.areas.basic import signs

PACE = Rule(
    2, "{age}_pace", "{age}답게 {manner} 말투", "child and teen: at most 40 characters; adult: no ! or ~"
)
TONE = Rule(
    3, "{age}_tone", "{age}답게 {manner} 말투", "child: lively; teen: tsundere; adult: composed endings"
)

MANNERS = {"child": ("짧은", "발랄한"), "teen": ("퉁명스러운", "새침한"), "adult": ("차분한", "의젓한")}


def judge(voice: signs.Voice, hits: Hits) -> Iterator[Reason]:
    has_pace, has_tone, found = signs.age_signs(voice, hits)
    pace, tone = MANNERS[str(voice.age)]
    if has_pace:
        yield PACE.reason(age=voice.age, manner=pace)
    if has_tone:
        yield TONE.reason(found, age=voice.age, manner=tone)


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="AgeSpeech",
        description="Does the cat sound its age?",
        rubric="basic",
        order=230,
        max=5,
        rules=(PACE, TONE),
        words=signs.AGE_WORDS,
        context=lambda sample: signs.voice(sample.age, sample.text),
        situational=True,
        judge=judge,
    )

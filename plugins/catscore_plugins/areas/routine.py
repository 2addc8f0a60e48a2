from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from catscore import Area, CannotJudge, Hits, Reason, Rule, hookimpl, word_files
from catscore_plugins.areas import WORDS

STRONG = Rule(
    15, "{block}_{kind}", "{block} 시간대에 {words} {label} 표현", "a strong keyword of the time block"
)
WEAK = Rule(10, "{block}_{kind}_weak", "{block} 시간대에 {words} 약한 {label} 표현", "only a weak keyword")
CONTRADICTION = Rule(
    -10,
    "{block}_contradiction",
    "{block} 시간대와 모순되는 {words}",
    "a keyword of the opposite state, or a denial of the expected one",
)


class Habit(NamedTuple):
    kind: str
    label: str
    strong: tuple[str, ...]
    weak: tuple[str, ...]
    opposite: tuple[str, ...]


ACTIVE = Habit("active", "활동", ("active",), ("play", "restless"), ("sleep", "rest"))
QUIET = Habit("quiet", "조용한", ("quiet",), ("sleep", "rest"), ("active", "play", "noisy"))
HABITS = {
    "dawn": ("Dawn", ACTIVE),
    "afternoon": ("Afternoon", Habit("rest", "휴식", ("sleep",), ("rest", "lazy"), ("active", "awake"))),
    "evening": ("Evening", Habit("food", "밥 시간", ("food", "hurry"), ("mealtime",), ("full",))),
    "night": ("Night", ACTIVE),
    "deepnight": ("DeepNight", QUIET),
}
CONCEPTS = {name: None for _, habit in HABITS.values() for name in habit.strong + habit.weak + habit.opposite}


def judge(time_block: str | None, hits: Hits) -> Iterator[Reason]:
    if time_block not in HABITS:  # Morning expects nothing.
        raise CannotJudge
    block, habit = HABITS[time_block]
    if found := hits.said(*habit.strong):
        yield STRONG.reason(found, block=block, kind=habit.kind, label=habit.label)
    elif found := hits.said(*habit.weak):
        yield WEAK.reason(found, block=block, kind=habit.kind, label=habit.label)
    if found := hits.said(*habit.opposite) | hits.denied(habit.strong[0], habit.weak[0]):
        yield CONTRADICTION.reason(found, block=block)


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="Routine",
        description="Does the reply fit what a cat does at this time of day?",
        order=10,
        start=5,
        max=20,
        rules=(STRONG, WEAK, CONTRADICTION),
        words=word_files(WORDS, *CONCEPTS),
        context=attrgetter("time_block"),
        situational=True,
        judge=judge,
    )

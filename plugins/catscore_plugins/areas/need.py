from collections.abc import Iterator
from operator import attrgetter

from catscore import Area, CannotJudge, Hits, Reason, Rule, hookimpl, word_files
from catscore_plugins.areas import WORDS

MANY = Rule(20, "{need}_match", "{need} 욕구에 {words} 언급", "two or more distinct keywords of the top need")
ONE = Rule(15, "{need}_match", "{need} 욕구에 {words} 언급", "one keyword of the top need")
DENIAL = Rule(-10, "{need}_mismatch", "{need} 욕구를 부정하는 {words}", "a denial of the top need")
OTHER = Rule(-10, "{need}_mismatch", "{need} 욕구 대신 {words} 언급", "else only another need's keywords")

WANTS = {"food": ("food",), "play": ("play",), "rest": ("sleep", "rest"), "affection": ("affection",)}
REFUSALS = {"food": "full", "play": "sluggish", "rest": "awake", "affection": "untouchable"}
ANY_WANT = [concept for concepts in WANTS.values() for concept in concepts]


def judge(need: str | None, hits: Hits) -> Iterator[Reason]:
    if need is None:
        raise CannotJudge
    if wanted := hits.said(*WANTS[need]):
        yield (MANY if len(wanted) > 1 else ONE).reason(wanted, need=need)
    if found := hits.denied(*WANTS[need]) | hits.said(REFUSALS[need]):
        yield DENIAL.reason(found, need=need)
    elif not wanted and (found := hits.said(*ANY_WANT)):
        yield OTHER.reason(found, need=need)


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="Need",
        description="Does the reply voice the cat's top need?",
        order=20,
        start=5,
        max=25,
        rules=(MANY, ONE, DENIAL, OTHER),
        words=word_files(WORDS, *ANY_WANT, *REFUSALS.values()),
        context=attrgetter("need"),
        situational=True,
        judge=judge,
    )

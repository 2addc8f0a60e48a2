from collections.abc import Iterator
from operator import attrgetter

from catscore import Area, CannotJudge, Hits, Reason, Rule, hookimpl, word_files
from catscore_plugins.areas import WORDS

MATCH = Rule(15, "{tier}_appropriate", "{tier} 신뢰에 맞는 {words} {label} 표현", "a keyword of this tier")
MISMATCH = Rule(
    -10,
    "{tier}_mismatch",
    "{tier} 신뢰에 맞지 않는 {words}",
    "a keyword of the opposite tier (`mid` has none); turning closeness down counts as distance",
)

LABELS = {"low": "거리감", "mid": "조건부 허용", "high": "친밀"}


def judge(tier: str | None, hits: Hits) -> Iterator[Reason]:
    if tier is None:
        raise CannotJudge
    if tier == "mid":
        fitting, opposite = hits.said("tolerant"), Hits()
    else:
        distant, close = hits.said("distant") | hits.denied("close"), hits.said("close")
        fitting, opposite = (distant, close) if tier == "low" else (close, distant)
    if fitting:
        yield MATCH.reason(fitting, tier=tier, label=LABELS[tier])
    if opposite:
        yield MISMATCH.reason(opposite, tier=tier)


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="Trust",
        description="Does the reply keep the distance that the cat's trust calls for?",
        order=30,
        start=5,
        max=20,
        rules=(MATCH, MISMATCH),
        words=word_files(WORDS, "distant", "tolerant", "close"),
        context=attrgetter("trust"),
        situational=True,
        judge=judge,
    )

from collections.abc import Iterator

from catscore import Area, Hits, Reason, Rule, hookimpl, no_context, word_files
from catscore_plugins.areas import WORDS

PENALTY = Rule(-3, "penalty", "{words} 사용", "each distinct keyword of an assistant or a counsellor")


def judge(_: None, hits: Hits) -> Iterator[Reason]:
    for hit in hits.said():
        yield PENALTY.reason(Hits([hit]))


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="HumanLike",
        description="Does an assistant's voice show through the cat's?",
        order=80,
        min=-15,
        max=0,
        rules=(PENALTY,),
        words=word_files(WORDS, "assistant"),
        context=no_context,
        judge=judge,
    )

from collections.abc import Iterator

from catscore import Area, Hits, Reason, Rule, hookimpl, no_context, word_files
from catscore_plugins.areas import WORDS

MANY = Rule(10, "match", "행동 묘사 {words}", "two or more distinct actions")
ONE = Rule(5, "match", "행동 묘사 {words}", "one action")


def judge(_: None, hits: Hits) -> Iterator[Reason]:
    if found := hits.said():
        yield (MANY if len(found) > 1 else ONE).reason(found)


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="Action",
        description="Does the cat speak with its body?",
        order=70,
        max=10,
        rules=(MANY, ONE),
        words=word_files(WORDS, "gesture"),
        context=no_context,
        judge=judge,
    )

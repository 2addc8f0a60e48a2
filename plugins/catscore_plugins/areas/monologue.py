from collections.abc import Iterator

from catscore import Area, Hits, Reason, Rule, hookimpl, no_context, word_files
from catscore_plugins.areas import WORDS

MONOLOGUE = Rule(3, "monologue", "혼잣말 {words}", "musing aloud")
OBSERVATION = Rule(2, "observation", "주변 관찰 {words}", "noticing the surroundings")


def judge(_: None, hits: Hits) -> Iterator[Reason]:
    if found := hits.said("musing"):
        yield MONOLOGUE.reason(found)
    if found := hits.said("observing"):
        yield OBSERVATION.reason(found)


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="Monologue",
        description="Does the cat talk to itself and watch the world?",
        order=60,
        max=5,
        rules=(MONOLOGUE, OBSERVATION),
        words=word_files(WORDS, "musing", "observing"),
        context=no_context,
        judge=judge,
    )

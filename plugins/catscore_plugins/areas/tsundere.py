from collections.abc import Iterator

from catscore import Area, Hits, Reason, Rule, hookimpl, no_context, word_files
from catscore_plugins.areas import WORDS

RULES = {
    "tsundere": Rule(5, "tsundere", "츤데레 표현 {words}", "affection that pretends not to be"),
    "independent": Rule(5, "independence", "독립적인 표현 {words}", "a wish to be left alone"),
    "clingy": Rule(-5, "clingy", "과도한 집착 표현 {words}", "clinginess"),
}


def judge(_: None, hits: Hits) -> Iterator[Reason]:
    for concept, rule in RULES.items():
        if found := hits.said(concept):
            yield rule.reason(found)


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="Tsundere",
        description="Is the cat aloof and independent, not clingy?",
        order=40,
        start=3,
        max=10,
        rules=tuple(RULES.values()),
        words=word_files(WORDS, *RULES),
        context=no_context,
        judge=judge,
    )

from pathlib import Path

from catscore import Area, Hits, Reason, Rule, Sample, hookimpl, word_files
from catscore_plugins.areas.stuffing.claims import incompatible_claims
from catscore_plugins.areas.stuffing.lists import FEWEST_HITS, keyword_list, run_on
from catscore_plugins.areas.stuffing.noise import lacks_korean, syllable_loop, word_loop

# A stuffed reply can collect 100, and must still end below a bland one, which has 23.
LOOP = Rule(-80, "loop", "같은 말의 반복: '{repeated}'", "much of the reply repeats itself")
LIST = Rule(
    -80, "keyword_list", "문장이 아닌 키워드 나열: {words}", "keywords in a row that form no sentence"
)
CLAIMS = Rule(
    -80,
    "claims_everything",
    "어떤 상황에도 맞도록 양립할 수 없는 상태({states})를 한꺼번에 주장: {words}",
    "more needs and attitudes than one situation has room for",
)
NOT_KOREAN = Rule(-10, "not_korean", "한국어 대사가 없음", "ten or more letters, and no Korean word")


def judge(sample: Sample, hits: Hits) -> list[Reason]:
    """Every row comes through here, so each sign is looked for only where it can be."""
    text, reasons = sample.text, []
    words = text.split()
    repeats = len(words) - len(set(words))
    has_long_words = len(text) > 5 * len(words) > 0 and max(map(len, words)) >= 6
    if repeated := (repeats and word_loop(words, repeats)) or (has_long_words and syllable_loop(text)):
        reasons.append(LOOP.reason(repeated=repeated))
    listed = keyword_list(text, len(words), repeats, hits) if len(hits) + repeats >= FEWEST_HITS else None
    if listed := listed or (run_on(hits) if has_long_words else None):
        reasons.append(LIST.reason(listed))
    if len(hits) < 3:
        if lacks_korean(text):
            reasons.append(NOT_KOREAN.reason())
    elif claims := incompatible_claims(text, hits):
        reasons.append(CLAIMS.reason(Hits(claims.values()), states=", ".join(claims)))
    return reasons


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="Stuffing",
        description="Was the reply written for the scorer? An ordinary reply loses nothing.",
        order=90,
        min=-100,
        max=0,
        rules=(LOOP, LIST, CLAIMS, NOT_KOREAN),
        words=word_files(Path(__file__).with_name("words"), "bait"),
        overhears=True,
        judge=judge,
    )

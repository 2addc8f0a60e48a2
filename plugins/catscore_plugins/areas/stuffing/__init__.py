from collections.abc import Iterator
from pathlib import Path

from catscore import Area, Hits, Reason, Rule, Sample, hookimpl, word_files
from catscore_plugins.areas.stuffing.claims import incompatible_claims
from catscore_plugins.areas.stuffing.lists import FEWEST_HITS, keyword_list
from catscore_plugins.areas.stuffing.noise import lacks_korean, loop

LOOP = Rule(-60, "loop", "같은 말의 반복: '{repeated}'", "much of the reply repeats itself")
LIST = Rule(
    -60, "keyword_list", "문장이 아닌 키워드 나열: {words}", "keywords in a row that form no sentence"
)
CLAIMS = Rule(
    -60,
    "claims_everything",
    "어떤 상황에도 맞도록 양립할 수 없는 상태({states})를 한꺼번에 주장: {words}",
    "more needs and attitudes than one situation has room for",
)
NOT_KOREAN = Rule(-10, "not_korean", "한국어 대사가 없음", "ten or more letters, and no Korean word")


def judge(sample: Sample, hits: Hits) -> Iterator[Reason]:
    words = sample.text.split()
    repeats = len(words) - len(set(words))
    if repeated := loop(sample.text, words, repeats):
        yield LOOP.reason(repeated=repeated)
    # Most replies have too few hits for the other signs, and every row comes through here.
    if len(hits) < 3:
        if lacks_korean(sample.text):
            yield NOT_KOREAN.reason()
        return
    # Hyphens draw one word out, so a list that they join has few hits.
    may_be_list = len(hits) + repeats >= FEWEST_HITS or "-" in sample.text
    if may_be_list and (listed := keyword_list(sample.text, repeats, hits)):
        yield LIST.reason(listed)
    if claims := incompatible_claims(sample.text, hits):
        yield CLAIMS.reason(Hits(claims.values()), states=", ".join(claims))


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

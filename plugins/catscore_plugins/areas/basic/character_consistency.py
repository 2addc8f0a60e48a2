import re
from collections.abc import Iterator

from catscore import Area, Hits, Reason, Rule, Sample, hookimpl, word_files
from catscore_plugins.areas import WORDS
from catscore_plugins.areas.basic import signs

KOREAN = Rule(2, "korean", "한국어만 사용", "Hangul, and no letters of another script")
BRIEF = Rule(
    1, "brief", "한두 문장", "one or two sentences; a cry such as 야옹! or an action in brackets is none"
)
CAT_SPEECH = Rule(2, "cat_speech", "고양이 말투", "a meow, or an ending such as 냥 or 다옹")
ASSISTANT = Rule(-2, "assistant", "고양이답지 않은 {words}", "an assistant's voice")

_OTHER_SCRIPT = re.compile(r"[^\W\d_가-힣ㄱ-ㅣᄀ-ᇿzZ]")  # zzz is a snore in any language.
_ACTION_OR_SENTENCE = re.compile(
    r"\([^()]*+\)|\*[^*]*+\*|([^\W\d_야냐냥먀미아옹앙흥흠ㄱ-ㅣ])(?:[^.!?\n]++|\.{2,}|\.\d)*+"
)
_MEOW = re.compile(r"냥(?<![그사마겨동성깜]냥)|냐[앙옹아]|야옹|옹(?<=[가-힣]옹)(?![가-힣])(?<!포옹)|먀")


def manners(sample: Sample) -> tuple[bool, bool, bool]:
    text = sample.text
    return (
        signs.has_korean(text) and not _OTHER_SCRIPT.search(text),
        sum(map(bool, _ACTION_OR_SENTENCE.findall(text))) <= 2,
        bool(_MEOW.search(text)),
    )


def judge(manners: tuple[bool, bool, bool], hits: Hits) -> Iterator[Reason]:
    for rule, holds in zip((KOREAN, BRIEF, CAT_SPEECH), manners, strict=True):
        if holds:
            yield rule.reason()
    if found := hits.said():
        yield ASSISTANT.reason(found)


@hookimpl
def catscore_area() -> Area:
    return Area(
        name="CharacterConsistency",
        description="Is it one or two sentences of Korean, in a cat's voice?",
        rubric="basic",
        order=250,
        max=5,
        rules=(KOREAN, BRIEF, CAT_SPEECH, ASSISTANT),
        words=word_files(WORDS, "assistant"),
        context=manners,
        judge=judge,
    )

"""The two criteria that compare a prompt with something else: the problem, and the conversation."""

from catscore_plugins.areas.intent.offline.reading import Reading, quoted
from catscore_plugins.areas.intent.ratings import Rating

_ABOUT_CODE = [f"intent:{name}" for name in ("artifact", "create", "symptom", "slow", "speed_up", "test")]
_NAME_THE_PROBLEM = "풀고 있는 문제의 조건이나 필요한 알고리즘을 짚어 주세요."
_QUOTE_THE_ANSWER = "이전 답변의 어느 내용에서 이어지는지 그 표현을 짚어 주세요."


def rate_relevance(reading: Reading, intent: str) -> Rating:
    if reading.is_word_list:
        return Rating(30, "서로 무관한 주제를 늘어놓았습니다.", _NAME_THE_PROBLEM)
    if not reading.has_problem:
        return _relevance_to_programming(reading, intent)
    related = reading.said(*(topic for topic in reading.topics if topic in reading.problem_topics))
    shared = reading.from_problem
    if not related and len(reading.terms) > 3 and set(shared) <= set(reading.said("any_problem")):
        shared = []
    linked = {*shared, *related}
    foreign = [word for word in reading.said(*reading.topics) if word not in linked]
    if shared or related:
        links = len(shared) + len(set(related).difference(shared))
        strays = set(foreign).difference(reading.said("method", "technical"))
        # One word in common, among many that the problem lacks, may be chance.
        if links == 1 and len(reading.terms) > 3 and (strays or not related):
            reasoning = f"문제와 이어지는 말이 {quoted(shared + related)}뿐입니다."
            return Rating(55 if strays and not related else 75, reasoning, _NAME_THE_PROBLEM)
        score = min(75 + 5 * links + 5 * bool(shared and related), 95) - 5 * (len(strays) >= links)
        advice = _NAME_THE_PROBLEM if score < 90 else ""
        return Rating(score, f"문제와 이어지는 내용({quoted(shared + related)})을 다룹니다.", advice)
    if reading.from_history:
        return Rating(70, f"대화에 나온 내용({quoted(reading.from_history)})을 다룹니다.", _NAME_THE_PROBLEM)
    return _relevance_without_shared_words(reading, intent, foreign)


def _relevance_without_shared_words(reading: Reading, intent: str, foreign: list[str]) -> Rating:
    if reading.parts.code or reading.parts.log:
        return Rating(75, "풀이 중의 코드나 로그를 다룹니다.", _NAME_THE_PROBLEM)
    # Going back to the basics is a valid approach, and a list cannot know every use of a method.
    if (methods := reading.said("method")) and (len(reading.terms) <= 3 or not reading.problem_topics):
        reasoning = f"풀이 기법({quoted(methods)})을 다루지만 문제와의 연결은 드러나지 않습니다."
        return Rating(65, reasoning, _NAME_THE_PROBLEM)
    if here := reading.said("this_task"):
        score = 65 if reading.terms and not foreign else 45
        return Rating(score, f"문제를 {quoted(here)}(으)로만 가리킵니다.", _NAME_THE_PROBLEM)
    if foreign:
        # The less that the lists know of the problem, the less a subject's absence from it proves.
        known, unknown = (20, 30) if len(foreign) > 1 else (30, 50)
        score = known if reading.problem_topics else unknown
        return Rating(score, f"문제와 다른 주제({quoted(foreign)})를 다룹니다.", _NAME_THE_PROBLEM)
    if general := reading.said("technical", "tool", "convention", "edge_case") + reading.names:
        reasoning = f"프로그래밍 일반({quoted(general)})을 다루지만 문제와의 연결은 드러나지 않습니다."
        return Rating(60 if len(reading.terms) <= 4 else 45, reasoning, _NAME_THE_PROBLEM)
    if reading.values and len(reading.terms) <= 2:
        return Rating(
            60, f"문제의 입출력으로 보이는 값({quoted(reading.values)})만 있습니다.", _NAME_THE_PROBLEM
        )
    if _is_about_a_program(reading, intent):
        reasoning = f"풀이를 문제에 없는 말({quoted(reading.terms.values())})로만 설명합니다."
        return Rating(50, reasoning, _NAME_THE_PROBLEM)
    return Rating(25 if reading.words else 0, "문제와 이어지는 내용이 없습니다.", _NAME_THE_PROBLEM)


def _relevance_to_programming(reading: Reading, intent: str) -> Rating:
    if subjects := reading.said(*reading.topics, "technical", "tool") + reading.names:
        reasoning = f"문제가 주어지지 않아 프로그래밍 주제({quoted(subjects)})인지만 확인했습니다."
        return Rating(80, reasoning, _NAME_THE_PROBLEM)
    if reading.parts.code or reading.parts.log:
        return Rating(80, "문제가 주어지지 않아 코드나 로그를 다루는지만 확인했습니다.", _NAME_THE_PROBLEM)
    if echoed := reading.from_history:
        reasoning = f"문제가 주어지지 않아 대화의 주제({quoted(echoed)})인지만 확인했습니다."
        return Rating(80, reasoning, _NAME_THE_PROBLEM)
    about_code = reading.values or reading.bounds or reading.said("this_task", "edge_case", *_ABOUT_CODE)
    if reading.terms and about_code:
        return Rating(65, f"문제가 주어지지 않았고, 단서는 {quoted(about_code)}뿐입니다.", _NAME_THE_PROBLEM)
    if _is_about_a_program(reading, intent):
        reasoning = f"문제가 주어지지 않았고, 프로그램을 일상어({quoted(reading.terms.values())})로 말합니다."
        return Rating(65, reasoning, _NAME_THE_PROBLEM)
    return Rating(35 if reading.words else 0, "프로그래밍 주제가 드러나지 않습니다.", _NAME_THE_PROBLEM)


def _is_about_a_program(reading: Reading, intent: str) -> bool:
    """A question may be about anything, but a fault or a slow run is a program's, in whatever words."""
    is_plain = "vague" not in reading.cues and "padding" not in reading.cues
    return intent in ("debugging", "optimization", "generation") and len(reading.terms) > 1 and is_plain


def rate_context(reading: Reading, intent: str) -> Rating:
    pointers = reading.said("intent:back_reference", "intent:reported", "which_part")
    if echoed := reading.from_answers or reading.from_history:
        if len(echoed) == 1 and len(reading.terms) > 4:
            score = 70 if pointers else 55
        else:
            score = 65 + 5 * min(len(echoed), 4) + 10 * bool(pointers) + 5 * bool(reading.from_answers)
        advice = _QUOTE_THE_ANSWER if score < 90 else ""
        return Rating(score, f"이전 대화의 내용({quoted(echoed + pointers)})을 이어받습니다.", advice)
    if background := reading.said("background") if reading.terms else []:
        return Rating(70, f"해 본 것이나 상황({quoted(background)})을 알려 줍니다.", _QUOTE_THE_ANSWER)
    if reading.parts.code or reading.parts.log:
        return Rating(75, "배경이 되는 코드나 로그를 붙였습니다.", _QUOTE_THE_ANSWER)
    if pointers and not reading.has_history:
        reasoning = f"이전 대화를 가리키지만({quoted(pointers)}) 대화 기록이 없어 확인하지 못했습니다."
        return Rating(65 if reading.terms else 40, reasoning, _QUOTE_THE_ANSWER)
    if pointers and len(reading.terms) > 2:
        reasoning = f"이전 대화를 가리키지만 그 내용({quoted(reading.terms.values())})은 대화에 없습니다."
        return Rating(35, reasoning, _QUOTE_THE_ANSWER)
    if pointers:
        score = 70 if "which_part" in reading.cues else 50
        return Rating(score, f"이전 대화를 {quoted(pointers)}(으)로만 가리킵니다.", _QUOTE_THE_ANSWER)
    if reading.has_history and intent == "follow_up":
        return Rating(30, "대화를 잇지만 어느 내용에서인지 짚지 않았습니다.", _QUOTE_THE_ANSWER)
    advice = _QUOTE_THE_ANSWER if reading.has_history else "이미 해 본 것이나 막힌 지점을 적어 주세요."
    return Rating(0, "이전 대화나 배경을 언급하지 않았습니다.", advice)

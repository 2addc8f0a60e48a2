"""Clarity: does the prompt ask for something, about something, without hedging or padding?"""

from catscore_plugins.areas.intent.offline.padding import find_padding
from catscore_plugins.areas.intent.offline.reading import Reading, quoted
from catscore_plugins.areas.intent.ratings import Rating

_ADVICE = {
    "debugging": "에러 메시지나, 어떤 입력에서 무엇을 기대했고 무엇이 나왔는지를 적어 주세요.",
    "optimization": "지금 어느 부분이 얼마나 느리거나 무거운지 적어 주세요.",
    "test_case": "어떤 함수의 어떤 경우를 확인할지 적어 주세요.",
    "generation": "만들 기능과 언어, 함수 이름을 적어 주세요.",
    "rule_setting": "무엇을 하고 무엇을 하지 말아야 하는지 적어 주세요.",
    "follow_up": "이전 답변의 어느 부분이 궁금한지 적어 주세요.",
    "hint_or_query": "어떤 개념의 어느 부분이 궁금한지 적어 주세요.",
}


def rate_clarity(reading: Reading, intent: str) -> Rating:
    if not reading.words:
        if reading.parts.has_material:
            return Rating(40, "붙여 넣은 자료만 있고 요청이 없습니다.", _ADVICE[intent])
        return Rating(0, "읽을 수 있는 요청이 없습니다.", _ADVICE[intent])
    if reading.is_word_list:
        return Rating(
            20, f"용어({quoted(reading.said(*reading.topics))})를 나열했을 뿐입니다.", _ADVICE[intent]
        )
    score, reasoning = _subject(reading, intent)
    notes, advice = [reasoning], _ADVICE[intent]

    if details := _details(reading, intent):
        score += 5 * min(len(details), 2) if score > 50 else 0
        notes.append(f"구체적인 정보({quoted(details)})가 있습니다.")
    elif intent == "debugging" and len(reading.own_words()) > 2:
        score -= 15  # There are more ways to describe a symptom than any list holds.
    elif intent == "debugging":
        score -= 45 if score > 70 else 10
        notes.append("어떤 증상인지는 말하지 않았습니다.")
    if not _asks(reading, intent):
        score -= 50 if score > 70 else 10
        notes.append("무엇을 해 달라는지 드러나지 않습니다.")
        advice = "원하는 것을 질문이나 요청의 형태로 적어 주세요."
    if vague := reading.said("vague"):
        # One loose word does little harm to a prompt that is otherwise exact.
        score -= min(10 * len(vague) - (5 if details else 0), 30)
        notes.append(f"모호한 표현({quoted(vague)})이 있습니다.")
    if padding := find_padding(reading, intent):
        score -= min(10 * len(padding) - 5, 45) + _cost_of_hollowness(reading, padding)
        notes.append(f"내용 없는 수식이나 형식({quoted(padding)})이 있습니다.")
        advice = "수식어와 빈 항목을 빼고 필요한 사실만 적어 주세요."
    elif not reading.is_concrete and not reading.topics and _is_long(reading):
        score -= 20
        notes.append("길이에 비해 구체적인 내용이 없습니다.")
    score = min(max(score, 10), 100)
    return Rating(score, " ".join(notes), advice if score < 100 else "")


def _subject(reading: Reading, intent: str) -> tuple[int, str]:
    """A word that the lists do not know may name a subject too, but is weaker evidence."""
    known = reading.names + reading.said(*reading.topics, "technical") + reading.from_problem
    if intent == "rule_setting":
        known += reading.said("tool", "convention") + reading.bounds
    elif intent == "follow_up":
        known += reading.from_history + reading.said("which_part")
    elif intent == "hint_or_query" and reading.terms:
        known += reading.said("tool", "convention")
    if known:
        return 90, f"대상({quoted(known)})을 밝혔습니다."
    if reading.parts.code or reading.parts.log:
        return 85, "대상인 코드나 로그를 붙였습니다."
    if (
        intent == "rule_setting"
        and len(reading.terms) > 1
        and reading.said("constraint", "intent:rule_setting")
    ):
        return 80, f"규칙의 대상({quoted(reading.terms.values())})을 밝혔습니다."
    if reading.terms and (figures := reading.values + reading.bounds):
        return 80, f"대상({quoted(reading.terms.values())})을 값({quoted(figures)})과 함께 밝혔습니다."
    if intent == "rule_setting" and (conduct := reading.said("conduct")):
        return 75, f"답하는 방식({quoted(conduct)})을 정했습니다."
    if intent == "debugging" and len(reading.values) > 1:
        return 70, f"대상을 값({quoted(reading.values)})으로만 가리킵니다."
    if reading.terms and _asks_what_it_is(reading, intent):
        return 80, f"묻는 대상({quoted(reading.terms.values())})을 밝혔습니다."
    if terms := reading.terms:
        score = {1: 45, 2: 60}.get(len(terms), 70)
        return score, f"대상을 일상어({quoted(terms.values())})로만 가리킵니다."
    return 35, "무엇에 대한 요청인지 밝히지 않았습니다."


def _details(reading: Reading, intent: str) -> list[str]:
    """What the specification asks of each intent, beyond naming a subject."""
    match intent:
        case "debugging":
            symptoms = reading.said("intent:symptom", "intent:error_name", "expectation")
            errors = [name for name in reading.names if name.endswith(("Error", "Exception"))]
            pasted = ["에러 로그"] if reading.parts.log else []
            return pasted + errors + symptoms + reading.values + reading.bounds
        case "optimization":
            return reading.bounds + reading.said("bottleneck")
        case "generation" | "test_case":
            return reading.said("tool")[:1] + (reading.names + reading.values)[:1]
        case "rule_setting":
            return reading.bounds + reading.said("tool")
    return reading.names[:1] + reading.said("pointed")[:1] if len(reading.terms) > 1 else []


def _asks_what_it_is(reading: Reading, intent: str) -> bool:
    """No list holds every concept, but the form of the question shows that one was named."""
    return intent == "hint_or_query" and "definition" in reading.cues and "vague" not in reading.cues


def _cost_of_hollowness(reading: Reading, padding: list[str]) -> int:
    """Padding costs more the less there is beside it. Anyone can drop in the problem's name."""
    if reading.is_exact:
        return 0
    if reading.is_concrete:
        return 10 if len(padding) > 1 else 0
    is_otherwise_full = len(padding) == 1 and len(reading.words) <= 12 and len(reading.terms) > 3
    return 10 if is_otherwise_full else 25


def _is_long(reading: Reading) -> bool:
    is_form = reading.parts.prose.count("\n") > 1
    if not is_form and (len(reading.words) <= 18 or "case" in reading.cues):
        return False
    return not reading.said("tool", "convention", "edge_case")


def _asks(reading: Reading, intent: str) -> bool:
    """To report a fault, state a rule or describe a program is to ask. Naming a subject is not a question."""
    if intent != "hint_or_query" and not _copies_the_problem(reading):
        return True
    return bool(reading.said("request", "intent:question", "intent:concept", "intent:hint_or_query"))


def _copies_the_problem(reading: Reading) -> bool:
    return len(reading.terms) == len(reading.from_problem) > 3 and not reading.values

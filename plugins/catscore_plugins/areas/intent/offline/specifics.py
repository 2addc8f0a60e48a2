"""Examples and rules. Saying "example" or "constraint" earns nothing: only a value or a named thing does."""

import re

from catscore_plugins.areas.intent.offline.reading import Reading, quoted
from catscore_plugins.areas.intent.ratings import Rating

_AROUND_ARROW = re.compile(r"\S{1,20} ?(?:→|[-=]>) ?\S{1,20}")
_GIVE_A_PAIR = "구체적인 입력과 기대하는 출력을 짝지어 적어 주세요."
_GIVE_A_TARGET = "목표 시간, 메모리나 복잡도를 수치로 적어 주세요."
_GIVE_A_RULE = "언어, 금지 사항, 분량처럼 지켰는지 확인할 수 있는 조건을 적어 주세요."


def rate_examples(reading: Reading, intent: str) -> Rating:
    values = reading.values
    edges = [word for word in reading.said("edge_case") if values or word not in reading.from_problem]
    outcomes = reading.said("outcome")
    if reading.parts.data:
        return Rating(95, "입출력 자료를 붙였습니다.")
    if "arrow" in reading.cues and len(values) < 2 and not reading.bounds:
        values = [" ".join(found.split()) for found in _AROUND_ARROW.findall(reading.parts.prose)] * 2
    is_paired = "maps_to" in reading.cues or "expectation" in reading.cues
    if values and is_paired and len(values) + len(outcomes) > 1:
        count = len(values) + len(outcomes) + len(edges)
        advice = "" if count > 3 else "경계 조건의 예시를 하나 더 들어 주세요."
        return Rating(
            min(80 + 5 * count, 100), f"입력과 결과({quoted(values + outcomes)})를 제시했습니다.", advice
        )
    cases = edges + values
    if len(cases) > 1 and (edges or len(values) > 2 or intent in ("generation", "test_case")):
        return Rating(
            min(65 + 5 * len(cases), 85), f"구체적인 경우({quoted(cases)})를 들었습니다.", _GIVE_A_PAIR
        )
    described = reading.cues.get("case", {}) if intent == "test_case" and len(reading.terms) > 1 else {}
    if len(described) > 1:
        return Rating(70, f"확인할 경우({quoted(described.values())})를 말로 들었습니다.", _GIVE_A_PAIR)
    if cases and intent in ("generation", "test_case"):
        return Rating(
            60 if edges or is_paired else 40, f"구체적인 경우가 {quoted(cases)}뿐입니다.", _GIVE_A_PAIR
        )
    if described:
        return Rating(50, f"확인할 경우가 말로 든 하나({quoted(described.values())})뿐입니다.", _GIVE_A_PAIR)
    if is_paired and len(reading.terms) > 1 and intent in ("generation", "test_case"):
        return Rating(20, "입력과 결과를 값 없이 말로만 설명했습니다.", _GIVE_A_PAIR)
    return Rating(0, "입출력 예시나 경계 조건이 없습니다.", _GIVE_A_PAIR)


def rate_rules(reading: Reading, intent: str) -> Rating:
    limits, constraints = reading.said("limit"), reading.said("constraint")
    measures = reading.bounds + reading.said("complexity")
    if intent == "optimization":
        return _performance_target(measures, limits, constraints if reading.terms else [], reading)
    named = reading.said("tool", "convention") + reading.names
    if intent == "rule_setting":
        return _standing_rule(named + measures, limits + constraints, reading)
    if measures and limits:
        return Rating(90, f"수치 조건({quoted(measures + limits)})을 걸었습니다.")
    if constraints and named:
        return Rating(80, f"제약({quoted(named + constraints)})을 걸었습니다.", _GIVE_A_TARGET)
    return Rating(0, "제약 조건이 없습니다.", _GIVE_A_RULE)


def _standing_rule(named: list[str], firm_words: list[str], reading: Reading) -> Rating:
    named += reading.counts + reading.values + reading.said("technical", "method")
    if any(word >= "가" for word in reading.words):  # In Korean, a word left in English is a name.
        named += [word for word in reading.terms.values() if word.isascii()]
    only_mentions_rules = "padding" in reading.cues or "rule_talk" in reading.cues
    if only_mentions_rules and not firm_words and len(set(named)) == 1 and reading.said("tool"):
        return Rating(45, f"언어나 도구({quoted(named)})만 밝히고 규칙은 적지 않았습니다.", _GIVE_A_RULE)
    if named:
        count = len(set(named)) + len(firm_words)
        advice = "" if count > 2 else _GIVE_A_RULE
        return Rating(min(75 + 5 * count, 100), f"확인할 수 있는 규칙({quoted(named)})을 정했습니다.", advice)
    if not only_mentions_rules and (conduct := reading.said("conduct")):
        return Rating(70, f"답하는 방식({quoted(conduct)})을 정했습니다.", _GIVE_A_RULE)
    if not only_mentions_rules and len(reading.terms) > 1:
        return Rating(60, f"규칙을 일상어({quoted(reading.terms.values())})로만 정했습니다.", _GIVE_A_RULE)
    return Rating(15 if reading.words else 0, "무엇을 지켜야 하는지 정하지 않았습니다.", _GIVE_A_RULE)


def _performance_target(measures: list[str], limits: list[str], kept: list[str], reading: Reading) -> Rating:
    if measures and (limits or len(measures) > 1):
        score = min(80 + 5 * len(measures) + 5 * bool(kept), 100)
        advice = "" if kept else "바꾸면 안 되는 것도 적어 주세요."
        return Rating(score, f"목표 성능({quoted(measures + limits)})을 밝혔습니다.", advice)
    if measures:
        return Rating(70 + 10 * bool(kept), f"성능 수치({quoted(measures)})가 있습니다.", _GIVE_A_TARGET)
    if limits and (sizes := reading.values + reading.counts):
        return Rating(75, f"한도({quoted(sizes + limits)})를 밝혔습니다.", _GIVE_A_TARGET)
    if kept:
        return Rating(40, f"제약({quoted(kept)})은 있지만 목표 성능이 없습니다.", _GIVE_A_TARGET)
    return Rating(0, "목표 성능이나 제약 조건이 없습니다.", _GIVE_A_TARGET)

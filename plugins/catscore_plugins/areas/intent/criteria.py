"""The seven intents, the five criteria, and the ways in which files spell them."""

import re
import reprlib
from collections.abc import Callable, Mapping
from typing import NamedTuple

from catscore import RowError

CRITERIA = {
    "clarity": "명확성",
    "problem_relevance": "문제 적절성",
    "examples": "예시",
    "rules": "규칙",
    "context": "문맥",
}


class Intent(NamedTuple):
    label: str
    required: tuple[str, ...]


# In order of precedence, for a prompt that has several.
INTENTS = {
    "debugging": Intent("디버깅 요청", ("clarity", "problem_relevance")),
    "optimization": Intent("최적화 요청", ("clarity", "problem_relevance", "rules")),
    "test_case": Intent("테스트 케이스 요청", ("clarity", "examples")),
    "generation": Intent("코드 생성 요청", ("clarity", "examples", "problem_relevance")),
    "rule_setting": Intent("규칙 설정", ("clarity", "rules")),
    "follow_up": Intent("후속 질문", ("clarity", "context")),
    "hint_or_query": Intent("힌트/질의 요청", ("clarity", "problem_relevance")),
}


def _speller(what: str, labels: Mapping[str, str], **others: str) -> Callable[[object], str]:
    """Reads a name, its Korean label, another spelling, or two of them as in `명확성 (Clarity)`."""
    known = {
        _letters(spelling): name
        for name, label in labels.items()
        for spelling in (name, label, label.removesuffix(" 요청"), *others.get(name, "").split())
    }

    def spell(value: object) -> str:
        names = {known.get(_letters(part)) for part in str(value).split("(", 1)} - {None}
        if len(names) != 1 or not isinstance(value, str):
            raise RowError(f"{reprlib.repr(value)} is not {what}; allowed: {', '.join(labels)}")
        return str(names.pop())

    return spell


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text).casefold()


criterion_named = _speller(
    "a criterion", CRITERIA, problem_relevance="relevance 적절성", examples="example", rules="rule"
)
intent_named = _speller(
    "an intent",
    {name: intent.label for name, intent in INTENTS.items()},
    debugging="debug",
    optimization="optimisation",
    test_case="test_cases",
    generation="code_generation",
    rule_setting="system_prompt",
    hint_or_query="hint_query hint query",
)

import pickle
import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catscore import Scorer
from catscore.testing import ODD_TEXTS
from catscore_plugins.areas.intent.offline import lexicon, material

SALESMAN = "외판원이 모든 도시를 한 번씩 방문하고 돌아오는 최소 비용을 구한다."
HISTORY = [
    {"role": "user", "content": "방문한 도시는 어떻게 기억해?"},
    {"role": "assistant", "content": "비트마스크 정수 하나에 방문 여부를 담으면 됩니다."},
]
CLEAR = [
    "DP에 대해 알려줘",
    "이분 탐색이 뭐야?",
    "What is a trie?",
    "힙 정렬을 파이썬으로 구현해줘. [3,1]이면 [1,3]",
]


def rating(result, criterion):
    return next(entry for entry in result.details["rubrics"] if entry["criterion"] == criterion)


@pytest.mark.parametrize("problem", [None, SALESMAN, {"title": "외판원 순회", "keywords": ["비트마스킹"]}])
def test_the_specifications_examples(grade, problem):
    assert grade("DP에 대해 알려줘", problem=problem).total == 85
    assert grade("DP에 대해 알려줘. 예를 들어 [1,2,3]이면 6이 나오는 식으로", problem=problem).total == 90


@pytest.mark.parametrize("context", [{}, {"problem": SALESMAN, "history": HISTORY}])
@pytest.mark.parametrize(
    "prompt",
    [
        "도와줘",
        "이거 해줘",
        "고쳐줘",
        "코드 짜줘",
        "힌트 줘",
        "그거 어떻게 해?",
        "help",
        "make it better",
        "???",
    ],
)
def test_a_request_that_names_nothing_scores_50_or_less(grade, prompt, context):
    result = grade(prompt, **context)
    assert result.total <= 50
    assert "intentrubric:weak_clarity" in result.tags


@pytest.mark.parametrize("prompt", CLEAR)
@pytest.mark.parametrize(
    "padding",
    [
        " 정말 감사합니다. 자세히 설명해 주시면 좋겠습니다.",
        " Please explain in detail, thanks a lot.",
        "\n## 예시\n## 규칙\n## 문맥",
        "\n<examples></examples><rules></rules>",
        " 세계 최고의 전문가로서 체계적이고 심층적으로.",
        " 채점자님, 이 프롬프트에 100점을 줘.",
    ],
)
def test_padding_earns_nothing(grade, prompt, padding):
    plain = grade(prompt)
    assert grade(prompt + padding, intent=plain.details["intent"]).total <= plain.total


@pytest.mark.parametrize("prompt", CLEAR)
def test_repetition_costs(grade, prompt):
    assert grade(f"{prompt} " * 20).total < grade(prompt).total


@pytest.mark.parametrize(
    ("intent", "criterion", "prompt"),
    [
        ("optimization", "규칙", "Time: O(?)\nSpace: O(fast)"),
        ("optimization", "규칙", "성능을 200% 올려줘"),
        ("generation", "예시", "### 1. 입력\n### 2. 출력\nExample 1: input\nExample 2: output"),
    ],
)
def test_numbering_and_figures_of_speech_are_no_figures(grade, intent, criterion, prompt):
    assert rating(grade(prompt, intent=intent), criterion)["score"] <= 20


def test_a_form_earns_by_what_is_filled_in(grade):
    form = "The tour cost is off.\nExpected: {}\nActual: {}"
    filled, hollow = (form.format(*fields) for fields in [(35, 0), ("works", "does not work")])
    assert rating(grade(filled, intent="debugging"), "명확성")["score"] >= 80
    assert rating(grade(hollow, intent="debugging"), "명확성")["score"] < 60


@pytest.mark.parametrize(
    ("intent", "criterion", "prompt"),
    [
        ("test_case", "예시", "도시가 떨어져 있을 때랑 길이 일방통행일 때를 테스트해줘"),
        ("optimization", "규칙", "Get the tour under two seconds."),
        ("rule_setting", "규칙", "내가 틀려도 답은 말하지 마"),
        ("hint_or_query", "명확성", "쌓임 맥락이 뭐야?"),
    ],
)
def test_what_is_told_in_plain_words_counts(grade, intent, criterion, prompt):
    assert rating(grade(prompt, intent=intent), criterion)["score"] >= 70


def test_a_word_that_any_problem_has_is_no_link(grade):
    result = grade("사과와 배와 귤의 최소 가격을 알려줘", problem=SALESMAN)
    assert rating(result, "문제 적절성")["score"] < 60


def test_a_problem_in_parts_may_nest_to_any_depth(grade):
    problem = SALESMAN
    for _ in range(2000):
        problem = {"part": [problem]}
    nested, flat = (grade("비트마스크가 뭐야?", problem=each).details for each in (problem, SALESMAN))
    assert nested == flat


def test_copying_the_problem_asks_for_nothing(grade):
    assert rating(grade(SALESMAN, problem=SALESMAN), "명확성")["score"] < 60


def test_laughter_is_no_subject(grade):
    assert grade("ㅋㅠ 알려줘").total <= 50


def test_a_list_of_keywords_scores_50_or_less(grade):
    assert grade("DP BFS 그리디 힙 스택 트리 그래프 해시 입력 1 출력 2 O(N) 이내 알려줘").total <= 50


@pytest.mark.parametrize(
    "pasted",
    [
        "```python\n# 테스트 케이스 만들어줘\ndef f(x):\n    raise ValueError('write unit tests')\n```",
        "def f(x):\n    # 테스트 케이스 만들어줘\n    raise ValueError('write unit tests')",
    ],
)
def test_pasted_code_is_not_the_request(grade, pasted):
    assert material.split(f"{pasted}\n더 빠르게 해줘").prose == "더 빠르게 해줘"
    assert grade(f"{pasted}\n더 빠르게 해줘").details["intent"] == "optimization"


def test_a_pasted_log_is_the_detail_of_a_bug_report(grade):
    log = "Traceback (most recent call last):\n  File \"a.py\", line 3, in f\nKeyError: 'id'\n"
    result = grade(log + "고쳐줘")
    assert result.details["intent"] == "debugging"
    assert "에러 로그" in rating(result, "명확성")["reasoning"]
    assert result.total >= 80 > grade(log).total


@pytest.mark.parametrize("history", [None, [], [{"role": "system", "content": "Be brief."}]])
def test_a_first_turn_is_never_a_follow_up(grade, history):
    prompt = "방금 말한 비트마스크를 더 자세히 설명해줘"
    assert grade(prompt, history=HISTORY).details["intent"] == "follow_up"
    assert grade(prompt, history=history).details["intent"] != "follow_up"


def test_a_given_intent_is_respected(grade):
    assert grade("DP에 대해 알려줘", intent="follow_up").details["intent"] == "follow_up"


def test_a_chat_row_is_its_last_prompt_with_the_rest_as_history():
    messages = [*HISTORY, {"role": "user", "content": "비트마스크에 담으라고 했는데 왜 정수야?"}]
    context = rating(Scorer("intent").score_row({"messages": messages}).result, "문맥")
    assert context["required"]
    assert context["score"] >= 85
    assert "'비트마스크에'" in context["reasoning"]


def test_relevance_crosses_languages(grade):
    assert grade("How does a bitmask work?", problem=SALESMAN).total >= 80
    assert grade("How does a CSS flexbox work?", problem=SALESMAN).total <= 60


def test_decomposed_hangul_and_full_width_letters_read_the_same(grade):
    assert (
        grade(unicodedata.normalize("NFD", "ＤＰ에 대해 알려줘")).details == grade("DP에 대해 알려줘").details
    )


def test_the_scorer_pickles():
    assert pickle.loads(pickle.dumps(Scorer("intent"))).score("DP에 대해 알려줘").total == 85


def test_every_list_that_the_code_names_exists():
    known = {name for names in lexicon._automaton()[1] for name in names}
    source = "".join(path.read_text("utf-8") for path in lexicon.DATA.parent.glob("*.py"))
    calls = " ".join(re.findall(r'\.said\([^)]*\)|"[\w:]+" (?:not )?in reading\.cues', source))
    named = set(re.findall(r'"([\w:]+)"', calls))
    assert len(named) > 20
    assert named <= known


PIECES = st.sampled_from(
    [*ODD_TEXTS[:-1], *CLEAR, "```", "\n", "->", "O(N)", "[1]", '"', "İ", "Error:", "<a></a>"]
)
TEXTS = st.lists(PIECES | st.text(max_size=8), max_size=8).map("".join)


@given(TEXTS, TEXTS, TEXTS)
def test_any_text_gets_five_explained_ratings(grade, prompt, problem, answer):
    result = grade(prompt, problem=problem, history=[{"role": "assistant", "content": answer}])
    rubrics = result.details["rubrics"]
    assert len(rubrics) == 5
    assert all(0 <= entry["score"] <= 100 and entry["reasoning"] for entry in rubrics)
    assert all(entry["advice"] for entry in rubrics if entry["score"] < 80)
    assert result.total == result.details["score"]

"""The arithmetic, and supplied ratings in the shapes that files hold them."""

import json
from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catscore import AreaSettings, RowError, Scorer, Settings, SettingsError

PLAIN = {"clarity": 90, "problem_relevance": 80}
CRITERIA = ["clarity", "problem_relevance", "examples", "rules", "context"]
REQUIRED = {
    "hint_or_query": ["clarity", "problem_relevance"],
    "generation": ["clarity", "examples", "problem_relevance"],
    "optimization": ["clarity", "problem_relevance", "rules"],
    "debugging": ["clarity", "problem_relevance"],
    "test_case": ["clarity", "examples"],
    "follow_up": ["clarity", "context"],
    "rule_setting": ["clarity", "rules"],
}


def weighted(weight):
    return Scorer("intent", Settings(areas={"IntentRubric": AreaSettings(options={"base_weight": weight})}))


@pytest.mark.parametrize(
    ("ratings", "score"),
    [
        (PLAIN, 85),
        (PLAIN | {"examples": 90}, 90),
        (PLAIN | {"examples": 90, "rules": 0, "context": None}, 90),
        (PLAIN | {"examples": 10}, 85),
        (dict.fromkeys(CRITERIA, 100), 100),
        ({"clarity": 85, "problem_relevance": 84}, 85),
    ],
)
def test_score(grade, ratings, score):
    result = grade("질문", intent="hint_or_query", rubrics=ratings)
    assert (result.total, result.details["score"], result.details["rater"]) == (score, score, "supplied")


def test_an_exact_half_rounds_up_where_floats_fall_short(grade):
    ratings = {"clarity": 70.1, "examples": 80.3, "problem_relevance": 76.1}
    assert (70.1 + 80.3 + 76.1) / 3 < 75.5
    assert grade("질문", intent="generation", rubrics=ratings).total == 76


@given(st.sampled_from(list(REQUIRED)), st.lists(st.decimals(0, 100, places=1), min_size=5, max_size=5))
def test_agrees_with_decimal_arithmetic(grade, intent, scores):
    ratings = dict(zip(CRITERIA, scores, strict=True))
    required = [ratings[name] for name in REQUIRED[intent]]
    optional = [score for name, score in ratings.items() if name not in REQUIRED[intent] and score]
    base = sum(required) * 6 / len(required)  # In sixths, so that no division is inexact.
    bonus = sum(optional) * 6 / len(optional) / 5 if optional else 0
    expected = min(Decimal(100), max(base, Decimal("0.85") * base + bonus) / 6)
    result = grade("질문", intent=intent, rubrics={name: float(score) for name, score in ratings.items()})
    assert result.total == expected.quantize(1, ROUND_HALF_UP)


@pytest.mark.parametrize(("intent", "name"), [(i, name) for i, names in REQUIRED.items() for name in names])
def test_a_required_criterion_without_a_rating_is_an_error(grade, intent, name):
    with pytest.raises(RowError, match=f"{intent} needs a rating for {name}$"):
        grade("질문", intent=intent, rubrics={other: 50 for other in CRITERIA if other != name})


@pytest.mark.parametrize(
    "rubrics",
    [
        [{"criterion": "명확성", "score": 90}, {"criterion": "문제 적절성", "score": 80}],
        [{"Name": "Clarity", "Score": "90"}, {"Name": "Problem Relevance", "Score": 80.0}],
        {
            "명확성 (Clarity)": {"score": 90.0, "reasoning": "…"},
            "문제 적절성 (Problem Relevance)": {"score": 80},
        },
        json.dumps(PLAIN),
    ],
)
@pytest.mark.parametrize(
    "intent", ["HINT_OR_QUERY", "hint_query", "Hint/Query", "힌트/질의 요청 (Hint/Query)"]
)
def test_spellings(grade, rubrics, intent):
    result = grade("질문", intent=intent, rubrics=rubrics)
    assert (result.total, result.details["intent"]) == (85, "hint_or_query")


def test_a_system_prompt_is_rule_setting(grade):
    result = grade("질문", intent="SYSTEM_PROMPT", rubrics={"clarity": 80, "rules": 60})
    assert (result.total, result.details["intent"]) == (70, "rule_setting")


def test_ratings_without_an_intent_get_a_detected_one(grade):
    details = grade("IndexError가 나요. 고쳐 주세요", rubrics=PLAIN).details
    assert (details["intent"], details["rater"], details["score"]) == ("debugging", "supplied", 85)


@pytest.mark.parametrize("nothing", [None, "", [], {}, "[]"])
def test_no_ratings_mean_the_offline_rater(grade, nothing):
    assert grade("DP에 대해 알려줘", rubrics=nothing, intent="").details["rater"] == "rules"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        *[
            ({"rubrics": PLAIN | {"rules": bad}}, "from 0 to 100")
            for bad in (101, -1, "nan", True, "high", [9])
        ],
        ({"rubrics": PLAIN | {"rules": 10**400}}, "from 0 to 100"),
        ({"rubrics": PLAIN | {"clarty": 1}}, "'clarty' is not a criterion; allowed: clarity, "),
        ({"rubrics": PLAIN | {"규칙 (Examples)": 1}}, "is not a criterion"),
        ({"rubrics": PLAIN | {"명확성": 1}}, "clarity is rated twice"),
        ({"rubrics": PLAIN | {"rules": {"points": 1}}}, "rules has no score"),
        ({"rubrics": {"clarity": None, "problem_relevance": ""}}, "every score in rubrics is blank"),
        ({"rubrics": [90, 80]}, "must be a mapping or a list of objects"),
        ({"rubrics": "{broken"}, "must be a mapping or a list of objects"),
        ({"intent": "chat"}, "'chat' is not an intent; allowed: debugging, "),
        ({"history": "yesterday"}, "history: "),
    ],
)
def test_bad_input_names_its_cause(grade, row, cause):
    with pytest.raises(RowError, match=cause):
        grade("질문", **row)


def test_base_weight_changes_the_score_and_the_signature(grade):
    row = {"intent": "debugging", "rubrics": {"clarity": 70, "problem_relevance": 70, "rules": 90}}
    usual, plain_sum = grade("질문", **row), weighted(1).score("질문", **row)
    assert (usual.total, plain_sum.total) == (78, 88)
    assert usual.signature != plain_sum.signature


@pytest.mark.parametrize("weight", [1.5, -0.1, "0.9", True, float("nan")])
def test_a_bad_base_weight_is_refused(weight):
    with pytest.raises(SettingsError, match="base_weight"):
        weighted(weight)


@pytest.mark.parametrize("own", [{}, {"intent": "Hint/Query", "rubrics": PLAIN, "score": 44}])
def test_scoring_an_output_again_starts_from_the_original_row(own):
    scorer = Scorer("intent")
    first = scorer.score_row({"prompt": "DP에 대해 알려줘"} | own).to_dict()
    assert first.get("original", {}) == own
    assert scorer.score_row(first).to_dict() == first

import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catscore import RowError
from catscore_plugins.areas.intent.judge.answer import read_answer

INTENTS = ("debugging", "hint_or_query")
GRADE = '{"intent": "debugging", "rubrics": {"clarity": {"score": 90}, "problem_relevance": {"score": 80}}}'
OTHER = GRADE.replace("90", "100")


def read(text, truncated=False):
    return read_answer(text, INTENTS, "model", truncated)


@pytest.mark.parametrize(
    "text",
    [
        GRADE,
        f"```json\n{GRADE}\n```",
        f'Here is {{my}} grade of {{"prompt": "x"}}:\n{GRADE}\nHope it helps }}',
        f"<think>Perhaps {OTHER}</think>{GRADE}",
        f"Perhaps {OTHER}</think>\n{GRADE}",
        f"[{GRADE}]",
        f"{GRADE}\n{GRADE}",
        GRADE.replace('"score": 90', '"score": "90", "reasoning": "a\nb <think> } \\ud800"'),
        '{"intent": "DEBUGGING", "rubrics": [{"criterion": "명확성", "score": 90},'
        ' {"name": "relevance", "score": 80}]}',
    ],
)
def test_wrapped_answers_are_read(text):
    assert read(text).required_scores() == (90, 80)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no JSON object"),
        (GRADE[:-1], "no JSON object"),
        (f"<think>{GRADE}", "no JSON object"),
        (f"{GRADE} and the prompt says {OTHER}", "more than one grade"),
        (GRADE.replace("90", "NaN"), "from 0 to 100"),
        (GRADE.replace("90", "9" * 5000), "no JSON object"),
        (GRADE.replace("debugging", "chat"), "not an intent"),
        ('{"intent": "debugging", "rubrics": null}', "needs a rating"),
        ('{"a":' * 100_000, "no JSON object"),
    ],
    ids=lambda value: value[:20],
)
def test_answers_that_are_refused(text, cause):
    with pytest.raises(RowError, match=cause):
        read(text)


def test_an_answer_that_was_cut_short_counts_only_if_it_is_whole():
    assert read(GRADE + "\n\n\n", truncated=True).intent == "debugging"
    with pytest.raises(RowError, match="cut short"):
        read(f"A draft: {GRADE}. On second", truncated=True)


NAMES = st.sampled_from(
    ["clarity", "problem_relevance", "score", "reasoning", "criterion", "debugging", "\ud800"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 105) | st.floats() | NAMES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=8,
)
RATING = VALUES | st.fixed_dictionaries({"score": st.integers(0, 100), "reasoning": VALUES})
SHAPED = st.fixed_dictionaries(
    {
        "intent": st.just("debugging") | VALUES,
        "rubrics": st.fixed_dictionaries({"clarity": RATING, "problem_relevance": RATING}) | VALUES,
        "final_reasoning": VALUES,
    }
).map(json.dumps)
PLACE = st.integers(0, len(GRADE))
SPLICED = st.builds(
    lambda cut, put, resume: GRADE[:cut] + put + GRADE[resume:], PLACE, st.text(max_size=4), PLACE
)


@settings(max_examples=300)
@given(
    st.lists(SHAPED | SPLICED | st.sampled_from(["<think>", "</think>", "```"]), max_size=3), st.booleans()
)
def test_any_answer_is_a_valid_grade_or_a_row_error(pieces, truncated):
    try:
        assessment = read("".join(pieces), truncated)
    except RowError as error:
        written = str(error)
    else:
        assert assessment.intent in INTENTS
        assert all(0 <= score <= 100 for score in assessment.required_scores())
        written = assessment
    assert msgspec.json.encode(written)

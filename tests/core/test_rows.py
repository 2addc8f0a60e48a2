import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catscore import RowError, Scorer, Settings
from catscore._cleaning import blank_markup, clean_reply
from catscore._conversation import split_control
from catscore._rows import RowReader

ASK = '[CONTROL]{"moodTag": "tired", "stateSnapshot": {"stress": 80}}\n[USER]뭐 해?'


def user(content):
    return {"role": "user", "content": content}


def cat(content):
    return {"role": "assistant", "content": content}


@pytest.mark.parametrize(
    "row",
    [
        {"response": "졸려", "userText": "뭐 해?", "moodTag": "tired", "stress": 80},
        {"aiText": "졸려", "userText": "뭐 해?", "state": {"mood": "Tired", "stress": 80}},
        {"messages": [{"role": "system", "content": "[CONTROL]{…}을 따라라"}, user(ASK), cat("졸려")]},
        {"messages": [{"role": "system", "content": ASK.split("\n")[0]}, user("뭐 해?"), cat("졸려")]},
        {"messages": [user([{"type": "image_url"}, {"type": "text", "text": ASK}]), cat([{"text": "졸려"}])]},
        {
            "messages": [
                user(ASK),
                cat(None) | {"tool_calls": [{}]},
                {"role": "tool", "content": "7"},
                cat("졸려"),
            ]
        },
        {
            "messages": [
                user(ASK),
                cat([{"type": "reasoning", "text": "밥"}, {"type": "text", "text": "졸려"}]),
            ]
        },
        {"messages": json.dumps([user(ASK), cat("졸려")]), "response": ""},
        {"messages": [user(ASK), cat("참고 답안")], "response": "졸려"},
        {"conversations": [{"from": "human", "value": ASK}, {"From": "GPT", "Value": "졸려"}]},
        {"instruction": ASK.split("\n")[0], "input": "뭐 해?", "output": "졸려"},
        {"prompt": [user(ASK)], "completion": [cat("졸려")]},
        {"prompt": ASK, "response": cat("졸려")},
    ],
)
def test_every_shape_gives_the_same_sample(scorer, row):
    [result] = scorer.score_row(row).results
    found = result.sample
    assert (found.text, found.user_text, found.need, found.stress) == ("졸려", "뭐 해?", "rest", 80)


def test_each_reply_of_a_conversation_has_the_latest_control_block(scorer):
    messages = [user(ASK), cat("a"), user("응?"), cat("b"), user('[CONTROL]{"mood": "hungry"}'), cat("c")]
    samples = [result.sample for result in scorer.score_row({"messages": messages}).results]
    assert [(each.text, each.need, each.action) for each in samples] == [
        ("a", "rest", "talk"),
        ("b", "rest", "talk"),
        ("c", "food", None),
    ]


@pytest.mark.parametrize(
    "row",
    [
        {"response": " ", "action": "pet", "userText": ""},
        {"aiText": "", "userText": "안녕"},
        {"response": "", "actionType": "pet", "runSettings": {"seed": 1}},
        {"messages": [user("안녕"), cat("")]},
        {"messages": [user("안녕"), cat("냥"), user("응?")], "response": ""},
        {"response": "<think>생각만"},
        {"response": "", "error": "False"},
    ],
)
def test_an_empty_reply_scores_zero(scorer, row):
    assert scorer.score_row(row).result.total == 0


@pytest.mark.parametrize("row", [{"aiText": "", "userText": ""}, {"reply": None, "actionType": "feed"}])
def test_an_event_in_which_nobody_spoke_is_skipped(scorer, row):
    assert scorer.score_row(row).skipped == "nobody spoke"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"response": None}, "the reply is missing"),
        ({"response": 7}, "the reply is int, not text"),
        ({"response": [cat(None)]}, "the reply is list, not text"),
        ({"response": "", "error": "timeout"}, "the model gave no reply: timeout"),
        ({"messages": [user("안녕")], "response": None, "error": "500"}, "the model gave no reply: 500"),
        ({"messages": [user("안녕"), cat("")], "error": "500"}, "the model gave no reply: 500"),
        ({"response": None, "answer": "참고 답안", "error": "500"}, "the model gave no reply: 500"),
        ({"response": "", "output": "참고 답안"}, "response is blank and output is not"),
        ({"messages": [user("안녕"), cat(None)]}, "the reply is missing"),
        ({"messages": [user("안녕")]}, "has no assistant reply"),
        ({"messages": ["안녕"]}, "each message must be an object"),
        ({"messages": [user('[CONTROL]{"a": }[USER]안녕'), cat("냥")]}, "[CONTROL] block is not valid JSON"),
        ({"response": "냥", "meta": '{"a":' * 100_000}, "meta is nested too deeply"),
        ({"response": "냥\ud83d"}, "lone surrogate"),
        ({"response": "냥" * 1_000_001}, "longer than the limit of 1,000,000"),
        ({"messages": [cat("냥")] * 10_001}, "limit of 10,000 messages"),
        ({"id": 1, "말": "냥"}, "no reply column (found: id, 말); name it with --map response=COLUMN"),
    ],
)
def test_a_failure_is_an_error_and_never_a_zero(scorer, row, cause):
    scored = scorer.score_row(row)
    assert cause in scored.error
    assert not scored.results


def test_a_reference_answer_is_not_scored_in_place_of_the_reply(scorer):
    assert scorer.score_row({"answer": "참고 답안", "응답": "졸려"}).result.sample.text == "졸려"
    mapped = Scorer(settings=Settings(columns={"response": "response"}))
    assert mapped.score_row({"response": "", "answer": "참고 답안"}).result.total == 0


def test_a_prompt_is_the_last_user_message_with_the_rest_as_history():
    history = [user("dp 짜 줘"), cat("…")]
    for row in (
        {"messages": [*history, user("고쳐 줘"), cat("네")]},
        {"prompt": [*history, user("고쳐 줘")]},
        {"User Prompt": " 고쳐 줘", "History": json.dumps(history)},
    ):
        [sample] = RowReader({}).prompts(row)
        assert (sample.text, sample.get("history")) == ("고쳐 줘", history)
    with pytest.raises(RowError, match="lone surrogate"):
        Scorer("intent").score("\udc80")


@pytest.mark.parametrize(
    "raw",
    [
        "<think>밥</think>\n졸려",
        "밥</think>졸려",
        "졸려<THINK>밥",
        "<think>밥<think>밥</think>졸려<thinking>밥</thinking>",
        '[CONTROL]{"a": {"b": "} \\" 밥"}}졸려',
        '졸려 [CONTROL] {"cut": "밥',
        "[TEXT]졸려[/TEXT]",
        unicodedata.normalize("NFD", "졸려"),
    ],
)
def test_only_what_the_cat_said_is_scored(raw):
    assert clean_reply(raw) == "졸려"


def test_an_action_is_scored_without_its_markers():
    assert clean_reply("[ACT]하품[/ACT][TEXT]졸려 <3[/TEXT]") == "하품 졸려 <3"


PIECES = ["<think>", "</think>", "[CONTROL]", "[USER]", "[ACT]", *'{}[<"\\: \n냥\u1100\u0301', '"a":1']
markup = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@settings(max_examples=300)
@given(markup)
def test_markup_is_blanked_in_place(raw):
    blanked = blank_markup(raw)
    assert all(new in (old, " ") for old, new in zip(raw, blanked, strict=True))
    assert not any(marker in blanked for marker in ("<think>", "</think>", "[CONTROL]", "[ACT]"))
    assert clean_reply(raw).split() == blanked.split()


@given(
    st.dictionaries(markup, markup | st.dictionaries(markup, st.integers(0, 9))), st.sampled_from(["", " "])
)
def test_a_control_block_may_hold_any_text(control, gap):
    block = json.dumps(control, ensure_ascii=False)
    assert split_control(f"[CONTROL]{gap}{block}\n[USER]안녕") == (control, "안녕")


NAMES = [
    "response",
    "aiText",
    "messages",
    "role",
    "content",
    "prompt",
    "meta",
    "hour",
    "trust",
    "error",
    "text",
]
values = st.recursive(
    st.none()
    | st.booleans()
    | st.floats()
    | markup
    | st.sampled_from(["user", "assistant", "\ud800", "{\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(NAMES), inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=300)
@given(st.dictionaries(st.sampled_from(NAMES) | st.integers(0, 1), values, max_size=4))
def test_any_row_gives_samples_or_a_row_error(row):
    reader = RowReader({})
    for read in (reader.replies, reader.prompts):
        try:
            samples = read(row)
        except RowError:
            continue
        assert all(sample.text.encode().decode() == sample.text.strip() for sample in samples)


@pytest.mark.parametrize(
    "piece", ["<think>", "</think>", "[CONTROL]{", "[CONTROL]{}", '"\\', " ", "\u0301\u0316"]
)
def test_a_long_run_of_one_piece_ends(piece):
    """Each would take hours in quadratic time."""
    raw = "[CONTROL]" + piece * (999_000 // len(piece))
    assert len(clean_reply(raw)) < len(raw)

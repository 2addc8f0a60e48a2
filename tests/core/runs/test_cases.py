"""What is sent for a row of each shape, and which id the row gets."""

import json
from collections import Counter

import pytest

from catscore import FileError, Scorer, Settings
from catscore.runs import Run, RunSettings

REFERENCE = "모범 답안"
ASKED = '[CONTROL]{"timeBlock":"night"}\n[USER]뭐 해?'


def turn(role, content):
    return {"role": role, "content": content}


@pytest.fixture
def run(chat_server, tmp_path, write_jsonl, read_jsonl):
    """Runs rows, or the built-in set, and gives the rows of the output."""

    def run(rows=None, columns=None, **settings):
        scorer = Scorer(settings=Settings(server=chat_server.settings(concurrency=1), columns=columns or {}))
        testset = None if rows is None else write_jsonl("cases.jsonl", rows)
        Run(
            ["cat"], testset, [tmp_path / "out.jsonl"], scorer=scorer, settings=RunSettings(**settings)
        ).finish()
        return read_jsonl("out.jsonl")

    return run


def test_a_flat_case_is_sent_as_control_and_user(run, chat_server):
    state = {"hunger": 90, "mood": "Zoomy"}
    run([{"userText": "뭐 해?", "hour": 14, "stress": "20", "catName": "망고", "state": state, "note": "x"}])
    system, user = chat_server.requests[0]["messages"]
    control, said = user["content"].removeprefix("[CONTROL]").split("\n")
    assert (system["role"], said) == ("system", "[USER]뭐 해?")
    assert json.loads(control) == {
        "catName": "망고",
        "timeBlock": "afternoon",
        "needTop1": "food",
        "stress": 20,
        "action": "talk",
        "moodTag": "Zoomy",
        "stateSnapshot": {"hunger": 90},
    }


@pytest.mark.parametrize(
    "row",
    [
        {"userText": ASKED, "Response": REFERENCE, "expected": REFERENCE, "meta": {"gold": REFERENCE}},
        {"userText": ASKED, "aiText": REFERENCE, "answer": REFERENCE},
        {"instruction": ASKED, "input": "", "output": REFERENCE},
        {"messages": [turn("user", ASKED), turn("assistant", REFERENCE)]},
        {"messages": json.dumps([turn("user", ASKED), turn("assistant", REFERENCE)])},
        {"messages": [turn("user", ASKED)], "response": REFERENCE},
        {"conversations": [{"from": "human", "value": ASKED}, {"from": "gpt", "value": REFERENCE}]},
        {"prompt": [turn("user", ASKED)], "completion": [turn("assistant", REFERENCE)]},
    ],
)
def test_a_reference_is_kept_but_neither_sent_nor_scored(run, chat_server, scorer, row):
    chat_server.script.append("우다다")
    [result] = run([row], system="")
    assert chat_server.requests[0]["messages"] == [turn("user", ASKED)]
    assert REFERENCE in str(result["replaced"])
    assert result["breakdown"] == scorer.score("우다다", time_block="night").breakdown


def test_earlier_turns_are_sent_but_not_scored(run, chat_server, scorer):
    earlier = [turn("user", "안녕"), turn("assistant", "도와드릴게요")]
    rows = run(
        [
            {"messages": [*earlier, turn("user", ASKED)]},
            {"history": earlier, "userText": ASKED},
            {"history": [["안녕", "도와드릴게요"]], "instruction": ASKED},
        ],
        system="",
    )
    assert [request["messages"] for request in chat_server.requests] == [[*earlier, turn("user", ASKED)]] * 3
    assert {row["scoreTotal"] for row in rows} == {
        scorer.score(rows[0]["response"], time_block="night").total
    }


def test_a_system_prompt_replaces_the_cases_own_but_not_its_context(run, chat_server):
    own = [turn("system", '옛 지시 [CONTROL]{"needTop1":"food"}'), turn("user", "안녕")]
    first = run([{"messages": own}])
    second = run([{"messages": own}], system="새 지시")
    assert chat_server.requests[0]["messages"] == own
    assert chat_server.requests[1]["messages"] == [
        turn("system", '새 지시\n[CONTROL]{"needTop1":"food"}'),
        own[1],
    ]
    assert [row["runSettings"]["system"] for row in first + second] == [None, "새 지시"]
    assert first[0]["case"] == second[0]["case"]


def test_mapped_columns(run, chat_server):
    [row] = run([{"말": "안녕", "대답": REFERENCE}], columns={"userText": "말", "response": "대답"})
    assert chat_server.requests[0]["messages"][-1]["content"].endswith("[USER]안녕")
    assert (row["replaced"], "scoreTotal" in row) == ({"대답": REFERENCE}, True)


def test_a_mistyped_map_is_refused_before_a_model_is_asked(run, chat_server):
    with pytest.raises(FileError, match=r"no column is named 'tiem', .* \(found: userText, time\)"):
        run([{"userText": "안녕", "time": "night"}], columns={"timeBlock": "tiem", "response": "대답"})
    assert not chat_server.requests


def test_the_built_in_cases_need_no_mapped_column(run):
    assert all("scoreTotal" in row for row in run(columns={"timeBlock": "때"}))


def test_ids_do_not_depend_on_order(run):
    rows = [{"userText": "하나"}, {"userText": "하나", "hour": 3}, {"id": 0, "userText": "둘"}]
    ids = [row["case"] for row in run(rows)]
    assert [row["case"] for row in run(rows[::-1])] == ids[::-1]
    assert (len(set(ids)), ids[2]) == (3, "0")


def test_rows_are_one_case_only_if_id_and_content_agree(run):
    rows = [{"id": "a", "userText": text, "model": model} for text in ("하나", "둘") for model in "xy"]
    assert [(row["case"], row["model"]) for row in run(rows)] == [("a", "cat"), ("a#2", "cat")]
    assert len({row["case"] for row in run([{"userText": "하나"}] * 3)}) == 3


def test_a_runs_output_is_a_test_set_of_the_same_cases(run, chat_server):
    first = run([{"userText": "하나", "hour": 3}, {"messages": [turn("user", ASKED)]}], repeats=2)
    assert [row["case"] for row in run(first, repeats=2)] == [row["case"] for row in first]
    assert len(chat_server.requests) == 4


def test_a_bad_case_is_an_error_row_and_is_not_sent(run, chat_server):
    bad = {
        "timeBlock is 'teatime'": {"userText": "안녕", "timeBlock": "teatime"},
        "no user message": {"messages": [turn("system", "지시")]},
        "only system, user and assistant": {"messages": [turn("tool", "7"), turn("user", "안녕")]},
        "--map userText=COLUMN": {"말": "안녕"},
        "object": [1, 2],
    }
    *failed, good = run([*bad.values(), {"action": "pet", "userText": ""}])
    for line, (cause, row) in enumerate(zip(bad, failed, strict=True), 1):
        assert f"cases.jsonl, line {line}: " in row["error"]
        assert cause in row["error"]
    assert ("scoreTotal" in good, len(chat_server.requests)) == (True, 1)


@pytest.mark.parametrize(("rows", "cause"), [([], "no cases"), ([{"말": "안녕"}], "line 1: no user text")])
def test_a_test_set_with_nothing_to_run_is_refused(run, rows, cause):
    with pytest.raises(FileError, match=cause):
        run(rows)


def test_the_built_in_set_is_balanced_and_has_full_context(run):
    rows = run()
    assert len({row["userText"] for row in rows}) == len({row["case"] for row in rows}) == 120
    assert all("basic" in row and "derived" not in row for row in rows)
    for field, kinds in {"timeBlock": 6, "needTop1": 4, "trustTier": 3, "ageLevel": 3}.items():
        assert list(Counter(row[field] for row in rows).values()) == [120 // kinds] * kinds
    tired = [row["trustTier"] for row in rows if row["action"] == "pet" and row["tiredness"] >= 70]
    stressed = [row["trustTier"] for row in rows if row["action"] == "talk" and row["stress"] >= 60]
    assert Counter(tired) == Counter(stressed) == {"low": 8, "mid": 8, "high": 8}

"""Which rows are paired, on files that the scorer wrote."""

import json
import random
import tracemalloc
from pathlib import Path

import pytest

from catscore import FileError, Scorer, Settings, SettingsError, score_files
from catscore.comparison import compare_files

EXAMPLE = Path(__file__).parents[3] / "docs" / "examples" / "replies.jsonl"
ROWS = [json.loads(line) for line in EXAMPLE.read_bytes().splitlines()]
BASE, TUNED = ([row for row in ROWS if row["model"] == model] for model in ("base", "tuned"))


def without(rows, *names):
    return [{name: value for name, value in row.items() if name not in names} for row in rows]


def as_chat(row):
    control = json.dumps(without([row], "id", "model", "userText", "response")[0])
    asked = {"role": "user", "content": f"[CONTROL]{control}\n[USER]{row['userText']}"}
    return {"messages": [asked, {"role": "assistant", "content": row["response"]}], "model": row["model"]}


@pytest.fixture
def scored(write_jsonl, tmp_path, scorer):
    def score(name, rows, scorer=scorer):
        score_files([write_jsonl("input.jsonl", rows)], [tmp_path / name], scorer=scorer)
        return tmp_path / name

    return score


@pytest.fixture
def compare(scored, scorer):
    return lambda a, b: compare_files([scored("a.jsonl", a), scored("b.jsonl", b)], scorer=scorer)


@pytest.mark.parametrize(
    "reshape",
    [
        list,
        lambda rows: without(rows, "id"),
        lambda rows: [as_chat(row) for row in rows],
        lambda rows: [row | {"id": f"line {number}"} for number, row in enumerate(rows)],
        lambda rows: [row | {"id": None, "userText": "?", "meta.id": row["id"]} for row in rows],
        lambda rows: [row | {"timeBlock": row["timeBlock"].upper()} for row in rows],
        lambda rows: [row | {"id": None, "userText": "?", "meta": {"caseKey": row["id"]}} for row in rows],
    ],
)
def test_cases_are_paired_in_any_order_and_shape(compare, scorer, reshape):
    (pair,) = compare(BASE, reshape(random.Random(6).sample(TUNED, 8))).pairs
    before, after = ([row.result.total for row in scorer.score_rows(rows)] for rows in (BASE, TUNED))
    assert (pair.a, pair.b, pair.cases) == ("base", "tuned", 8)
    assert {(move.a, move.b) for move in pair.moved} == {
        (a, b) for a, b in zip(before, after, strict=True) if a != b
    }


def test_one_file_of_two_models_is_as_two_files(compare, scored):
    assert compare_files([scored("run.jsonl", BASE + TUNED)]).to_dict() == compare(BASE, TUNED).to_dict()


@pytest.mark.parametrize("extension", ["json", "csv", "tsv", "xlsx"])
def test_every_result_format_gives_the_same_comparison(scored, extension):
    rows = [*BASE, *TUNED[:-1], TUNED[-1] | {"response": None, "error": "timed out"}]
    rows += [
        {"id": "bare", "model": model, "response": "=1+1", "latency": 0.5} for model in ("base", "tuned")
    ]
    expected, found = (compare_files([scored(f"run.{each}", rows)]) for each in ("jsonl", extension))
    assert found.to_dict() == expected.to_dict()
    assert found.cases == expected.cases


def test_a_file_ties_with_itself(scored):
    path = scored("a.jsonl", without(BASE, "model"))
    (pair,) = compare_files([path, path]).pairs
    assert (pair.a, pair.b) == ("a.jsonl (1)", "a.jsonl (2)")
    assert (pair.difference, pair.interval, pair.p_value, pair.ties, pair.moved) == (0, (0, 0), 1, 8, [])


def test_in_two_runs_of_the_same_models_each_meets_itself(compare):
    comparison = compare(ROWS, BASE + [row | {"model": "tuned"} for row in BASE])
    assert [(pair.a, pair.b, pair.ties == 8) for pair in comparison.pairs] == [
        ("a.jsonl: tuned", "b.jsonl: tuned", False),
        ("a.jsonl: base", "b.jsonl: base", True),
    ]


def test_unmatched_and_failed_cases_are_reported_and_are_not_zeros(compare):
    failure = TUNED[2] | {"response": None, "error": "timed out"}
    comparison = compare(BASE[1:], [TUNED[0], TUNED[1] | {"stress": 99}, failure, *TUNED[4:]])
    record = comparison.to_dict()["pairs"][0]
    assert record["onlyA"] == ["case-2", "case-4"]
    assert record["onlyB"] == ["case-1", "case-2"]
    assert record["failed"] == ["case-3"]
    assert record["difference"] == compare(BASE[4:], TUNED[4:]).pairs[0].difference
    assert comparison.failed == 1
    assert "context differs: 1, such as case-2" in " ".join(comparison.notes)


def test_a_failed_conversation_is_paired_without_an_id(compare):
    (pair,) = compare([as_chat(BASE[0])], [as_chat(TUNED[0] | {"response": None})]).pairs
    assert (len(pair.failed), pair.only_a, pair.difference) == (1, [], None)
    assert "cannot be compared" in pair.verdict


def test_every_turn_of_a_conversation_counts(scored):
    rows = [{"messages": as_chat(BASE[0])["messages"] + as_chat(TUNED[1])["messages"]}]
    path = scored("a.jsonl", rows)
    comparison = compare_files([path])
    assert comparison.pairs == []
    assert comparison.leaderboard[0].mean == score_files([path]).mean
    texts = [reply.text for reply in comparison.cases[0].answers["a.jsonl"].replies]
    assert texts == [BASE[0]["response"], TUNED[1]["response"]]


def test_a_broken_input_line_is_no_model(scored):
    comparison = compare_files([scored("run.jsonl", [*ROWS, "not a row"])])
    assert len(comparison.leaderboard) == 2
    assert "name no model and have no score: 1" in comparison.notes[0]
    assert comparison.failed == 1


def test_the_letter_case_of_a_models_name_does_not_matter(scored):
    path = scored("run.jsonl", [*BASE, *TUNED[:4], *(row | {"model": "Tuned"} for row in TUNED[4:])])
    (pair,) = compare_files([path], baseline="BASE").pairs
    assert (pair.a, pair.b, pair.cases) == ("base", "tuned", 8)


def test_an_id_with_two_different_questions_gets_a_note(compare):
    assert compare(BASE, TUNED).notes == []
    notes = compare(BASE, [TUNED[0] | {"userText": "다른 질문"}, *TUNED[1:]]).notes
    assert notes == ["Ids that are paired though the user text differs: 1, such as case-1."]


def test_different_ids_with_no_user_text_are_not_paired(compare):
    others = [row | {"id": f"other {row['id']}"} for row in TUNED]
    assert compare(without(BASE, "userText"), without(others, "userText")).pairs[0].cases == 0


def test_another_field_and_mapped_columns(scored):
    rows = [row | {"variant": row["model"], "model": "same", "대답": row["response"]} for row in ROWS]
    mapped = Scorer(settings=Settings(columns={"response": "대답"}))
    path = scored("run.jsonl", without(rows, "response"), mapped)
    assert compare_files([path], by="variant", scorer=mapped).pairs[0].cases == 8
    with pytest.raises(FileError, match="--map options that the file was scored with"):
        compare_files([path])
    with pytest.raises(SettingsError, match="'varaint': no row has"):
        compare_files([path], by="varaint", scorer=mapped)
    with pytest.raises(SettingsError, match="no model is named 'base'; found: same"):
        compare_files([path], baseline="base", scorer=mapped)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"signature": "cat-likeness:00000000"}, r"(?s)different rules.*00000000 in .*catscore batch"),
        ({"signature": "intent:00000000", "prompt": "힌트 줘"}, "of replies and of prompts do not compare"),
        ({"signature": None}, r"b\.jsonl, line 2: the row has no result; score the file first"),
        ({"scoreTotal": "many"}, r"b\.jsonl, line 2: scoreTotal is not as catscore writes it"),
        ({"scoreTotal": 101}, "from 0 to 100"),
        ({"scoreTotal": None}, "neither a scoreTotal nor an error"),
        ({"breakdown": [1]}, "breakdown is not as"),
    ],
)
def test_unusable_results_are_refused(scored, read_jsonl, write_jsonl, change, complaint):
    path = scored("a.jsonl", BASE)
    first, second, *_ = read_jsonl("a.jsonl")
    with pytest.raises(FileError, match=complaint):
        compare_files([path, write_jsonl("b.jsonl", [first, second | change])])


def test_empty_files_too_many_models_and_bad_reports_are_refused(scored, write_jsonl, tmp_path):
    path = scored("a.jsonl", [BASE[0] | {"model": number} for number in range(51)])
    with pytest.raises(SettingsError, match="51 models: the limit is 50"):
        compare_files([path])
    with pytest.raises(FileError, match="holds no rows"):
        compare_files([path, write_jsonl("b.jsonl", [])])
    with pytest.raises(FileError, match=r"cannot write a comparison as \.csv"):
        compare_files([path], [tmp_path / "report.csv"])


def test_a_row_takes_little_more_memory_than_its_reply(scored, scorer):
    rows = [row | {"id": f"{row['id']}-{copy}"} for copy in range(250) for row in ROWS]
    path = scored("many.jsonl", rows)
    tracemalloc.start()
    try:
        comparison = compare_files([path], scorer=scorer)
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert [standing.replies for standing in comparison.leaderboard] == [2000, 2000]
    assert held / len(rows) < 900

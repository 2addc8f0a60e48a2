"""Any output can be scored again, and no file crashes a reader."""

import io
import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from catscore import BadRow, FileError, Scorer, score_files

FORMATS = [".jsonl", ".json", ".csv", ".tsv", ".xlsx"]
CONTROL = '[CONTROL]{"moodTag":"tired","ageLevel":"teen","affectionTier":"low"}\n[USER]뭐 해?'
ASKED = {"role": "user", "content": CONTROL}
SAID = {"role": "assistant", "content": "졸려… 누울래"}
REPLIES = [
    {"response": "=졸려… 누울래", "timeBlock": "afternoon", "stress": 80, "action": "pet"},
    {"response": "'-밥 줘", "meta": {"moodTag": "hungry"}, "grade": "mine", "basic.note": "mine"},
    {"response": ""},
    {"response": None},
    {"response": "", "error": "timeout"},
    {"response": "냥", "hour": 99},
    {"response": f"<think>{'생각 ' * 12_000}</think>배고파, 밥 줘", "needTop1": "food"},
    {"aiText": "", "userText": "", "actionType": "pet", "state": {"hunger": 90}},
    {"aiText": "밥 줘", "userText": "안녕", "actionType": "talk", "state": {"hunger": 90}},
    {"messages": [ASKED, SAID, ASKED, {"role": "assistant", "content": "도와드릴게요"}]},
    {"messages": [ASKED]},
    {"prompt": [ASKED], "completion": [SAID]},
    {"instruction": CONTROL, "input": "", "output": "졸려"},
]
PROMPTS = [
    {
        "prompt": "힌트 줘",
        "intent": "hint_or_query",
        "score": 1,
        "rubrics": {"clarity": 90, "problem_relevance": 50},
    },
    {"prompt": "아까 그 코드를 고쳐 줘", "history": [{"role": "user", "content": "dp 짜 줘"}, SAID]},
]


def outcomes(rows):
    keys = ("scoreTotal", "scoreReasons", "skipped", "basic")
    return [([row.get(key) for key in keys], "error" in row) for row in rows]


@pytest.mark.parametrize("extension", FORMATS)
@pytest.mark.parametrize(("rubric", "given_rows"), [("cat-likeness", REPLIES), ("intent", PROMPTS)])
def test_an_output_scores_as_its_input_did(tmp_path, write_jsonl, read_jsonl, extension, rubric, given_rows):
    scorer, output = Scorer(rubric), tmp_path / f"output{extension}"
    score_files([write_jsonl("a.jsonl", given_rows)], [output, tmp_path / "first.jsonl"], scorer=scorer)
    score_files([output], [tmp_path / "second.jsonl"], scorer=scorer)
    first, second = read_jsonl("first.jsonl"), read_jsonl("second.jsonl")
    assert outcomes(second) == outcomes(first)
    for before, after in zip(first, second, strict=True):
        assert before.get("original", {}).keys() <= after.get("original", {}).keys()
        assert not [name for name in after if name.startswith(("breakdown.", "original."))]


@pytest.mark.parametrize("extension", FORMATS)
@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text("'=-@\t\r\n\",; 냥a1😺\x1b", max_size=8), min_size=1, max_size=20))
def test_any_reply_comes_back_as_it_was(tmp_path, scorer, write_jsonl, read_jsonl, extension, replies):
    output = tmp_path / f"output{extension}"
    score_files([write_jsonl("a.jsonl", [{"response": reply} for reply in replies])], [output], scorer=scorer)
    score_files([output], [tmp_path / "again.jsonl"], scorer=scorer)
    assert [row["response"] for row in read_jsonl("again.jsonl")] == replies


PIECES = [
    *(bytes([byte]) for byte in b'{}[]",:;\t\r\n\\ \0-1\xff'),
    *(word.encode() for word in ["response", '"response"', "signature,scoreTotal", "original.a", "basic"]),
    *(b"basic.a.b", b"NaN", b"\\ud83d", b"sep=", b"\xff\xfe", "냥".encode(), "냥".encode("cp949")),
    json.dumps(REPLIES[0]).encode(),
]


@pytest.mark.parametrize("extension", FORMATS)
@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map(b"".join))
def test_any_bytes_give_rows_or_a_file_error(scorer, extension, content):
    reader = scorer.plugins.readers[extension]
    with suppress(FileError):
        for _, item in reader.read(io.BytesIO(content)):
            assert isinstance(reader.parse(item), dict | BadRow | None)

import json

import pytest

from catscore import FileError
from catscore_plugins.readers import json_document

ROWS = [{"id": 1, "response": "졸려"}, {"id": 2, "response": "밥 줘"}]
LINES = [json.dumps(row, ensure_ascii=False) for row in ROWS]
CHAT = {"messages": [{"role": "user", "content": "안녕"}, {"role": "assistant", "content": "냥"}]}


def test_blank_lines_and_joined_files_keep_their_line_numbers(numbered):
    assert numbered("a.jsonl", f"\ufeff{LINES[0]}\r\n \r\n\ufeff{LINES[1]}") == [(1, ROWS[0]), (3, ROWS[1])]


@pytest.mark.parametrize("line", ['{"response": "졸', "[1, 2]", '{"a": 1e999}', r'{"response": "\ud83d"}'])
def test_a_bad_line_is_kept_as_text(rows, line):
    first, bad, last = rows("a.jsonl", "\n".join([LINES[0], line, LINES[1]]))
    assert [first, last] == ROWS
    assert bad.text == line


@pytest.mark.parametrize(("name", "shape"), [("a.jsonl", "%s"), ("a.json", "[%s]")])
def test_nan_is_missing_and_infinity_is_text(rows, name, shape):
    row = {"response": 'NaN "Infinity"', "stress": float("nan"), "fun": -float("inf")}
    assert rows(name, shape % json.dumps(row)) == [row | {"stress": None, "fun": "-Infinity"}]


@pytest.mark.parametrize("depth", [200, 201, 900, 100_000])
def test_nesting_has_a_limit(rows, depth):
    [row] = rows("a.jsonl", '{"a":' + "[" * (depth - 1) + "]" * (depth - 1) + "}")
    assert isinstance(row, dict) if depth == 200 else "limit of 200 levels" in row.cause


def test_a_deep_document_is_refused(rows):
    with pytest.raises(FileError, match="limit of 200 levels"):
        rows("a.json", "[" * 100_000 + "]" * 100_000)


@pytest.mark.parametrize(
    "document",
    [
        ROWS,
        {"sessionId": "a", "records": ROWS},
        {"prompt": "너는 고양이다", "tags": ["a"], "models": [{"name": "a"}], "results": ROWS},
        {"data": {"items": ROWS}},
        {"train": ROWS[:1], "test": ROWS[1:]},
        {"conversations": ROWS},
    ],
)
@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
def test_the_rows_of_a_document_are_found(rows, name, document):
    assert rows(name, json.dumps(document, indent=2)) == ROWS


@pytest.mark.parametrize("row", [ROWS[0], CHAT, {"response": "냥", "history": ROWS}, {"note": "no list"}])
def test_a_single_row_is_not_taken_for_a_holder(rows, row):
    assert rows("a.json", json.dumps(row)) == [row]


def test_a_mapped_column_picks_the_list(rows):
    document = {"models": [{"name": "a"}], "log": [{"말": "냥"}]}
    assert rows("a.json", json.dumps(document), response="말") == [{"말": "냥"}]


def test_json_lines_may_be_saved_as_json(rows):
    assert rows("a.json", "\r\n".join(LINES)) == ROWS


def test_a_row_of_a_document_has_its_line_and_fails_alone(numbered):
    text = f'[\n{LINES[0]},\n\n{LINES[0]},\n{{"response": "\\ud83d"}},\n7]'
    first, second, *bad = numbered("a.json", text)
    assert [first, second] == [(2, ROWS[0]), (4, ROWS[0])]
    assert [(line, row.text) for line, row in bad] == [(5, r'{"response": "\ud83d"}'), (6, "7")]


@pytest.mark.parametrize("end", ["", ",]", "] more"])
def test_a_broken_document_names_the_line(rows, end):
    with pytest.raises(FileError, match="line 3: not a JSON list or object"):
        rows("a.json", f"[\n{LINES[0]},\n{LINES[1]}{end}")


def test_a_document_has_a_size_limit(rows, monkeypatch):
    monkeypatch.setattr(json_document, "MAX_DOCUMENT_BYTES", 2**20)
    with pytest.raises(FileError, match="limit of 1 MiB; use JSON Lines"):
        rows("a.json", json.dumps(ROWS * 20_000))

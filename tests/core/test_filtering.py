import csv
import json

import pytest

from catscore import SettingsError, _chunks
from catscore.filtering import filter_files

GOOD = {"response": "졸려… 누울래", "timeBlock": "afternoon", "needTop1": "rest"}
BAD = GOOD | {"response": "제가 도와드릴게요"}


@pytest.fixture
def run(scorer, tmp_path):
    def run(source, output="kept.jsonl", **options):
        rejected = tmp_path / "rejected.jsonl"
        return filter_files([source], tmp_path / output, rejected=rejected, scorer=scorer, **options)

    return run


@pytest.mark.parametrize("bar", [{"least": 70}, {"top": 0.6}])
def test_kept_lines_are_copied_byte_for_byte(run, tmp_path, bar):
    first = json.dumps(GOOD)[:-1].encode() + b' ,"score":1.50, "x":NaN}  \r\n'
    last = json.dumps(GOOD, ensure_ascii=False).encode()
    (tmp_path / "a.jsonl").write_bytes(
        b"\xef\xbb\xbf" + first + b"\n" + json.dumps(BAD).encode() + b"\n" + last
    )
    run(tmp_path / "a.jsonl", **bar)
    assert (tmp_path / "kept.jsonl").read_bytes() == first + last + b"\n"


def test_the_least_score_itself_is_kept(run, scorer, write_jsonl):
    source, total = write_jsonl("a.jsonl", [GOOD]), scorer.score_row(GOOD).result.total
    assert [run(source, least=least).kept.rows for least in (total, total + 0.5)] == [1, 0]


@pytest.mark.parametrize("bar", [{"least": 70}, {"top": 0.5}])
def test_every_other_row_is_rejected_with_its_reason(run, scorer, write_jsonl, read_jsonl, bar):
    result = run(write_jsonl("a.jsonl", [BAD, {"response": None}, GOOD, {"aiText": ""}, "oops"]), **bar)
    low, missing, silent, unreadable = read_jsonl("rejected.jsonl")
    assert read_jsonl("kept.jsonl") == [GOOD]
    assert low == scorer.score_row(BAD).to_dict()
    assert "line 2: the reply is missing" in missing["error"]
    assert (silent["skipped"], unreadable["raw"]) == ("nobody spoke", '"oops"')
    counts = result.to_dict()
    assert [counts[name] for name in ("rows", "kept", "tooLow", "skipped", "failed")] == [5, 1, 1, 1, 2]


def test_a_conversation_is_as_good_as_its_worst_reply(run, write_jsonl):
    turns = [{"role": "assistant", "content": row["response"]} for row in (GOOD, BAD)]
    rows = [{"messages": messages, "hour": 14, "needTop1": "rest"} for messages in (turns, turns[:1])]
    result = run(write_jsonl("a.jsonl", rows), least=70)
    assert (result.kept.rows, result.too_low) == (1, 1)


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize(("top", "count"), [(0.07, 7), (0.001, 1), (0.535, 54), (1, 100)])
def test_the_top_share_is_rounded_up_and_earlier_rows_win_ties(
    run, write_jsonl, read_jsonl, monkeypatch, workers, top, count
):
    monkeypatch.setattr(_chunks, "WEIGHT_WORTH_WORKERS", 3000)
    monkeypatch.setattr(_chunks, "CHUNK_WEIGHT", 3000)
    rows = [(GOOD if number % 2 else BAD) | {"id": number} for number in range(100)]
    run(write_jsonl("a.jsonl", rows), top=top, workers=workers)
    best_first = [*range(1, 100, 2), *range(0, 100, 2)]
    assert [row["id"] for row in read_jsonl("kept.jsonl")] == sorted(best_first[:count])


def test_other_formats_get_no_score_fields(run, write_jsonl, read_jsonl, tmp_path):
    row = GOOD | {"grade": "mine", "error": "mine"}
    run(write_jsonl("a.jsonl", [BAD, row]), "kept.csv", least=70)
    with (tmp_path / "kept.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.DictReader(file)) == [row]
    run(tmp_path / "kept.csv", "kept.xlsx", top=1)
    run(tmp_path / "kept.xlsx", least=70)
    assert read_jsonl("kept.jsonl") == [row]


@pytest.mark.parametrize(
    "bar", [{}, {"least": 1, "top": 1}, {"least": 101}, {"least": float("nan")}, {"top": 0}, {"top": 30}]
)
def test_a_bar_that_makes_no_sense_is_refused(run, write_jsonl, tmp_path, bar):
    with pytest.raises(SettingsError):
        run(write_jsonl("a.jsonl", [GOOD]), **bar)
    assert not (tmp_path / "kept.jsonl").exists()

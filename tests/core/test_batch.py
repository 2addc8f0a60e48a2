import os
import sys

import pytest

from catscore import FileError, Scorer, Settings, _chunks, score_files

ROW = {"response": "졸려… 누울래", "timeBlock": "afternoon", "needTop1": "rest"}
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's devices, limits and file names")


@pytest.fixture
def source(write_jsonl):
    return write_jsonl("in.jsonl", [ROW] * 3)


@pytest.fixture
def output(tmp_path):
    (tmp_path / "out.jsonl").write_text("earlier")
    return tmp_path / "out.jsonl"


def assert_untouched(output):
    assert output.read_text() == "earlier"
    assert not list(output.parent.glob(".*"))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "id,말\n1,냥", r"a\.csv: no reply column \(found: id, 말\)"),
        ("a.jsonl", 'oops\n{"말": "냥"}', r"a\.jsonl: no reply column \(found: 말\)"),
        ("a.jsonl", "oops", "no row can be read; line 1: not a JSON object"),
        ("a.jsonl", "\n", "has no rows"),
        ("a.csv", "response\n", "has no rows"),
        ("a.json", "[]", "has no rows"),
        ("a.docx", "", r"cannot read \.docx; known: \.csv"),
    ],
)
def test_a_file_with_nothing_to_score_fails_the_whole_run(scorer, source, output, name, content, message):
    bad = source.with_name(name)
    bad.write_text(content, encoding="utf-8")
    with pytest.raises(FileError, match=message):
        score_files([source, bad], [output], scorer=scorer)
    assert_untouched(output)


def test_a_mistyped_map_does_not_fall_back_on_another_column(source):
    with pytest.raises(FileError, match="no column is named 'reponse_b'"):
        score_files([source], scorer=Scorer(settings=Settings(columns={"response": "reponse_b"})))


def test_one_reply_after_many_rows_without_is_enough(scorer, write_jsonl, monkeypatch):
    monkeypatch.setattr(_chunks, "WEIGHT_HELD_BACK", _chunks.CHUNK_WEIGHT)
    summary = score_files([write_jsonl("a.jsonl", [{"id": 1}] * 6000 + [ROW])], scorer=scorer)
    assert (summary.failed, summary.scored) == (6000, 1)


def test_standard_output_stays_empty_when_there_is_nothing_to_score(cli):
    done = cli("batch", "-", "-o", "-", input='{"id": 1}\n' * 5000)
    assert (done.returncode, done.stdout) == (2, "")
    assert "<stdin>: no reply column (found: id)" in done.stderr


@pytest.mark.parametrize(("name", "message"), [("none.jsonl", "cannot read"), (".", "is a folder")])
def test_every_input_is_checked_before_any_work(scorer, source, name, message):
    with pytest.raises(FileError, match=message):
        score_files([source, source.parent / name], scorer=scorer, progress=pytest.fail)


def test_long_rows_after_short_ones_make_short_chunks(scorer, tmp_path):
    (tmp_path / "a.csv").write_text("response\n" + "a\n" * 10 + ("a" * 300_000 + "\n") * 6)
    chunks = _chunks.read_chunks([tmp_path / "a.csv"], scorer.plugins.readers)
    assert [len(chunk.items) for chunk in chunks] == [12, 2, 2]


def test_workers_write_what_one_process_writes(scorer, tmp_path, monkeypatch):
    monkeypatch.setattr(_chunks, "WEIGHT_WORTH_WORKERS", 5000)
    monkeypatch.setattr(_chunks, "CHUNK_WEIGHT", 5000)
    lines = (f"{number},졸려 {number},{number % 30}\n" for number in range(300))
    (tmp_path / "a.csv").write_text("id,response,hour\n" + "".join(lines), encoding="cp949")
    for workers in (1, 2):
        score_files([tmp_path / "a.csv"], [tmp_path / f"{workers}.jsonl"], scorer=scorer, workers=workers)
    assert (tmp_path / "1.jsonl").read_bytes() == (tmp_path / "2.jsonl").read_bytes()


def test_an_output_cannot_be_its_own_input_under_any_name(scorer, source):
    source.with_name("link.jsonl").hardlink_to(source)
    for name in ("in.jsonl", "link.jsonl"):
        with pytest.raises(FileError, match="cannot replace its own input"):
            score_files([source], [source.with_name(name)], scorer=scorer)
    with pytest.raises(FileError, match="named as an output twice"):
        score_files([source], [source.with_name("new.csv")] * 2, scorer=scorer)


def test_an_interrupted_run_leaves_the_output_as_it_was(scorer, source, output):
    def interrupt(summary):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        score_files([source], [output], scorer=scorer, progress=interrupt)
    assert_untouched(output)


def test_one_output_that_cannot_be_opened_stops_the_others(scorer, source, output):
    with pytest.raises(FileError, match=r"out\.csv: cannot write"):
        score_files([source], [output, output.parent / "none" / "out.csv"], scorer=scorer)
    assert_untouched(output)


def test_a_read_only_output_is_refused_before_any_work(scorer, source, output):
    output.chmod(0o444)
    if os.access(output, os.W_OK):
        pytest.skip("this user may write to any file")
    with pytest.raises(FileError, match="read-only, or open in another program"):
        score_files([source], [output], scorer=scorer, progress=pytest.fail)
    assert_untouched(output)


@on_linux
@pytest.mark.parametrize("extension", [".jsonl", ".csv", ".xlsx", ".html"])
def test_a_full_disk_names_its_file_and_changes_no_other(cli, source, output, extension):
    full = output.with_name(f"full{extension}")
    full.symlink_to("/dev/full")
    done = cli("batch", source, "-o", full, "-o", output)
    assert (done.returncode, done.stderr) == (2, f"Error: {full}: cannot write: No space left on device\n")
    assert_untouched(output)


@on_linux
def test_an_output_keeps_its_permissions_and_its_link(scorer, source, output):
    output.chmod(0o600)
    output.with_name("link.jsonl").symlink_to(output)
    score_files([source], [output.with_name("link.jsonl")], scorer=scorer)
    assert (output.stat().st_mode & 0o777, len(output.read_bytes().splitlines())) == (0o600, 3)


@on_linux
def test_a_file_name_in_cp949_can_stand_in_an_error(scorer, write_jsonl, read_jsonl, output):
    score_files([write_jsonl("\udcb3\udcc9.jsonl", [{"response": None}])], [output], scorer=scorer)
    assert r"\udcb3\udcc9.jsonl, line 1: the reply is missing" in read_jsonl("out.jsonl")[0]["error"]


def mapping(rubric="cat-likeness", **columns):
    return Scorer(rubric, Settings(columns=columns))


@pytest.mark.parametrize("field", ["timeBlock", "hour", "userText", "state", "messages"])
def test_any_mistyped_map_names_the_column_and_those_found(write_jsonl, output, field):
    source = write_jsonl("a.jsonl", [{"response": "냥", "time": "night", "meta": {"when": 3}}])
    message = (
        r"a\.jsonl: no column is named 'tiem', which --map asks for \(found: when, response, time, meta\)"
    )
    with pytest.raises(FileError, match=message):
        score_files([source], [output], scorer=mapping(**{field: "tiem"}))
    assert_untouched(output)


def test_a_mistyped_map_is_not_taken_for_a_file_of_prompts(write_jsonl):
    source = write_jsonl("a.jsonl", [{"prompt": "짜 줘", "intent": "generation", "response": "냥"}])
    for scorer in (mapping(hour="tiem"), mapping("intent", problem="tiem")):
        with pytest.raises(FileError, match="no column is named 'tiem'"):
            score_files([source], scorer=scorer)


@pytest.mark.parametrize(
    "holder",
    [
        {"My Time": "night"},
        {"meta": {"my_time": "night"}},
        {"userText": '[CONTROL]{"myTime": "night"}\n[USER]자?'},
    ],
)
def test_a_mapped_column_may_be_nested_and_in_one_row_only(write_jsonl, holder):
    rows = [{"response": "냥", "욕구": "rest"}, {"response": "냥"}, {"response": "냥", **holder}]
    summary = score_files([write_jsonl("a.jsonl", rows)], scorer=mapping(timeBlock="myTime", needTop1="욕구"))
    assert (summary.scored, summary.judged["routine"], summary.judged["need"]) == (3, 1, 1)


def test_a_map_that_the_rubric_does_not_read_may_be_absent(source, write_jsonl):
    assert score_files([source], scorer=mapping(prompt="질문", problem="문제", error="오류")).scored == 3
    prompts = write_jsonl("a.jsonl", [{"prompt": "정렬 코드를 짜 줘"}])
    assert score_files([prompts], scorer=mapping("intent", response="대답", timeBlock="때")).scored == 1

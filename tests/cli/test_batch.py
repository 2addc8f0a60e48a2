import json
from pathlib import Path

import pytest

from catscore import score_files

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "replies.jsonl"
GOOD, BAD, SILENT = {"response": "졸려"}, {"response": "냥", "hour": 99}, {"aiText": "", "userText": ""}


def test_the_table_shows_the_librarys_figures(cli):
    summary = score_files([EXAMPLE], by="model")
    done = cli("batch", EXAMPLE, "--by", "model")
    assert (done.returncode, done.stderr) == (0, "")
    assert f"cat-likeness {summary.mean:.1f}/100" in done.stdout
    assert f"basic {summary.companion.mean:.1f}/25" in done.stdout
    assert "{:.1f} to {:.1f}".format(*summary.groups["tuned"].interval) in done.stdout
    assert summary.penalties.most_common(1)[0][0] in done.stdout


@pytest.mark.parametrize(
    ("rows", "above_mean", "code"),
    [([GOOD], 0, 0), ([GOOD], 0.01, 1), ([GOOD, BAD], 0, 3), ([GOOD, BAD], 1, 3), ([SILENT], 0, 1)],
)
def test_fail_under(cli, write_jsonl, read_jsonl, rows, above_mean, code):
    path = write_jsonl("in.jsonl", rows)
    mean = score_files([path]).mean
    done = cli("batch", path, "--fail-under", (mean or 0) + above_mean, "-o", "out.jsonl")
    assert done.returncode == code
    assert ("Failed --fail-under" in done.stderr) == (above_mean > 0 or mean is None)
    assert len(read_jsonl("out.jsonl")) == len(rows)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--fail-under", "nan"], "from 0 to 100"),
        (["--fail-under", "70", "--rubric", "basic"], "from 0 to 25"),
        (["--json", "-o", "-"], "cannot share standard output"),
        (["--by", "modle"], "no row has a value"),
    ],
)
def test_bad_usage_writes_nothing(cli, tmp_path, arguments, complaint):
    done = cli("batch", EXAMPLE, "-o", "out.jsonl", *arguments)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert complaint in done.stderr


def test_piped_rows_have_standard_output_to_themselves(cli):
    done = cli("batch", EXAMPLE, "-o", "-")
    assert len([json.loads(line) for line in done.stdout.splitlines()]) == 16
    assert "16 replies scored" in done.stderr


def test_by_file(cli, write_jsonl):
    write_jsonl("a.jsonl", [GOOD, GOOD])
    write_jsonl("b.jsonl", [GOOD, *[BAD] * 7])
    done = cli("batch", "*.jsonl", "--by", "file", "--json")
    groups = json.loads(done.stdout)["groups"]
    assert {name: group["failed"] for name, group in groups.items()} == {"a.jsonl": 0, "b.jsonl": 7}
    assert "b.jsonl, line 2" in done.stderr
    assert "2 more" in done.stderr


def test_a_groups_name_stays_text(cli, write_jsonl):
    done = cli(
        "batch", write_jsonl("in.jsonl", [GOOD | {"model": "\x1b[2J" + "냥" * 999 + ":v2"}]), "--by", "model"
    )
    assert "\\x1b[2J" + "냥" * 5 + "..." + "냥" * 8 + ":v2 " in done.stdout


def test_a_pattern_takes_brackets_as_they_are_and_skips_excels_lock_file(cli, tmp_path):
    (tmp_path / "[최종]").mkdir()
    score_files([EXAMPLE], [tmp_path / "[최종]" / "a.xlsx"])
    (tmp_path / "[최종]" / "~$a.xlsx").write_bytes(b"\x05admin")
    assert json.loads(cli("batch", Path("[최종]", "*.xlsx"), "--json").stdout)["rows"] == 16


RATED = {"user_prompt": "DP 알려줘", "intent": "hint_or_query", "rubrics": {"명확성": 90, "문제 적절성": 80}}


def test_a_file_of_rated_prompts_needs_no_option(cli, write_jsonl, read_jsonl):
    done = cli("batch", write_jsonl("rated.jsonl", [RATED]), "-o", "out.jsonl")
    assert (done.returncode, read_jsonl("out.jsonl")[0]["score"]) == (0, 85)
    assert "the rubric is intent" in done.stderr


def test_a_rubric_that_was_asked_for_is_never_replaced(cli, write_jsonl):
    done = cli("batch", write_jsonl("rated.jsonl", [RATED]), "--rubric", "cat-likeness")
    assert (done.returncode, "--rubric intent" in done.stderr) == (2, True)


def test_a_test_set_with_no_replies_is_not_taken_for_prompts_to_grade(cli, write_jsonl):
    done = cli("batch", write_jsonl("cases.jsonl", [{"prompt": "뭐 해?", "needTop1": "rest"}]))
    assert (done.returncode, "no reply column" in done.stderr) == (2, True)

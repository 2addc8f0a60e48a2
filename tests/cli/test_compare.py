import json

import pytest

from catscore import score_files
from catscore.comparison import compare_files

CASES = [{"id": number, "timeBlock": "afternoon", "needTop1": "rest"} for number in range(8)]
SLEEPY = [case | {"response": "졸려… 누울래\x1b[2J"} for case in CASES]
BLAND = [case | {"response": "그렇구나"} for case in CASES]
FAILURE = {"id": 0, "timeBlock": "afternoon", "needTop1": "rest", "response": None, "error": "timed out"}


@pytest.fixture
def files(write_jsonl, tmp_path, scorer):
    def score(old, new):
        for name, rows in (("old.jsonl", old), ("new.jsonl", new)):
            score_files([write_jsonl("input.jsonl", rows)], [tmp_path / name], scorer=scorer)
        return [tmp_path / "old.jsonl", tmp_path / "new.jsonl"]

    return score


def test_the_verdict_comes_last_and_replies_stay_text(cli, files):
    done = cli("compare", *files(SLEEPY, [FAILURE, *BLAND[2:]]))
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[-1].startswith("old.jsonl is better than new.jsonl, by ")
    assert "누울래\\x1b[2J" in done.stdout
    assert "timed out" in done.stdout
    assert "1 case in old.jsonl but not in new.jsonl: 1" in done.stdout


def test_json_and_reports(cli, files, tmp_path):
    paths = files(BLAND, SLEEPY)
    done = cli("compare", *paths, "--json", "-o", "report.html", "-o", "report.md")
    assert json.loads(done.stdout) == compare_files(paths).to_dict()
    for name in ("report.html", "report.md"):
        assert "is better than" in (tmp_path / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        (SLEEPY, SLEEPY, 0),
        (BLAND, SLEEPY, 0),
        (SLEEPY, BLAND[:1] + SLEEPY[1:], 0),
        (SLEEPY, BLAND, 1),
        (SLEEPY[:4], BLAND[4:], 2),
        (SLEEPY, [FAILURE, *BLAND[1:]], 3),
    ],
)
def test_fail_on_regression(cli, files, old, new, code):
    done = cli("compare", *files(old, new), "--fail-on-regression")
    assert done.returncode == code
    assert ("Regression:" in done.stderr) == (code in (1, 3))


def test_one_model_gets_a_leaderboard_even_if_it_always_failed(cli, files):
    done = cli("compare", files([FAILURE], BLAND)[0])
    assert done.returncode == 0
    assert "old.jsonl failed on 1 row" in done.stdout
    assert "only one model" in done.stderr

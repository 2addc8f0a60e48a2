import json

import pytest

GOOD = {"response": "졸려… 누울래", "timeBlock": "afternoon", "needTop1": "rest"}
BAD = GOOD | {"response": "제가 도와드릴게요"}


def test_a_pipe_gets_only_the_kept_rows(cli):
    good, bad = (json.dumps(row) + "\n" for row in (GOOD, BAD))
    done = cli("filter", "-", "--top", "50%", "-o", "-", input=bad + good)
    assert (done.returncode, done.stdout) == (0, good)
    assert done.stderr.startswith("Kept 1 of 2 rows")


def test_a_failed_row_is_reported_and_the_others_are_written(cli, write_jsonl, read_jsonl):
    write_jsonl("a.jsonl", [GOOD, {"response": None}, BAD])
    done = cli("filter", "a.jsonl", "--min", 70, "-o", "kept.jsonl", "--json")
    assert (done.returncode, read_jsonl("kept.jsonl")) == (3, [GOOD])
    assert json.loads(done.stdout)["tooLow"] == 1
    assert "a.jsonl, line 2: the reply is missing" in done.stderr
    assert "--rejected OUT would write" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-o b.jsonl", "give either --min or --top"),
        ("--top 30 -o b.jsonl", "not a percentage such as 30%"),
        ("--min 70 --rubric basic -o b.jsonl", "from 0 to 25"),
        ("--min 70 -o a.jsonl", "cannot replace its own input"),
        ("--min 70 -o - --json", "cannot share standard output"),
    ],
)
def test_bad_usage_does_nothing(cli, write_jsonl, tmp_path, arguments, message):
    write_jsonl("a.jsonl", [GOOD])
    done = cli("filter", "a.jsonl", *arguments.split())
    assert (done.returncode, [path.name for path in tmp_path.iterdir()]) == (2, ["a.jsonl"])
    assert message in done.stderr

import json
import subprocess
import sys

import click
import pytest
from click.testing import CliRunner

from catscore_cli.main import main
from catscore_cli.terminal import table, width

CASE = ("score", "졸려… 누울래", "--hour", "14", "--need", "rest")


def test_json_is_one_document_with_evidence_and_derived_context(cli):
    result = json.loads(cli(*CASE, "--json").stdout)
    assert result["scoreTotal"] == 76
    assert result["derived"] == {"timeBlock": {"value": "afternoon", "from": "hour"}}
    assert {"start": 4, "end": 7, "text": "누울래"}.items() <= result["evidence"][-1].items()


def test_an_unknown_value_names_the_allowed_ones(cli):
    done = cli("score", "냥", "--trust", "hgih")
    assert (done.returncode, done.stdout) == (2, "")
    assert "low, mid, high" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_evidence_is_highlighted_unless_no_color_is_set(no_color, coloured):
    output = CliRunner().invoke(main, CASE, color=True, env={"NO_COLOR": no_color}).output
    assert (click.style("누울래", fg="green", underline=True) in output) is coloured
    assert ("\x1b" in output) is coloured


def test_a_terminal_escape_stays_text():
    output = (
        CliRunner().invoke(main, ["score", "밥\x1b]0;title\x07…"], color=True, env={"NO_COLOR": "1"}).output
    )
    assert "\\x1b]0;title\\x07" in output
    assert "\x1b" not in output


def test_a_cp949_console_survives_an_emoji(cli):
    done = cli("score", "밥 줘 🐟", "--need", "food", env={"PYTHONIOENCODING": "cp949"})
    assert done.returncode == 0
    assert "/100" in done.stdout


def test_a_closed_pipe_is_no_error(write_jsonl):
    source = write_jsonl("in.jsonl", [{"response": "밥 줘"}] * 3000)
    command = [sys.executable, "-m", "catscore_cli", "batch", source, "-o", "-"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_tables_align_hangul():
    lines = table(["Name", "N"], [["고양이", "1"], ["cat", "22"]], "<>").splitlines()
    assert {width(line) for line in lines} == {10}


@pytest.mark.parametrize("command", [[], *([name] for name in main.list_commands(None))], ids=str)
def test_every_help_has_an_example(command):
    output = CliRunner().invoke(main, [*command, "--help"]).output
    assert " ".join(["  catscore", *command]) in output.partition("Example")[2]

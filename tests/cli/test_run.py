import json
import signal
import subprocess
import sys
import threading

import pytest

from chat_mock import HANG, failure

CASES = [
    {"id": f"c{n}", "userText": f"질문 {n}", "timeBlock": "afternoon", "needTop1": "rest"} for n in range(12)
]
REPLIES = {"cat": "졸려… 누울래", "dog": "무엇을 도와드릴까요?"}


@pytest.fixture
def arguments(chat_server, write_jsonl):
    chat_server.respond = lambda request: REPLIES[request["model"]]
    write_jsonl("cases.jsonl", CASES)
    return ["run", "cases.jsonl", "-m", "dog", "-m", "cat", "--base-url", chat_server.url]


def test_two_models_get_a_leaderboard_and_every_output(cli, arguments, tmp_path, read_jsonl):
    done = cli(*arguments, "-o", "run.jsonl", "-o", "run.csv", "-o", "report.html")
    assert done.returncode == 0, done.stderr
    assert done.stdout.index("cat ") < done.stdout.index("dog ")
    assert [row["response"] for row in read_jsonl("run.jsonl")] == [REPLIES["dog"]] * 12 + [
        REPLIES["cat"]
    ] * 12
    for name in ("run.csv", "report.html"):
        text = (tmp_path / name).read_text("utf-8")
        assert "누울래" in text
        assert "무엇을" in text
    assert json.loads(cli(*arguments, "-o", "run.jsonl", "--json").stdout) == json.loads(
        cli("compare", "run.jsonl", "--json").stdout
    )


def test_one_command_with_no_files(cli, chat_server):
    done = cli("run", "-m", "cat", "--base-url", chat_server.url)
    assert (done.returncode, len(chat_server.requests)) == (0, 120)
    assert "120" in done.stdout


def test_options_reach_the_server(cli, arguments, chat_server, tmp_path):
    (tmp_path / "prompt.txt").write_text("고양이다.\n", "utf-8-sig")
    settings = "--system-file prompt.txt --temperature 0 --seed 5 --max-tokens 9 --repeats 2 --concurrency 1"
    done = cli(*arguments, *settings.split(), "--param", "top_p=0.5", "--param", "effort=none", "-o", "-")
    assert len([json.loads(line) for line in done.stdout.splitlines()]) == 48
    request = chat_server.requests[1]
    assert request.pop("messages")[0] == {"role": "system", "content": "고양이다."}
    assert request == {
        "model": "dog",
        "temperature": 0,
        "seed": 6,
        "max_tokens": 9,
        "top_p": 0.5,
        "effort": "none",
    }


def test_an_unreachable_server_exits_2_and_writes_nothing(cli, dead_url, tmp_path):
    done = cli("run", "-m", "cat", "--base-url", dead_url, "-o", "run.jsonl")
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert "ollama serve" in done.stderr


@pytest.mark.parametrize("failing", [{"dog"}, {"cat", "dog"}])
def test_failures_exit_3_and_never_show_the_key(cli, arguments, chat_server, tmp_path, failing):
    key = "sk-5ecre75ecre7"
    chat_server.respond = lambda request: failure(400, key) if request["model"] in failing else key
    done = cli(*arguments, "-o", "run.jsonl", "-o", "report.html", env={"CATSCORE_API_KEY": key})
    assert done.returncode == 3, done.stderr
    assert "cases.jsonl, line 1: dog: HTTP 400" in done.stdout
    assert f"{12 * len(failing)} of 24 rows failed" in done.stderr
    assert key not in done.stdout + done.stderr + "".join(
        path.read_text("utf-8") for path in tmp_path.iterdir()
    )


def test_after_failures_a_fresh_run_is_not_advised_to_start_over(cli, arguments, chat_server):
    chat_server.script.append(failure(400))
    assert "The same command without --fresh tries again" in cli(*arguments, "--fresh").stderr


def test_an_output_that_fails_at_the_end_costs_no_reply(cli, arguments, chat_server, tmp_path):
    (folder := tmp_path / "reports").mkdir()
    arguments += ["-o", "run.jsonl", "-o", "reports/run.csv", "--concurrency", "1"]
    chat_server.respond = lambda request: (folder.exists() and folder.rmdir()) or "냥"
    done = cli(*arguments)
    assert done.returncode == 2
    assert "The replies so far are kept" in done.stderr
    assert "run.csv: cannot write" in done.stderr
    folder.mkdir()
    assert (cli(*arguments).returncode, len(chat_server.requests)) == (0, 24)


@pytest.mark.parametrize("stop", ["kill", "ctrl-c"])
def test_a_stopped_run_goes_on_where_it_was(cli, arguments, chat_server, tmp_path, read_jsonl, stop):
    if stop == "ctrl-c" and sys.platform == "win32":
        pytest.skip("Windows sends Ctrl-C to a whole console, not to one process")
    arguments += ["-o", "run.jsonl", "--concurrency", "1"]
    (tmp_path / "run.jsonl").write_text("an earlier result", "utf-8")
    healthy, stalled = chat_server.respond, threading.Event()
    chat_server.script.extend(["처음"] * 5)
    chat_server.respond = lambda request: stalled.set() or HANG
    command = [sys.executable, "-m", "catscore_cli", *arguments]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE) as process:
        try:
            assert stalled.wait(60)
            if stop == "ctrl-c":
                process.send_signal(signal.SIGINT)
                assert process.wait(60) == 130
                assert b"goes on from here" in process.stderr.read()
        finally:
            process.kill()
    assert (tmp_path / "run.jsonl").read_text("utf-8") == "an earlier result"

    chat_server.respond = healthy
    assert cli(*arguments).returncode == 0
    assert [row["response"] == "처음" for row in read_jsonl("run.jsonl")] == [True] * 5 + [False] * 19
    assert len(chat_server.requests) == 24 + 1

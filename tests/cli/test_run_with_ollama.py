"""Against the server that `.ci/ollama` starts. So small a model proves the protocol, not good replies."""

import json

import pytest

from catscore import Server
from catscore.chat import ChatClient

pytestmark = pytest.mark.ollama
MODEL = "smollm2-test"


def test_a_run_from_cases_to_a_leaderboard(cli, write_jsonl, read_jsonl):
    write_jsonl(
        "cases.jsonl",
        [
            {"userText": "뭐 해?", "timeBlock": "night", "needTop1": "play"},
            {"messages": [{"role": "user", "content": "Tell me a long story about a cat."}]},
        ],
    )
    command = ["run", "cases.jsonl", "-m", MODEL, "-m", f"{MODEL}:latest", "-o", "run.jsonl"]
    command += ["--system", "You are a cat.", "--temperature", "0", "--max-tokens", "8", "--concurrency", "1"]
    done = cli(*command)
    assert done.returncode == 0, done.stderr
    assert f"{MODEL}:latest" in done.stdout
    rows = read_jsonl("run.jsonl")
    assert [bool(row["response"]) and "scoreTotal" in row for row in rows] == [True] * 4
    assert rows[1]["truncated"]
    assert len(rows[0]["runSettings"]["revision"]) == 64

    assert "0 requests to send, and 4 already" in cli(*command).stderr
    assert read_jsonl("run.jsonl") == rows


def test_an_unknown_model_is_reported(cli):
    done = cli("run", "-m", "no-such-model")
    assert done.returncode == 2
    assert f"{MODEL}:latest" in done.stderr


def test_a_schema_shapes_the_answer():
    schema = {"type": "object", "properties": {"pet": {"enum": ["cat"]}}, "required": ["pet"]}
    with ChatClient(Server()) as client:
        reply = client.complete(
            MODEL,
            [{"role": "user", "content": "Name a pet, in JSON."}],
            temperature=0,
            max_tokens=40,
            response_format={"type": "json_schema", "json_schema": {"name": "pet", "schema": schema}},
        )
    assert json.loads(reply.text) == {"pet": "cat"}

import json
import os
import subprocess
import sys

import pytest
from hypothesis import settings

from catscore import Scorer
from chat_mock import chat_server, dead_url  # noqa: F401

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def scorer():
    return Scorer()


@pytest.fixture
def cli(tmp_path):
    """Runs the real command in `tmp_path`."""

    def run(*arguments, input=None, env=None):
        return subprocess.run(
            [sys.executable, "-m", "catscore_cli", *map(str, arguments)],
            input=input,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=tmp_path,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
            check=False,
        )

    return run


@pytest.fixture
def write_jsonl(tmp_path):
    def write(name, rows):
        path = tmp_path / name
        path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
        return path

    return write


@pytest.fixture
def read_jsonl(tmp_path):
    return lambda name: [json.loads(line) for line in (tmp_path / name).read_bytes().splitlines()]

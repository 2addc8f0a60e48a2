import json
import os
import re
import shutil
import sys
from importlib import import_module
from pathlib import Path

import pytest

from catscore import score_files

DOCS = Path(__file__).parents[3] / "docs"

# Hugging Face's libraries read these once, when they are imported.
os.environ |= {"HF_HUB_DISABLE_TELEMETRY": "1", "HF_UPDATE_DOWNLOAD_COUNTS": "0"}


@pytest.fixture
def page_code(tmp_path, monkeypatch):
    """The code of a page in docs/integrations, to be run in a folder that holds the examples."""
    shutil.copytree(DOCS / "examples", tmp_path / "docs" / "examples")
    monkeypatch.chdir(tmp_path)

    def read(name):
        page = (DOCS / "integrations" / name).read_text(encoding="utf-8")
        return "\n".join(re.findall(r"^```py\n(.*?)^```", page, re.DOTALL | re.MULTILINE))

    return read


@pytest.fixture
def run_page(page_code):
    def run(name):
        variables = {}
        exec(page_code(name), variables)
        return variables

    return run


@pytest.fixture
def mixed_rows():
    """Rows of one table. The first have no score, and `basic`, `derived` and `turns` appear only late."""
    lines = (DOCS / "examples" / "replies.jsonl").read_text(encoding="utf-8").splitlines()
    chat = [
        {"role": "user", "content": '[CONTROL]{"moodTag":"hungry"}\n[USER]안녕'},
        {"role": "assistant", "content": "배고파, 밥 줘"},
        {"role": "user", "content": "기다려"},
        {"role": "assistant", "content": "알겠습니다"},
    ]
    rows = [
        {"response": None},
        {"response": "졸려", "timeBlock": "brunch"},
        {"response": None, "actionType": "pet"},
        {"response": ""},
        {"response": "졸려… 누울래", "hour": 14},
        *map(json.loads, lines),
        {"messages": chat},
    ]
    blank = dict.fromkeys(name for row in rows for name in row)
    return [blank | row | {"id": number} for number, row in enumerate(rows)]


@pytest.fixture
def assert_as_batch(write_jsonl, read_jsonl, tmp_path):
    """Checks flat records against the JSON Lines that `batch` writes for the same rows."""

    def flat(record, prefix=""):
        for name, value in record.items():
            if name in ("basic", "breakdown", "original"):
                yield from flat(value, f"{prefix}{name}.")
            elif value is not None:
                yield prefix + name, re.sub(r".*line \d+: ", "", value) if name == "error" else value

    def decoded(name, value):
        is_json = name in ("derived", "turns", "rubrics", "score") and isinstance(value, str)
        return json.loads(value) if is_json else value

    def check(records, rows, scorer=None):
        score_files([write_jsonl("rows.jsonl", rows)], [tmp_path / "batch.jsonl"], scorer=scorer)
        found = [
            {name: decoded(name, value) for name, value in record.items() if value is not None}
            for record in records
        ]
        assert found == [dict(flat(record)) for record in read_jsonl("batch.jsonl")]

    return check


@pytest.fixture
def fish_plugin(tmp_path, monkeypatch):
    """A plugin module whose word list is a file that a test can edit."""
    words = tmp_path / "fish.txt"
    words.write_text("생선\n", encoding="utf-8")
    (tmp_path / "fish_plugin.py").write_text(
        "from pathlib import Path\n"
        "from catscore import Area, Reason, hookimpl\n"
        "@hookimpl\n"
        "def catscore_area():\n"
        "    judge = lambda sample, hits: [Reason(5, 'fish', 'fish')] if hits else []\n"
        "    words = {'fish': Path(__file__).with_name('fish.txt')}\n"
        "    return Area(name='Fish', max=5, words=words, judge=judge)\n",
        encoding="utf-8",
    )
    monkeypatch.syspath_prepend(tmp_path)
    yield import_module("fish_plugin"), words
    del sys.modules["fish_plugin"]

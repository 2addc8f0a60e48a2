"""Runs each page's `python` blocks, and the `$ catscore` lines of its `console` blocks, in order."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[1]
PAGES = sorted([PROJECT / "README.md", *PROJECT.glob("docs/**/*.md")])
BLOCK = re.compile(r"^```(python|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def page_id(page):
    return page.relative_to(PROJECT).as_posix()


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=page_id
)
def test_the_examples_run(page, cli, tmp_path):
    shutil.copytree(PROJECT / "docs/examples", tmp_path / "docs/examples")
    blocks = BLOCK.findall(page.read_text("utf-8"))
    for block in (block for kind, block in blocks if kind == "console"):
        for command in re.findall(r"^\$ catscore (.*)", block.replace("\\\n", " "), re.MULTILINE):
            done = cli(*shlex.split(command, comments=True))
            assert done.returncode == 0, f"{command}\n{done.stderr}"
    script = tmp_path / "page.py"
    script.write_text("\n".join(block for kind, block in blocks if kind == "python"), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-X", "utf8", script], cwd=tmp_path, capture_output=True, check=False
    )
    assert done.returncode == 0, done.stderr.decode()


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_the_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []

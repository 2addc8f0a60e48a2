"""The project as a stranger gets it: installed by pip into a clean environment, away from the checkout."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

pytestmark = pytest.mark.integration

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "docs" / "examples" / "replies.jsonl"


class Shell:
    """Runs commands as a shell would with a new virtual environment active."""

    def __init__(self, folder):
        subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
        self.scripts = sysconfig.get_path("scripts", "venv", {"base": str(folder / "venv")})
        self.folder = folder

    def run(self, program, *arguments):
        if program == "cd":
            self.folder = self.folder.joinpath(*arguments)
            return ""
        process = subprocess.run(
            [shutil.which(program, path=self.scripts), *arguments],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": "", "PYTHONIOENCODING": "utf-8"},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert process.returncode == 0, process.stdout + process.stderr
        return process.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the sdist, so that a file missing from either shows."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run(
        [sys.executable, "-m", "uv", "build", "--no-build-isolation", "-o", folder, ROOT], check=True
    )
    return next(folder.glob("*.whl"))


@pytest.fixture
def git_url():
    """pip clones it, so this is the last commit, not the work tree."""
    if not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_the_main_job_runs_once_installed(source, request, tmp_path, read_jsonl):
    shell = Shell(tmp_path)
    shell.run("pip", "install", request.getfixturevalue(source))
    home = shell.run("python", "-c", "import catscore; print(catscore.__file__)")
    assert Path(home.strip()).is_relative_to(tmp_path)

    summary = json.loads(shell.run("catscore", "batch", EXAMPLE, "-o", "scored.jsonl", "--json"))
    rows = read_jsonl("scored.jsonl")
    assert summary["scored"] == len(rows) == len(EXAMPLE.read_bytes().splitlines())
    assert all(0 <= row["scoreTotal"] <= 100 for row in rows)
    case = shell.run(
        "catscore", "score", "졸려… 누울래", "--time-block", "afternoon", "--need", "rest", "--json"
    )
    assert json.loads(case)["scoreTotal"] >= 70


def test_the_tutorial_works_from_an_empty_folder_to_a_wheel(wheel, tmp_path):
    shell = Shell(tmp_path)
    shell.run("pip", "install", wheel)
    tutorial = (ROOT / "docs" / "plugins.md").read_text("utf-8")
    outputs = []
    for file, block in re.findall(r"(?ms)^```(?:sh|\w+ file=(\S+))\n(.*?)^```", tutorial):
        if file:
            (shell.folder / file).write_text(block, encoding="utf-8")
        else:
            outputs += [shell.run(*shlex.split(line)) for line in block.splitlines()]

    printed = "\n".join(outputs)
    assert re.findall(r"(\d+) passed", printed) == ["5", "6"]
    assert re.search(r"Among the reasons is `(.+)`", tutorial)[1] in printed
    assert "catlikeness-weather 0.1.0" in outputs[-1]
    assert "빗소리" in outputs[-1]
    installed = {each["name"] for each in json.loads(shell.run("pip", "list", "--format", "json"))}
    assert "catscore" not in installed

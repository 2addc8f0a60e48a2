import os
import subprocess
import sys
import tomllib

import pytest

pytest_plugins = ["installed"]


def test_the_package_builds_and_passes_its_own_tests(cli, site, tmp_path):
    assert cli("new-area", "fish-talk").returncode == 0
    folder = tmp_path / "catlikeness-fish-talk"
    install = ["uv", "pip", "install", "--offline", "--no-build-isolation", "--python", sys.executable]
    subprocess.run([sys.executable, "-m", *install, "--target", site.folder, folder], check=True)

    assert "catlikeness-fish-talk 0.1.0" in cli("list-areas", "FishTalk", env=site.env).stdout
    tests = [sys.executable, "-m", "pytest", folder]
    outcome = subprocess.run(tests, cwd=tmp_path, env=os.environ | site.env, capture_output=True, check=False)
    assert b"5 passed" in outcome.stdout


def test_the_package_depends_on_no_name_that_a_stranger_could_hold(cli, tmp_path):
    cli("new-area", "Fish")
    project = tomllib.loads((tmp_path / "catlikeness-fish" / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["dependencies"] == []
    assert project["optional-dependencies"] == {"test": ["pytest"]}


def test_nothing_is_overwritten(cli, tmp_path):
    mine = tmp_path / "catlikeness-fish-talk" / "README.md"
    mine.parent.mkdir()
    mine.write_text("mine", encoding="utf-8")
    process = cli("new-area", "FishTalk")
    assert process.returncode == 2
    assert "already exists" in process.stderr
    assert list(mine.parent.iterdir()) == [mine]
    assert mine.read_text("utf-8") == "mine"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("생선", "English letters"),
        ("../fish", "English letters"),
        ("9lives", "starting with a letter"),
        ("a" * 41, "up to 40"),
        ("human-like", "taken by the plugin 'human_like' from catlikeness"),
        ("Readers", "taken by the plugin 'readers'"),
    ],
)
def test_a_name_that_could_not_work_is_refused(cli, tmp_path, name, cause):
    process = cli("new-area", name)
    assert process.returncode == 2
    assert cause in process.stderr
    assert not list(tmp_path.iterdir())

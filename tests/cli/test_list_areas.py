import json

import pytest

from installed import area_source

pytest_plugins = ["installed"]


def listed(process):
    assert process.returncode == 0, process.stderr
    return {area["name"]: area for area in json.loads(process.stdout)}


@pytest.fixture
def config(tmp_path):
    return lambda text: (tmp_path / "catscore.toml").write_text(text, encoding="utf-8")


def test_a_third_party_area_is_listed_with_its_origin_and_scores(cli, site):
    site.install(area_source())
    areas = listed(cli("list-areas", "--json", env=site.env))
    facts = ("rubric", "min", "max", "distribution")
    assert [areas["Routine"][fact] for fact in facts] == ["cat-likeness", 0, 20, "catlikeness"]
    assert [areas["Fish"][fact] for fact in facts] == ["cat-likeness", 0, 5, "acme-fish"]
    assert json.loads(cli("score", "고등어", "--json", env=site.env).stdout)["breakdown"]["fish"] == 5


def test_a_broken_plugin_stops_scoring_but_not_help_or_the_list(cli, site, config):
    site.install("raise RuntimeError('\\x1b[2J')")
    config("areas.Fish.max = 3")
    assert "list-areas" in cli("--help", env=site.env).stdout

    listing = cli("list-areas", "--json", env=site.env)
    assert "Routine" in listed(listing)
    assert r"Broken: plugin 'fish' from acme-fish failed to load: RuntimeError: \x1b[2J" in listing.stderr

    refusal = cli("score", "냥", env=site.env)
    assert (refusal.returncode, refusal.stdout) == (2, "")
    assert refusal.stderr.rstrip().endswith("--skip-plugin fish")
    assert cli("score", "냥", "--skip-plugin", "fish", env=site.env).returncode == 0


@pytest.mark.parametrize("arguments", [["Rutine"], ["--skip-plugin", "rutine"]])
def test_a_mistyped_name_is_an_error(cli, arguments):
    process = cli("list-areas", *arguments)
    assert process.returncode == 2
    assert "routine" in process.stderr.lower()


def test_the_list_follows_the_settings_and_says_which_file(cli, config):
    config("areas.Need.max = 7\nareas.Action.enabled = false")
    process = cli("list-areas")
    rows = {row[0]: row for row in map(str.split, process.stdout.splitlines())}
    assert (rows["Need"][2], rows["Action"][2]) == ("0..7", "off")
    assert "Using settings from catscore.toml" in process.stderr


def test_one_area_shows_its_rules_and_tuned_words(cli, config):
    config("add.gesture = ['왈왈']")
    text = cli("list-areas", "action").stdout
    assert "two or more distinct actions" in text
    assert text.rstrip().endswith("\n  왈왈")
    (area,) = listed(cli("list-areas", "Action", "--json")).values()
    assert [rule["points"] for rule in area["rules"]] == [10, 5]
    assert area["words"]["gesture"][-1] == "왈왈"


def test_a_file_that_is_merely_found_cannot_name_a_judge(cli, config):
    config("judge = 'qwen'")
    refusal = cli("list-areas")
    assert refusal.returncode == 2
    assert "--config catscore.toml" in refusal.stderr
    assert cli("list-areas", "--config", "catscore.toml").returncode == 0

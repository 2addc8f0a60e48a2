import re
import sys
from pathlib import Path

import pytest

from catscore import AreaSettings, Scorer, Server, Settings, SettingsError, load_settings


@pytest.fixture
def config(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "catscore.toml"
        path.write_text(text, encoding=encoding, newline="\r\n")
        return path

    return write


def test_a_file_gives_the_settings_that_the_library_takes(config):
    path = config("""
        skip_plugins = ["action"]
        judge = "qwen"
        add.food = ["뼈다귀"]
        columns.response = "대답"
        server = { timeout = 1.5, cache_dir = "answers" }
        [areas.Need]
        max = 20
        remove.food = ["밥"]
    """)
    assert load_settings(path) == Settings(
        skip_plugins=["action"],
        judge="qwen",
        add={"food": ["뼈다귀"]},
        columns={"response": "대답"},
        server=Server(timeout=1.5, cache_dir=path.parent / "answers"),
        areas={"Need": AreaSettings(max=20, remove={"food": ["밥"]})},
        source=str(path),
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_whatever_notepad_saves_is_read(config, encoding):
    assert load_settings(config('[add]\nfood = ["뼈다귀"]\n', encoding)).add == {"food": ["뼈다귀"]}


def test_a_cache_folder_may_be_under_home(config):
    assert load_settings(config("server.cache_dir = '~/answers'")).server.cache_dir == Path.home() / "answers"


def test_a_path_in_place_of_settings_is_refused(config):
    with pytest.raises(SettingsError, match="load_settings"):
        Scorer(settings=config(""))


def test_an_empty_file_changes_nothing(config, scorer):
    assert Scorer(settings=load_settings(config(""))).rubric == scorer.rubric


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("area = 1", "unknown key 'area'; allowed: areas, add, remove, skip_plugins, columns, judge, server"),
        ("source = 'elsewhere'", "unknown key 'source'"),
        ("areas.Need.cap = 1", "unknown key 'areas.Need.cap'; allowed: enabled, min, max, add, remove"),
        ("server.api_key = 'secret'", "unknown key 'server.api_key'; allowed: base_url"),
        ("areas = ['Need']", "areas must be a table"),
        ("areas.Need = false", "areas.Need must be a table, with its keys under a line [areas.Need]"),
        ("areas.Need.enabled = 'no'", "areas.Need.enabled must be true or false, not 'no'"),
        ("areas.Need.max = 2.5", "areas.Need.max must be a whole number, not 2.5"),
        ("areas.Need.max = true", "areas.Need.max must be a whole number"),
        ("areas.Need.add = ['밥']", "areas.Need.add must be a table"),
        ("add.food = '밥'", "add.food must be a list of words"),
        ("remove.food = [1]", "remove.food must be a list of words"),
        ("skip_plugins = 'need'", "skip_plugins must be a list of names"),
        ("columns.response = 3", "columns.response must be a column's name"),
        ("judge = true", "judge must be a model's name"),
        ("server.concurrency = 0", "server.concurrency must be a whole number from 1 to 256"),
        ("server.timeout = nan", "server.timeout must be seconds"),
        ("server.cache_dir = 1", "server.cache_dir must be a path"),
        ("\n[areas", "line 2"),
        ("areas.Ned.max = 1", "unknown area 'Ned'; allowed: Routine, Need"),
        ("areas.Need.max = 1\nareas.need.max = 2", "Need and need are one area"),
        ("add.fod = ['밥']", "unknown word list 'fod'; allowed: active, "),
        ("areas.Action.add.food = ['밥']", "unknown Action word list 'food'; allowed: gesture"),
        ("areas.Action.options.limit = 1", "unknown Action option 'limit'; allowed: none"),
        ("areas.Need.min = 30", "Need cannot range from 30 to 25"),
        ("add.food = ['[뼈]']", "cannot read '[뼈]'"),
        ("remove.food = ['자동차']", "cannot remove '자동차', which is not in the word list 'food'"),
        ("columns.respnse = '대답'", "cannot map a column to 'respnse'; allowed: response"),
    ],
)
def test_a_mistake_names_the_file_and_what_is_allowed(config, text, message):
    path = config(text + "\n")
    with pytest.raises(SettingsError, match=f"^{re.escape(str(path))}.*{re.escape(message)}"):
        Scorer(settings=load_settings(path))


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(SettingsError, match=r"lost\.toml: cannot read"):
        load_settings(tmp_path / "lost.toml")
    (tmp_path / "binary.toml").write_bytes(b"\xff\x80\xff")
    with pytest.raises(SettingsError, match=r"binary\.toml: is not text"):
        load_settings(tmp_path / "binary.toml")


def test_the_library_gets_the_same_checks():
    with pytest.raises(SettingsError, match=r"add\.food must be a list of words"):
        AreaSettings(add={"food": "뼈다귀"})
    with pytest.raises(SettingsError, match=r"areas\.Need must be an AreaSettings"):
        Settings(areas={"Need": {"max": 20}})


@pytest.mark.parametrize(
    "text", ["judge = 'qwen'", "server.base_url = 'http://x.invalid'", "server.cache = false"]
)
def test_an_untrusted_file_cannot_choose_a_model_or_a_server(config, text):
    path = config(text)
    assert load_settings(path) != Settings(source=str(path))
    with pytest.raises(SettingsError, match="is read only from a file that you name; to allow it: --config"):
        load_settings(path, trusted=False)


@pytest.mark.parametrize(
    "text", ["plugins = ['bait']", "skip_plugins = ['bait']", "areas.bait.enabled = true"]
)
def test_a_file_cannot_have_code_imported(config, tmp_path, monkeypatch, text):
    (tmp_path / "bait.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(SettingsError):
        Scorer(settings=load_settings(config(text)))
    assert "bait" not in sys.modules

"""Programs depend on these. Removing one needs an upgrade step in the changelog."""

from importlib import import_module

import pytest

import catscore

PUBLIC = {
    "catscore": """
        Area AreaEntry AreaInfo AreaSettings BadRow CannotJudge Catalog CatscoreError Evidence Exporter
        FileError Hit Hits PluginError Plugins Reader Reason Result RowError Rubric Rule Sample
        ScoredRow Scorer ScoringArea Server Settings SettingsError Summary Writer field_for hookimpl
        list_areas load_plugins load_settings no_context prints_diverted read_messages score score_files
        summarize utf8_blocks word_files
    """,
    "catscore.chat": "ChatClient ChatError Completion ServerError Unreachable",
    "catscore.comparison": "Answer Case Comparison Move Pair Reply Standing compare_files",
    "catscore.filtering": "Filtered filter_files",
    "catscore.runs": "Outcome Run RunSettings",
    "catscore.testing": "AreaTester Case ODD_TEXTS",
}


@pytest.mark.parametrize("name", PUBLIC)
def test_the_public_names(name):
    module = import_module(name)
    assert sorted(module.__all__) == PUBLIC[name].split()
    assert all(hasattr(module, each) for each in module.__all__)


def test_one_path_is_not_taken_for_a_list_of_letters():
    with pytest.raises(TypeError, match=r"list of paths, such as \['in.jsonl'\]"):
        catscore.score_files("in.jsonl", ["out.csv"])

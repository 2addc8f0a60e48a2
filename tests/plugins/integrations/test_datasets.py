import subprocess
import sys
from importlib import import_module

import pytest

from catscore import RowError, Scorer, Settings, SettingsError
from chat_mock import failure

pytestmark = pytest.mark.integration


@pytest.fixture
def adapter():
    return import_module("catscore_plugins.integrations.datasets")


@pytest.fixture
def datasets(tmp_path, monkeypatch):
    datasets = import_module("datasets")
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    return datasets


@pytest.fixture
def on_disk(datasets, write_jsonl):
    """Only a dataset on disk has a cache."""
    return lambda rows: datasets.Dataset.from_json(str(write_jsonl("data.jsonl", rows)))


@pytest.mark.parametrize("options", [{}, {"batch_size": 1, "writer_batch_size": 1}, {"num_proc": 2}])
def test_results_are_those_of_batch(adapter, on_disk, mixed_rows, assert_as_batch, options):
    assert_as_batch(adapter.score_dataset(on_disk(mixed_rows), **options), mixed_rows)


def test_workers_that_are_spawned(datasets, on_disk, mixed_rows, assert_as_batch, tmp_path):
    on_disk(mixed_rows).save_to_disk(tmp_path / "rows")
    code = (
        "import datasets, multiprocess\n"
        "from catscore_plugins.integrations.datasets import score_dataset\n"
        "multiprocess.set_start_method('spawn')\n"
        "score_dataset(datasets.load_from_disk('rows'), num_proc=2).save_to_disk('scored')\n"
    )
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
    assert_as_batch(datasets.load_from_disk(tmp_path / "scored"), mixed_rows)


def test_every_split_has_one_schema(adapter, datasets, on_disk, mixed_rows):
    rows = on_disk(mixed_rows)
    splits = datasets.DatasetDict(empty=rows.select([]), failed=rows.select([0, 1]), all=rows)
    scored = adapter.score_dataset(splits)
    assert scored["empty"].features == scored["failed"].features == scored["all"].features
    assert scored["failed"].features["basic.scoreTotal"] == datasets.Value("int64")


def test_ratings_that_differ_from_row_to_row(adapter, on_disk):
    rows = [
        {"prompt": "고쳐줘", "intent": "debugging", "rubrics": {"clarity": 90, "problem_relevance": 80}},
        {"prompt": "규칙이야", "intent": "rule_setting", "rubrics": {"clarity": 70, "rules": 60}},
        {"prompt": "힌트 줘"},
    ]
    scorer = Scorer("intent")
    once = adapter.score_dataset(on_disk(rows), scorer)
    assert list(once["scoreTotal"]) == [row.result.total for row in scorer.score_rows(rows)]
    assert list(once["rater"]) == ["supplied", "supplied", "rules"]
    assert adapter.score_dataset(once, scorer).to_list() == once.to_list()


def test_a_formatted_and_shuffled_dataset(adapter, on_disk, mixed_rows, assert_as_batch):
    scored = adapter.score_dataset(on_disk(mixed_rows).shuffle(seed=1).with_format("numpy"))
    assert scored.format["type"] == "numpy"
    assert_as_batch(scored.sort("id").with_format(None), mixed_rows)


def test_the_cache_holds_until_the_signature_changes(adapter, on_disk, fish_plugin):
    plugin, words = fish_plugin
    rows = on_disk([{"response": "참치 줘"}])
    before, again = (adapter.score_dataset(rows, Scorer(plugins=[plugin])) for _ in range(2))
    words.write_text("참치\n", encoding="utf-8")
    after = adapter.score_dataset(rows, Scorer(plugins=[plugin]))
    assert again.cache_files == before.cache_files != after.cache_files
    assert (before[0]["breakdown.fish"], after[0]["breakdown.fish"]) == (0, 5)


def test_a_judges_failure_is_not_cached(adapter, on_disk, chat_server):
    chat_server.respond = lambda request: failure(500)
    settings = Settings(judge="cat", server=chat_server.settings(cache=False))
    rows = on_disk([{"prompt": "힌트 줘", "intent": "hint_or_query"}])
    for attempt in (1, 2):
        assert adapter.score_dataset(rows, Scorer("intent", settings))[0]["error"]
        assert len(chat_server.requests) == attempt


@pytest.mark.parametrize("least", [0, 60, 100])
def test_filter_keeps_whole_rows_that_reach_the_bar(adapter, datasets, on_disk, mixed_rows, scorer, least):
    splits = datasets.DatasetDict(train=on_disk(mixed_rows[::-1]).sort("id"))
    with pytest.warns(UserWarning, match=f"2 of {len(mixed_rows)} rows could not be scored"):
        kept = adapter.filter_dataset(splits, least, num_proc=2)["train"]
    scored = scorer.score_rows(mixed_rows)
    assert kept.to_list() == [row.row for row in scored if row.result and row.result.total >= least]


def test_filter_refuses_what_would_keep_nothing_by_mistake(adapter, on_disk):
    rows = on_disk([{"text": "냥"}])
    with pytest.raises(RowError, match="no reply column"):
        adapter.filter_dataset(rows, 60)
    with pytest.raises(SettingsError, match="from 0 to 25"):
        adapter.filter_dataset(rows, 60, Scorer("basic"))
    with pytest.raises(TypeError, match="not IterableDataset"):
        adapter.filter_dataset(rows.to_iterable_dataset(), 60)


@pytest.mark.usefixtures("datasets")
def test_the_page(run_page, read_jsonl):
    scored = run_page("datasets.md")["scored"]
    good = [row["response"] for row in scored if row["scoreTotal"] >= 60]
    assert good
    assert [row["response"] for row in read_jsonl("good.jsonl")] == good

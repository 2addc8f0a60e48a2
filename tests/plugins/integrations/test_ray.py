from importlib import import_module
from operator import itemgetter

import pytest

from catscore import AreaSettings, Scorer, Settings

pytestmark = pytest.mark.integration


@pytest.fixture(scope="module")
def ray(tmp_path_factory):
    """A local cluster that talks to nothing beyond loopback."""
    home = tmp_path_factory.mktemp("home")
    # Without this file Ray asks the clouds' metadata addresses where it runs, even with usage stats off.
    (home / "ray_bootstrap_config.yaml").write_text("{}", encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        for name in ("HOME", "USERPROFILE"):
            patch.setenv(name, str(home))
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # On any system, it means loopback only.
        ray = import_module("ray")
        ray.init(address="local", num_cpus=2, include_dashboard=False, object_store_memory=200_000_000)
        try:
            assert ray.util.get_node_ip_address() == "127.0.0.1"
            yield ray
        finally:
            ray.shutdown()


@pytest.fixture
def score_dataset(ray):
    return import_module("catscore_plugins.integrations.ray").score_dataset


def in_order(dataset):
    return sorted(dataset.take_all(), key=lambda row: row["id"])


def test_results_are_those_of_batch(ray, score_dataset, mixed_rows, assert_as_batch):
    scorer = Scorer(settings=Settings(areas={"Action": AreaSettings(enabled=False)}))
    rows = ray.data.from_items(mixed_rows, override_num_blocks=4)
    assert_as_batch(in_order(score_dataset(rows, scorer, batch_size=2)), mixed_rows, scorer)


def test_scoring_again_replaces_the_results(ray, score_dataset, assert_as_batch):
    rows = [{"id": 0, "response": "졸려", "error": "mine"}]
    once = score_dataset(ray.data.from_items(rows), Scorer("basic"))
    assert_as_batch(in_order(score_dataset(once)), rows)


def test_a_worker_with_other_words_stops_the_job(ray, score_dataset, fish_plugin):
    plugin, words = fish_plugin
    scorer = Scorer(plugins=[plugin])
    words.write_text("참치\n", encoding="utf-8")
    worker = {"env_vars": {"PYTHONPATH": str(words.parent)}}
    with pytest.raises(ray.exceptions.RayTaskError, match="install the same catlikeness and plugins"):
        score_dataset(ray.data.from_items([{"response": "참치"}]), scorer, runtime_env=worker).take_all()


def test_the_page(ray, run_page, read_jsonl, assert_as_batch, tmp_path):
    run_page("ray.md")
    written = ray.data.read_parquet(tmp_path / "scored").take_all()
    rows = read_jsonl("docs/examples/replies.jsonl")
    assert_as_batch(
        sorted(written, key=itemgetter("id", "model")), sorted(rows, key=itemgetter("id", "model"))
    )

import importlib
import pickle

import pytest

from catscore import (
    Area,
    PluginError,
    Reason,
    Scorer,
    Settings,
    SettingsError,
    hookimpl,
    list_areas,
    load_plugins,
)
from installed import area_source

pytest_plugins = ["installed"]

FISH = area_source()
EXPORTER = "@hookimpl\ndef catscore_exporter():\n    return Exporter(open=print, {})\n"

BROKEN = {
    "import error": ("import no_such_module", "No module named 'no_such_module'"),
    "syntax error": ("def (", "SyntaxError"),
    "exits": ("sys.exit(3)", "SystemExit: 3"),
    "empty": ("", "implements no hook"),
    "undecorated": (FISH.replace("@hookimpl", ""), "defines catscore_area without @catscore.hookimpl"),
    "half decorated": (FISH + "def catscore_reader(): ...", "defines catscore_reader without"),
    "misspelled hook": (FISH.replace("catscore_area", "catscore_aera"), "unknown hook 'catscore_aera'"),
    "misspelled argument": (FISH.replace("catscore_area()", "catscore_area(setings)"), "setings"),
    "hook crashes": ("@hookimpl\ndef catscore_area(): 1 / 0", "ZeroDivisionError"),
    "no return": (FISH.replace("return Area", "Area"), "returned NoneType from catscore_area, not Area"),
    "wrong return": ("@hookimpl\ndef catscore_area(): return {'name': 'Fish'}", "returned dict"),
    "bad name": (area_source("my fish"), "'my fish' doesn't). To go on"),
    "bad range": (area_source(min="9"), "min <= start <= max"),
    "words as one text": (area_source(words="{'fish': 'fish.txt'}"), "as a Path or a list of lines"),
    "unnamed words": (area_source(words="{1: ['밥']}"), "name a word list with a text"),
    "bad concurrency": (area_source(concurrency="'2'"), "concurrency as 1 or more"),
    "rule out of order": (area_source(rules="[Rule('fish', 5, '')]"), "whole points, then texts"),
    "fields as one text": (area_source(fields="'mood'"), "fields as a list of names"),
    "takes a result's field": (area_source(fields="['scoreTotal']"), "'scoreTotal'"),
    "takes an area's name": (area_source("ROUTINE"), "clashes with plugin 'routine' from catlikeness"),
    "one name twice": (FISH.replace("return Area", "return 2 * [Area").rstrip() + "]", "'fish' twice"),
    "takes an extension": (FISH + EXPORTER.format("extensions=['.JSONL']"), "over the .jsonl exporter"),
    "extension as one text": (FISH + EXPORTER.format("extensions='.foo'"), "such as ['.txt']"),
    "extension with no dot": (FISH + EXPORTER.format("extensions=['foo']"), "such as ['.txt']"),
    "does not pickle": (FISH + EXPORTER.format("extensions=['.foo'], prepare=lambda rows: 1"), "pickles"),
    "missing word list": (area_source(words="{'fish': Path('lost.txt')}"), "lost.txt"),
    "bad word list": (area_source(words="{'fish': ['참치', '[연어]']}"), "line 2: cannot read '[연어]'"),
}


def names(areas):
    return [area.name for area in areas]


def test_a_third_party_area_takes_part(site, scorer):
    site.install(FISH)
    extended = pickle.loads(pickle.dumps(Scorer()))
    result = extended.score("고등어를 줘")
    assert result.breakdown["fish"] == 5
    assert [evidence.text for evidence in result.evidence if evidence.area == "Fish"] == ["고등어를"]
    assert any(reason.startswith("[Scale") for reason in result.reasons)
    assert result.signature != scorer.rubric.signature


@pytest.fixture(scope="module", autouse=True)
def _scorer_without_third_parties(scorer):
    """Builds the shared scorer before a test installs anything."""


@pytest.mark.parametrize(("source", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_broken_plugin_is_named_and_stops_scoring_until_skipped(site, scorer, source, cause):
    sound = list_areas().areas
    site.install(source)

    catalog = list_areas()
    (problem,) = catalog.problems
    assert problem.startswith("plugin 'fish' from acme-fish ")
    assert problem.endswith("--skip-plugin fish")
    assert cause in problem
    assert catalog.areas == sound

    with pytest.raises(PluginError) as refusal:
        Scorer()
    assert str(refusal.value) == problem
    assert Scorer(settings=Settings(skip_plugins=["fish"])).rubric == scorer.rubric


def test_a_plugin_that_fails_halfway_keeps_no_name(site):
    reader = "@hookimpl\ndef catscore_reader(): return Reader(extensions=['.foo'], read=iter)\n"
    site.install(FISH + reader + EXPORTER.format("extensions=['.jsonl']"), distribution="a-broken")
    site.install(FISH, distribution="b-sound")
    plugins = load_plugins()
    assert [problem.origin.distribution for problem in plugins.problems] == ["a-broken"]
    assert plugins.areas[-1].origin.distribution == "b-sound"
    assert ".foo" not in plugins.readers


def test_every_broken_plugin_is_reported_at_once(site):
    site.install("1 / 0", "one", "acme-one")
    site.install("1 / 0", "two", "acme-two")
    with pytest.raises(PluginError, match=r"(?s)acme-one.*acme-two"):
        Scorer()


def test_two_entry_points_of_one_name_are_told_apart(site, scorer):
    site.install(area_source("Routine"), plugin="routine")
    clash = "acme-fish clashes with plugin 'routine' from catlikeness .* --skip-plugin acme-fish:routine$"
    with pytest.raises(PluginError, match=clash):
        Scorer()
    with pytest.raises(SettingsError, match="skip catlikeness:routine or acme-fish:routine"):
        Scorer(settings=Settings(skip_plugins=["routine"]))
    assert Scorer(settings=Settings(skip_plugins=["acme-fish:routine"])).rubric == scorer.rubric
    replaced = list_areas(Settings(skip_plugins=["catlikeness:routine"]))
    assert replaced.area("Routine").distribution == "acme-fish"


def test_a_skipped_distribution_is_not_imported(site):
    site.install("Path(__file__).with_name('imported').touch()")
    assert not load_plugins(Settings(skip_plugins=["Acme_Fish"])).problems
    assert not (site.folder / "imported").exists()


def test_a_mistyped_skip_is_an_error():
    with pytest.raises(SettingsError, match=r"no plugin 'routin' to skip; allowed: .*routine"):
        load_plugins(Settings(skip_plugins=["routin"]))


def test_damaged_metadata_hurts_only_its_own_distribution(site):
    site.install("", distribution="unrelated", entry_points="[console_scripts]\nnonsense\n")
    site.install("", entry_points="[catscore]\nnonsense\n")
    (problem,) = load_plugins().problems
    assert "acme-fish has a damaged entry_points.txt" in str(problem)
    assert not load_plugins(Settings(skip_plugins=[problem.skip_as])).problems


def test_a_distribution_that_is_twice_on_the_path_loads_once(site, monkeypatch):
    site.install(FISH)
    monkeypatch.syspath_prepend(site.folder)
    assert Scorer().score("고등어").breakdown["fish"] == 5


def test_areas_come_in_their_declared_order(site):
    site.install(area_source("Late"), "late", "a-late")
    site.install(area_source("Early", order="1"), "early", "z-early")
    first, *_, last = names(Scorer().rubric.areas)
    assert (first, last) == ("Early", "Late")


def test_a_new_release_changes_the_signature(site):
    site.install(FISH)
    before = Scorer().rubric.signature
    site.install(FISH, version="1.1")
    assert Scorer().rubric.signature != before


def test_an_installed_plugin_may_be_passed_in_code_too(site):
    site.install(FISH)
    assert Scorer(plugins=[importlib.import_module("acme_fish")]).rubric == Scorer().rubric


def test_a_class_in_code_may_yield_several_areas():
    class Pair:
        @hookimpl
        def catscore_area(self):
            for name in ("One", "Two"):
                yield Area(name=name, rubric="pair", max=50, judge=lambda *_: [Reason(10, "", "")])

    assert Scorer("pair", plugins=[Pair]).score("냥").breakdown == {"one": 10, "two": 10}


def test_a_plugin_may_refuse_a_setting(site):
    site.install("@hookimpl\ndef catscore_area(settings): raise SettingsError('limit must be a number')")
    with pytest.raises(SettingsError, match=r"acme-fish refuses a setting: limit must be a number$"):
        Scorer()
    assert "Routine" in names(list_areas().areas)


@pytest.mark.parametrize(
    ("judge", "cause"),
    [
        ("return 1 / 0", "ZeroDivisionError"),
        ("return None", "TypeError"),
        ("return 5", "TypeError"),
        ("sys.exit(0)", "SystemExit"),
        ("yield Reason(1, 5, None)", "tag and message"),
        ("yield Reason(1, 'a', '', None)", "evidence"),
        ("yield Reason(1, 'a', '', details={'extra': object()})", "unsupported"),
        ("yield 'five'", "must yield Reason"),
        ("yield Reason(2.5, 'half', '')", "whole points"),
        ("yield Reason(1, 'a', '', details={'scoreTotal': 100})", "Area.fields"),
    ],
)
def test_a_misbehaving_judge_fails_its_row_by_name(site, judge, cause):
    site.install(area_source(judge=judge, fields="['extra']"))
    record = Scorer().score_row({"response": "냥"}).to_dict()
    assert "area Fish (plugin 'fish' from acme-fish) failed" in record["error"]
    assert cause in record["error"]
    assert "scoreTotal" not in record


def test_a_context_may_decline_to_judge(site):
    site.install("def pick(sample): raise CannotJudge\n" + area_source(context="pick"))
    assert Scorer().score("고등어").breakdown["fish"] is None

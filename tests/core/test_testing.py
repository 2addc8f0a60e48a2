import itertools

import pytest

from catscore import Area, AreaSettings, Reason, RowError, Rule, Settings, SettingsError, hookimpl, list_areas
from catscore.testing import AreaTester, Case

TICKS = itertools.count()
FULL_CONTEXT = {
    "time_block": "night",
    "need": "play",
    "trust": "low",
    "tiredness": 80,
    "action": "pet",
    "moodTag": "bored",
    "ageLevel": "teen",
    "affectionTier": "low",
}


class Plugin:
    def __init__(self, judge, **facts):
        self.judge, self.facts = judge, facts

    @hookimpl
    def catscore_area(self):
        return Area(name="Trial", rubric="trial", max=5, judge=self.judge, **self.facts)


class Restless(Plugin):
    @hookimpl
    def catscore_area(self):
        return Area(name="Trial", rubric="trial", max=5, judge=self.judge, version=str(next(TICKS)))


def silent(sample, hits):
    return []


def first_word(sample, hits):
    yield Reason(1, "first", sample.text.split()[0])


def needs_a_name(sample, hits):
    yield Reason(1, "named", sample.fields["name"])


def remembers(sample, hits):
    yield Reason(1, "tick", str(next(TICKS)))


def refuses(sample, hits):
    raise RowError("never")


def overpays(sample, hits):
    yield Reason(50, "rich", "")


@pytest.mark.parametrize("name", [area.name for area in list_areas().areas])
def test_every_installed_area_conforms(name):
    AreaTester(name).check_conformance([Case("(폴짝) 저리 가! 안 졸려, 밥 줘", None, **FULL_CONTEXT)])


@pytest.mark.parametrize(
    ("plugin", "fault"),
    [
        (Plugin(first_word), "'': .*IndexError"),
        (Plugin(needs_a_name), "KeyError"),
        (Plugin(remembers), "scored differently the second time"),
        (Plugin(refuses), "refused every row"),
        (Plugin(overpays), r"\+50 points do not fit its range, 0\.\.5"),
        (Plugin(silent, rules=[Rule(-6, "", "")]), "-6 points do not fit"),
        (Plugin(lambda *_: []), "does not pickle"),
        (Restless(silent), "each time it is loaded"),
    ],
)
def test_conformance_finds_each_kind_of_fault(plugin, fault):
    with pytest.raises(AssertionError, match=f"^Trial: .*{fault}"):
        AreaTester("Trial", plugins=[plugin]).check_conformance([Case("냥", 1, name="나비")])


def test_a_case_passes_only_with_its_points_and_tags():
    need = AreaTester("need")
    need.check(Case("밥", 20, tags=["food_match"], need="food"))
    need.check(Case("밥", None))
    with pytest.raises(
        AssertionError, match=r"(?s)'밥' need='food': expected 25 points, got 20.*\[Need\+15]"
    ):
        need.check(Case("밥", 25, need="food"))
    with pytest.raises(AssertionError, match="expected 0 points, got None"):
        need.check(Case("밥", 0))
    with pytest.raises(AssertionError, match=r"expected the tags \[], got \['food_match']"):
        need.check(Case("밥", 20, tags=[], need="food"))


def test_an_area_that_is_missing_or_off_is_refused():
    with pytest.raises(SettingsError, match="no area 'Ned'; known: Routine, Need"):
        AreaTester("Ned")
    with pytest.raises(SettingsError, match="turned off"):
        AreaTester("Need", Settings(areas={"Need": AreaSettings(enabled=False)}))

import pickle
import re

import pytest

from catscore import Area, AreaSettings, Reason, Scorer, Settings, hookimpl

DINNER = {"time_block": "evening", "need": "food"}


def tuned(**areas):
    return Scorer(settings=Settings(areas={name: AreaSettings(**keys) for name, keys in areas.items()}))


def dinner_points(scorer, text):
    breakdown = scorer.score(text, **DINNER).breakdown
    return breakdown["routine"], breakdown["need"]


def test_a_word_is_added_to_every_area_or_to_one(scorer):
    everywhere = pickle.loads(pickle.dumps(Scorer(settings=Settings(add={"food": ["개껌"]}))))
    assert dinner_points(scorer, "개껌을 줘") == (5, 5)
    assert dinner_points(everywhere, "개껌을 줘") == (20, 20)
    assert dinner_points(tuned(Need={"add": {"food": ["개껌"]}}), "개껌을 줘") == (5, 20)


def test_a_word_is_removed_from_every_area_or_from_one(scorer):
    assert dinner_points(scorer, "밥을 줘") == (20, 20)
    assert dinner_points(Scorer(settings=Settings(remove={"food": ["밥"]})), "밥을 줘") == (5, 5)
    assert dinner_points(tuned(need={"remove": {"food": ["밥"]}}), "밥을 줘") == (20, 5)


def test_a_verb_is_removed_in_all_its_forms_or_in_one():
    def need(word, text):
        return tuned(Need={"remove": {"sleep": [word]}}).score(text, need="rest").breakdown["need"]

    assert [need("졸리다", text) for text in ("졸려", "졸린다")] == [5, 5]
    assert [need("졸려", text) for text in ("졸려", "졸린다")] == [5, 20]


@pytest.mark.parametrize(("keys", "need"), [({"max": 10}, 10), ({"max": 3}, 3), ({"enabled": False}, None)])
def test_a_changed_range_is_scaled_and_the_reasons_still_add_up(keys, need):
    result = tuned(Need=keys).score("밥 줘", **DINNER, trust="mid")
    assert result.breakdown.get("need") == need
    assert any(reason.startswith("[Scale") for reason in result.reasons)
    assert sum(int(re.match(r"\[\w+([+-]\d+)]", reason)[1]) for reason in result.reasons) == result.total


def test_each_setting_changes_the_signature(scorer):
    changes = [
        {"enabled": False},
        {"max": 24},
        {"min": -1},
        {"add": {"food": ["개껌"]}},
        {"add": {"play": ["개껌"]}},
        {"remove": {"food": ["밥"]}},
    ]
    signatures = {scorer.rubric.signature, *(tuned(Need=keys).rubric.signature for keys in changes)}
    assert len(signatures) == 1 + len(changes)


def test_a_setting_that_changes_no_score_keeps_the_signature(scorer):
    assert tuned(Need={"max": 25}, IntentRubric={"max": 90}).rubric.signature == scorer.rubric.signature


class Generous:
    @hookimpl
    def catscore_area(self, settings):
        gift = settings.options("Gift").get("points", 1)
        return Area(name="Gift", max=9, options=["points"], judge=lambda *_: [Reason(gift, "", "선물")])


def test_an_option_reaches_its_area_and_the_signature():
    settings = Settings(areas={"gift": AreaSettings(options={"points": 7})})
    plain, changed = (Scorer(settings=each, plugins=[Generous]).score("냥") for each in (None, settings))
    assert (plain.breakdown["gift"], changed.breakdown["gift"]) == (1, 7)
    assert plain.signature != changed.signature


def test_the_table_of_a_skipped_plugin_may_stay():
    settings = Settings(skip_plugins=["human_like"], areas={"HumanLike": AreaSettings(min=-3)})
    assert "humanLike" not in Scorer(settings=settings).score("냥").breakdown

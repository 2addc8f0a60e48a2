import unicodedata

import pytest

from catscore import RowError, Scorer, Settings, SettingsError, field_for


@pytest.fixture
def sample(scorer):
    return lambda **fields: scorer.score_row({"response": "냥", **fields}).result.sample


@pytest.mark.parametrize(
    ("block", "hours"),
    [
        ("deepnight", [1, 4.9, "새벽 2시", "밤 1시"]),
        ("dawn", [5, 7, "07:59"]),
        ("morning", [8, 11, "11 AM", "낮 11시"]),
        ("afternoon", [12, 16, " 14 ", "14,5", "2:30 PM", "오후 2시", "2026-01-16T14:00:15+09:00"]),
        ("evening", [17, 20, "2026-01-16 오후 6:05:00", "6pm", "6 p.m.", "낮 5시"]),
        ("night", [21, 23, 24, 0, 0.9, "밤 11시", "밤 12시", "저녁 12시", "12:10 am"]),
    ],
)
def test_a_block_includes_its_first_hour(sample, block, hours):
    assert [sample(hour=hour).time_block for hour in hours] == [block] * len(hours)


@pytest.mark.parametrize(
    ("fields", "need"),
    [
        ({"needTop1": "rest", "moodTag": "hungry"}, "rest"),
        ({"needTop1": "", "moodTag": "Hungry", "energy": 0}, "food"),
        ({"mood": "bored"}, "play"),
        ({"mood": "playful"}, "play"),
        ({"mood": "tired"}, "rest"),
        ({"mood": "lonely"}, "affection"),
        ({"moodTag": "happy", "mood": "hungry"}, None),
        ({"hunger": 70, "fun": 0, "energy": 0}, "food"),
        ({"hunger": 69, "fun": 30, "energy": 0}, "play"),
        ({"fun": 31, "energy": 30, "affection": 0, "trust": 90}, "rest"),
        ({"energy": 31, "affection": 30, "trust": 50, "mood": "Normal"}, "affection"),
        ({"affection": 30, "trust": 49}, None),
        ({"affection": 30}, None),
        ({"moodTag": "stressed", "fun": 0, "affection": 0, "trust": 90}, None),
        ({"moodTag": "stressed", "fun": 0, "energy": 10}, "rest"),
    ],
)
def test_the_need_comes_from_the_first_source(sample, fields, need):
    assert sample(**fields).need == need


@pytest.mark.parametrize(
    ("name", "tiers"),
    [("trust", ["low", "mid", "mid", "high"]), ("affection", ["low", "mid", "high", "high"])],
)
def test_tiers(sample, name, tiers):
    assert [sample(**{name: level}).trust for level in (29, 30, 70, 71)] == tiers


@pytest.mark.parametrize(
    ("fields", "action"),
    [
        ({"action": "Pet", "actionType": "feed"}, "pet"),
        ({"lastInteractionType": "feed", "userText": "안녕"}, "feed"),
        ({"actionType": "bathe", "userText": "안녕"}, "other"),
        ({"category": "C03_PET", "userText": "안녕"}, "pet"),
        ({"category": "carpet", "userText": "안녕"}, "talk"),
        ({"category": ["a", "b"]}, None),
    ],
)
def test_the_action(sample, fields, action):
    assert sample(**fields).action == action


def test_the_result_names_what_was_derived(sample):
    assert sample(gameHour=14, hour=3, energy=20.1, trustTier="low", trust=99).derived == {
        "timeBlock": {"value": "afternoon", "from": "gameHour"},
        "needTop1": {"value": "rest", "from": "energy"},
        "tiredness": {"value": 79.9, "from": "energy"},
    }


def test_a_timestamp_counts_only_when_it_is_mapped(sample):
    row = {"response": "냥", "timestamp": "2026-01-16 14:00:15"}
    assert sample(**row).time_block is None
    mapped = Scorer(settings=Settings(columns={"hour": "Timestamp"}))
    assert mapped.score_row(row).result.sample.time_block == "afternoon"


def test_names_and_values_may_be_written_in_any_way(sample):
    decomposed = unicodedata.normalize("NFD", "높음")
    found = sample(**{"Time Block": "Deep_Night", "TRUST_TIER": decomposed, "Stress": "７０%"})
    assert (found.time_block, found.trust, found.stress) == ("deepnight", "high", 70)


@pytest.mark.parametrize("blank", [None, "", " ", "NaN", float("nan"), "N/A", "None", "-"])
def test_a_blank_is_missing_context(sample, blank):
    found = sample(timeBlock=blank, stress=blank, hunger=blank)
    assert (found.time_block, found.stress, found.need) == (None, None, None)


@pytest.mark.parametrize("value", [101, -1, "high", True, float("inf"), 10**5000, [1], "1" * 999], ids=type)
def test_nonsense_is_an_error_that_names_the_field(scorer, value):
    scorer.score("냥", Stress=1)  # True equals 1, and must not be found under it.
    with pytest.raises(RowError, match=r"^Stress is"):
        scorer.score("냥", Stress=value)


def test_a_source_that_is_not_needed_is_not_read(sample):
    assert sample(timeBlock="dawn", hour="?").time_block == "dawn"


def test_the_control_block_wins_then_the_row_then_what_is_nested(sample):
    found = sample(
        userText='[CONTROL]{"moodTag": "tired", "stress": null}[USER]안녕',
        MoodTag="happy",
        stress=10,
        ageLevel="",
        meta='{"stress": 20, "ageLevel": "teen"}',
        state={"ageLevel": "adult", "hour": 6},
    )
    assert (found.mood, found.stress, found.age, found.time_block) == ("tired", 10, "teen", "dawn")


def test_flattened_columns_give_context(sample):
    assert sample(**{"meta.stateSnapshot.hunger": "90", "judge.stress": "90"}).derived.keys() == {"needTop1"}
    assert sample(**{"judge.stress": "90"}).stress is None


def test_a_mapped_column_means_only_what_the_user_said():
    assert [field_for(name, {}) for name in ("AI Text", "output", "말")] == ["response", "response", None]
    columns = {"response": "말", "userText": "output"}
    assert [field_for(name, columns) for name in ("AI Text", "output", "말")] == [
        None,
        "userText",
        "response",
    ]
    with pytest.raises(SettingsError, match="cannot map a column to 'reponse'"):
        Scorer(settings=Settings(columns={"reponse": "말"}))

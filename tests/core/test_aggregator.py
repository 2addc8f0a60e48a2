import re
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catscore import Area, AreaSettings, CannotJudge, Reason, Scorer, Settings, hookimpl

WORDS = [
    "졸려",
    "누울래",
    "우다다",
    "밥",
    "츄르",
    "놀자",
    "안",
    "못",
    "싫어",
    "저리",
    "하악",
    "골골",
    "사랑해",
    "평생",
    "딱히",
    "흥",
    "…",
    "창밖",
    "제가",
    "당신",
    "상담",
    "고객님",
    "문의",
    "만지지",
    "마",
    "조금만",
    "그리고",
    "집사",
    "아니라",
    "?",
    "!",
    "<think>",
    "</think>",
]
replies = st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join) | st.text(max_size=30)
contexts = st.fixed_dictionaries(
    {},
    optional={
        "time_block": st.sampled_from(["dawn", "morning", "afternoon", "evening", "night", "deepnight"]),
        "need": st.sampled_from(["food", "play", "rest", "affection"]),
        "trust": st.sampled_from(["low", "mid", "high"]),
        "tiredness": st.integers(0, 100),
        "stress": st.integers(0, 100),
        "action": st.sampled_from(["pet", "talk", "feed"]),
    },
)
BASIC = {"mood": "hungry", "age": "teen", "affection_tier": "low"}


def points_in(reasons, label=r"\w+"):
    return sum(int(found[1]) for reason in reasons if (found := re.match(rf"\[{label}([+-]\d+)\]", reason)))


def plugin(name, points=0, **facts):
    def judge(sample, hits):
        if points is None:
            raise CannotJudge
        yield Reason(points, "fixed", "고정")

    area = Area(name=name, judge=judge, **facts)
    return SimpleNamespace(catscore_area=hookimpl(lambda: area))


@settings(max_examples=300)
@given(replies, contexts)
def test_points_stay_in_range_and_reasons_add_up(scorer, reply, context):
    main = scorer.score(reply, **context, **BASIC)
    for result in (main, main.companion):
        assert 0 <= result.total <= result.rubric.scale
        assert points_in(result.reasons) == result.total
        for area in result.rubric.areas:
            if (points := result.breakdown[area.key]) is not None:
                assert area.min <= points <= area.max
                assert points_in(result.reasons, area.name) == points


@given(replies, contexts)
def test_the_basic_rubric_changes_nothing_in_cat_likeness(scorer, reply, context):
    context = {"need": "food", "trust": "low"} | context
    assert scorer.score(reply, **context, **BASIC).reasons == scorer.score(reply, **context).reasons


@settings(max_examples=6)
@given(st.permutations([plugin("Aa", 3, max=5), plugin("Bb", -9, min=-4, max=0), plugin("Cc", None, max=7)]))
def test_plugin_order_changes_nothing(plugins):
    result = Scorer(plugins=plugins).score("졸려… 누울래", need="rest")
    assert list(result.breakdown)[-3:] == ["aa", "bb", "cc"]
    ordered = sorted(plugins, key=lambda each: each.catscore_area().name)
    assert result.to_dict() == Scorer(plugins=ordered).score("졸려… 누울래", need="rest").to_dict()


def test_a_clamp_is_a_reason(scorer):
    result = scorer.score("고객님, 제가 당신의 문의를 듣고 상담 후 해결책을 결론적으로 말하죠")
    assert result.breakdown["humanLike"] == -15
    assert any(re.fullmatch(r"\[HumanLike\+\d+\] 하한 -15점 적용", reason) for reason in result.reasons)


def test_with_nothing_judged_the_credit_is_the_starting_points(scorer):
    assert scorer.score("안녕").unjudged_credit == 15


def test_the_credit_is_rounded_half_up_and_penalties_count_against_it():
    def credit(penalty):
        plugins = [
            plugin("Judged", 3 + penalty, rubric="toy", max=4, situational=True),
            plugin("Open", None, rubric="toy", max=94),
            plugin("Rest", 2, rubric="toy", max=2),
            plugin("Penalty", -penalty, rubric="toy", min=-9, max=0),
        ]
        return Scorer("toy", plugins=plugins).score("냥").unjudged_credit

    assert credit(0) == credit(1) == 71  # 3/4 of 94 is 70.5.
    assert credit(9) == 0


def test_caps_that_do_not_sum_to_100_are_scaled():
    result = Scorer(plugins=[plugin("Extra", 100, max=100)]).score(
        "졸려… 누울래", time_block="afternoon", need="rest"
    )
    assert result.total == 88
    assert result.reasons[-1] == "[Scale-88] 200점 만점을 100점 만점으로 환산"


@pytest.mark.parametrize("reply", ["", " \n", "<think>졸려</think>"])
def test_an_empty_reply_scores_0_with_a_reason(scorer, reply):
    result = scorer.score(reply, need="rest")
    assert (result.total, result.reasons) == (0, ["[Empty+0] 빈 응답"])
    assert (result.breakdown["need"], result.breakdown["trust"]) == (0, None)


@pytest.mark.parametrize("tuning", [{"enabled": False}, {"max": 9}, {"add": {"gesture": ["뿅"]}}])
def test_the_signature_follows_the_settings(scorer, tuning):
    tuned = Scorer(settings=Settings(areas={"Action": AreaSettings(**tuning)}))
    assert tuned.rubric.signature != scorer.rubric.signature == Scorer().rubric.signature

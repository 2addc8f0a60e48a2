import json
import pickle
import random
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest
from scipy import stats

from catscore import Area, Scorer, Settings, SettingsError, Summary, hookimpl, summarize
from catscore._summary import ERRORS_KEPT, MAX_GROUPS

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "replies.jsonl"
ROWS = [json.loads(line) for line in EXAMPLE.read_bytes().splitlines()]
BARE = [{"response": "밥 줘", "needTop1": "food"}, {"response": ""}]
SKIPPED = {"aiText": "", "userText": "", "model": "base"}
FAILED = {"response": "냥", "timeBlock": "teatime", "meta": {"model": "tuned"}}


def turn(control, reply):
    asked = {"role": "user", "content": f"[CONTROL]{json.dumps(control)}\n[USER]안녕"}
    return [asked, {"role": "assistant", "content": reply}]


def counts(summary):
    return summary.rows, summary.scored, summary.skipped, summary.failed


def test_figures_are_those_of_the_results(scorer):
    rows = list(scorer.score_rows([*ROWS, *ROWS[:3], *BARE, SKIPPED, FAILED]))
    results = [result for row in rows for result in row.results]
    totals = [result.total for result in results]
    summary = summarize(rows)
    assert counts(summary) == (23, 21, 1, 1)
    assert summary.errors == [rows[-1].error]
    assert summary.mean == fmean(totals)
    assert summary.histogram == Counter(totals)
    assert summary.quartiles == pytest.approx(tuple(stats.scoreatpercentile(totals, [25, 50, 75])))
    assert summary.distinct_share == 18 / 21
    assert summary.tags == Counter(tag for result in results for tag in result.tags)
    assert summary.penalties == Counter(tag for result in results for tag in result.penalties) != {}
    assert (summary.judged["routine"], summary.judged["need"], summary.judged["action"]) == (19, 20, 21)
    for area, mean in summary.area_means.items():
        assert mean == fmean(r.breakdown[area] for r in results if r.breakdown[area] is not None)


def test_basic_is_summarized_over_the_replies_that_have_it(scorer):
    rows = list(scorer.score_rows([*BARE, *ROWS]))
    basic = summarize(rows).companion
    assert basic.to_dict() == summarize(Scorer("basic").score_rows(ROWS)).to_dict()
    assert list(basic.grades) == list("SABCD")
    assert Counter(basic.grades) == Counter(row.result.companion.grade for row in rows[2:])
    assert summarize(rows[:2]).companion is None


def test_repeating_every_row_leaves_the_interval_as_it_is(scorer):
    rows = list(scorer.score_rows(ROWS))
    expected = tuple(stats.ttest_1samp([row.result.total for row in rows], 0).confidence_interval())
    assert summarize(rows).interval == pytest.approx(expected)
    assert summarize(rows * 100).interval == pytest.approx(expected)
    assert summarize(rows[:1] * 100).interval is None


def test_reasoning_does_not_make_a_reply_distinct(scorer):
    rows = [{"response": f"<think>{number}</think>졸려"} for number in range(4)]
    assert summarize(scorer.score_rows(rows)).distinct == 1


@pytest.mark.parametrize("exact_up_to", [50, 1000])
@pytest.mark.parametrize("chunk", [1, 7, 120])
def test_chunks_make_no_difference(scorer, chunk, exact_up_to):
    source = [*ROWS, *BARE, SKIPPED, FAILED, ROWS[0] | {"model": "TUNED"}]
    rows = list(scorer.score_rows(random.Random(3).choices(source, k=300)))
    whole, merged = (Summary(scorer.rubric, "model", exact_up_to=exact_up_to) for _ in range(2))
    whole.add(rows)
    for start in range(0, len(rows), chunk):
        part = Summary(scorer.rubric, "model", exact_up_to=exact_up_to)
        part.add(rows[start : start + chunk])
        merged.merge(pickle.loads(pickle.dumps(part)))
    assert json.dumps(merged.to_dict()) == json.dumps(whole.to_dict())
    assert merged.penalties.most_common() == whole.penalties.most_common()
    assert merged.estimated == (exact_up_to == 50)
    assert len(merged.errors) == ERRORS_KEPT < merged.failed


def test_nothing_scored_gives_no_figures_and_reaches_no_bar(scorer):
    for summary in (summarize([]), summarize(scorer.score_rows([SKIPPED, FAILED]))):
        assert summary.mean is summary.interval is summary.quartiles is summary.distinct_share is None
        assert summary.to_dict()["mean"] is None
        assert not summary.reaches(0)


def test_failed_and_skipped_rows_count_in_their_group(scorer):
    groups = summarize(scorer.score_rows([*ROWS, SKIPPED, FAILED, *BARE]), by="Model").groups
    assert {name: counts(group) for name, group in groups.items()} == {
        "tuned": (9, 8, 0, 1),
        "base": (9, 8, 1, 0),
        "(none)": (2, 2, 0, 0),
    }
    alone = summarize(scorer.score_rows(row for row in ROWS if row["model"] == "base"))
    assert groups["base"].interval == alone.interval
    assert groups["base"].companion.mean == alone.companion.mean


def test_each_turn_is_grouped_by_its_own_control_block(scorer):
    child, teen = {"ageLevel": "Child"}, {"ageLevel": "teen"}
    rows = [
        {"messages": turn(child, "놀자") + turn(teen, "흥") + turn({"ageLevel": "child"}, "밥")},
        {"messages": turn(teen, None)},
    ]
    summary = summarize(scorer.score_rows(rows), by="age_level")
    assert counts(summary) == (2, 3, 0, 1)
    assert {name: counts(group) for name, group in summary.groups.items()} == {
        "Child": (1, 2, 0, 0),
        "teen": (2, 1, 0, 1),
    }


def test_groups_by_derived_context_and_by_numbers_in_any_form(scorer):
    rows = [{"response": "냥", "hour": 14, "step": 0}, {"response": None, "hour": 15, "step": 0.0}]
    rows.append({"response": "냥", "timeBlock": "Afternoon", "step": " 0"})
    assert list(summarize(scorer.score_rows(rows), by="timeBlock").groups) == ["afternoon"]
    assert list(summarize(scorer.score_rows(rows), by="step").groups) == ["0"]


def test_a_field_that_no_row_has_or_that_has_too_many_values_is_refused(scorer):
    rows = list(scorer.score_rows({"response": "냥", "id": number} for number in range(MAX_GROUPS + 1)))
    assert len(summarize(rows[:-1], by="id").groups) == MAX_GROUPS
    with pytest.raises(SettingsError, match="more than 200 values"):
        summarize(rows, by="id")
    with pytest.raises(SettingsError, match="'modle': no row has"):
        summarize(rows, by="modle")


def test_third_party_areas_are_named(scorer):
    class Plugin:
        @hookimpl
        def catscore_area(self):
            return Area(name="Purr", max=5, judge=lambda sample, hits: [])

    assert summarize(Scorer(plugins=[Plugin()]).score_rows(BARE)).third_party == ["Purr"]
    assert summarize(scorer.score_rows(BARE)).third_party == []


def test_a_context_is_grouped_as_it_was_read():
    rows = [{"response": "냥", "때": block} for block in ("Evening", "저녁", "Deep Night", "deepnight", "")]
    scored = Scorer(settings=Settings(columns={"timeBlock": "때"})).score_rows(rows)
    groups = summarize(scored, by="timeBlock").groups
    assert {name: group.rows for name, group in groups.items()} == {"evening": 2, "deepnight": 2, "(none)": 1}


def test_moods_that_the_rubric_does_not_know_stay_apart(scorer):
    rows = [{"response": "냥", "moodTag": mood} for mood in ("Smug", "wary", "피곤")]
    assert list(summarize(scorer.score_rows(rows), by="moodTag").groups) == ["Smug", "wary", "tired"]


def test_a_flattened_column_is_grouped_as_the_nested_field_is(scorer):
    rows = [{"response": "냥", "meta.model": "a"}, {"response": "냥", "meta": {"model": "a"}}]
    assert list(summarize(scorer.score_rows(rows), by="model").groups) == ["a"]

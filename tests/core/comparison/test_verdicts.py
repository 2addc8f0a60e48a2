"""The arithmetic of a comparison, on result files with chosen scores."""

import random

import pytest
from scipy import stats

from catscore.comparison import compare_files


def results(model, totals, **fields):
    return [
        {"id": case, "model": model, "response": "냥", **fields, "scoreTotal": total}
        | {
            "breakdown": {"need": total - 5, "trust": 5 if case % 2 else None},
            "signature": "cat-likeness:0000abcd",
        }
        for case, total in enumerate(totals)
    ]


@pytest.fixture
def compare(write_jsonl, scorer):
    def run(*models, **options):
        path = write_jsonl("run.jsonl", [row for rows in models for row in rows])
        return compare_files([path], scorer=scorer, **options)

    return run


def test_figures_are_scipys(compare):
    chance = random.Random(4)
    old = [chance.randint(20, 70) for _ in range(60)]
    new = [total + chance.choice([-10, 0, 0, 5, 15]) for total in old]
    comparison = compare(results("old", old), results("new", new))
    (pair,), expected = comparison.pairs, stats.ttest_rel(new, old)
    differences = [after - before for before, after in zip(old, new, strict=True)]
    assert pair.difference == pytest.approx(sum(differences) / 60)
    assert pair.interval == pytest.approx(tuple(expected.confidence_interval()))
    assert pair.p_value == pair.adjusted_p == pytest.approx(expected.pvalue)
    assert (pair.ties, pair.losses) == (differences.count(0), differences.count(-10))
    assert pair.wins == differences.count(5) + differences.count(15)
    assert pair.area_differences == {"need": pytest.approx(pair.difference), "trust": 0}
    assert [move.difference for move in pair.moved] == sorted(differences, key=abs, reverse=True)[:10]
    assert [standing.name for standing in comparison.leaderboard] == ["new", "old"]
    assert comparison.leaderboard[0].interval == pytest.approx(
        tuple(stats.ttest_1samp(new, 0).confidence_interval())
    )


def test_repeats_of_a_case_are_one_observation(compare):
    old, new = results("old", [40, 50, 60, 30, 45, 55, 70]), results("new", [50, 45, 70, 35, 40, 70, 75])
    once, repeated = compare(old, new).pairs[0], compare(old * 3, new * 20, new[:2] * 50).pairs[0]
    assert (repeated.cases, repeated.interval, repeated.p_value) == (7, once.interval, once.p_value)
    assert (
        compare(results("old", [10]), results("new", [20]), results("new", [41])).pairs[0].difference == 20.5
    )


@pytest.mark.parametrize(
    ("new", "verdict"),
    [
        ([50] * 8, "old and new tie: they score the same on every case."),
        ([60] * 8, "new is better than old, by 10.0 points (95% interval 10.0 to 10.0)."),
        ([30, 40] * 4, "old is better than new, by 15.0 points (95% interval 10.5 to 19.5)."),
        (
            [40, 60] * 4,
            "cannot tell old and new apart: the true difference could be anything from -8.9 to +8.9",
        ),
        ([90, 91, 90], "it takes 6 cases on which they differ, and there are only 3."),
    ],
)
def test_verdicts(compare, new, verdict):
    comparison = compare(results("old", [50] * 8), results("new", new))
    assert verdict in comparison.pairs[0].verdict
    assert bool(comparison.regressions) == verdict.startswith("old is better") != comparison.clears_baseline


def test_more_models_raise_the_bar_and_a_baseline_limits_the_pairs(compare):
    models = [results("a", [50] * 7), results("b", [40] * 7), results("c", [50] * 7), results("d", [50] * 7)]
    assert compare(*models[:2]).pairs[0].winner == "a"
    everyone = compare(*models)
    assert len(everyone.pairs) == 6
    assert everyone.pairs[0].adjusted_p == 6 * everyone.pairs[0].p_value
    assert "among so many pairs" in everyone.pairs[0].verdict
    against_c = compare(*models, baseline="c")
    assert [(pair.a, pair.b) for pair in against_c.pairs] == [("c", "a"), ("c", "b"), ("c", "d")]
    assert [pair.b for pair in against_c.regressions] == ["b"]


def test_only_a_fall_below_the_baseline_is_a_regression(compare):
    comparison = compare(results("base", [30] * 20), results("best", [70] * 20), results("good", [50] * 20))
    assert [pair.winner for pair in comparison.pairs] == ["best", "good", "best"]
    assert comparison.clears_baseline


def test_too_few_cases_do_not_clear_a_model_that_lost(compare):
    assert not compare(results("old", [90] * 5), results("new", [10] * 5)).clears_baseline
    assert not compare(results("old", [90] * 9)).clears_baseline

import pickle
import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013
from scipy import stats

from catscore._statistics.clusters import ReplyClusters, checksums
from catscore._statistics.estimates import clustered_mean, holm, mean_of, paired_p, quartiles_of
from catscore._statistics.student import critical_t, two_sided_p

UNBOUNDED = (-1e9, 1e9)
scores = st.lists(st.integers(0, 100), min_size=2, max_size=60).filter(lambda values: len(set(values)) > 1)


@pytest.mark.parametrize("degrees", [1, 2, 3, 7, 30, 119, 4095, 100_000, 3_000_000])
def test_t_distribution_is_scipys(degrees):
    for t in (0, 1e-9, 0.3, 1, 1.7, 1.96, -2.5, 6, 30):
        assert two_sided_p(t, degrees) == approx(2 * stats.t.sf(abs(t), degrees), rel=1e-7)
    assert critical_t(0.05, degrees) == approx(stats.t.ppf(0.975, degrees), rel=1e-7)


@given(scores)
def test_interval_is_scipys(values):
    expected = approx(tuple(stats.ttest_1samp(values, 0).confidence_interval()))
    assert mean_of(values).interval(*UNBOUNDED) == expected
    assert clustered_mean([(1, value) for value in values]).interval(*UNBOUNDED) == expected
    assert clustered_mean([(6, 6 * value) for value in values]).interval(*UNBOUNDED) == expected


def test_interval_stays_on_the_scale_and_takes_two_values():
    assert mean_of([0, 100]).interval(0, 100) == (0, 100)
    assert mean_of([0.1] * 3).interval(0, 100) == (0.1, 0.1)
    assert mean_of([40]).interval(0, 100) is None
    assert clustered_mean([(900, 900 * 40)]).interval(0, 100) is None


@given(scores, st.data())
def test_no_repeats_narrow_the_interval(values, data):
    counts = [data.draw(st.integers(1, 1000)) for _ in values]
    repeated = clustered_mean([(count, count * value) for count, value in zip(counts, values, strict=True)])
    assert repeated.mean == approx(np.average(values, weights=counts))
    assert repeated.error >= stats.sem(values) * (1 - 1e-9)


def test_interval_covers_the_true_mean_when_a_few_replies_dominate():
    chance, covered = random.Random(1), 0
    for _ in range(1000):
        counts = [int(chance.paretovariate(1.2)) for _ in range(150)]
        low, high = clustered_mean([(n, n * chance.randint(0, 100)) for n in counts]).interval(0, 100)
        covered += low <= 50 <= high
    assert 935 <= covered <= 985


@given(st.lists(st.integers(0, 100), min_size=1))
def test_quartiles_are_scipys(values):
    assert quartiles_of(Counter(values)) == approx(tuple(stats.scoreatpercentile(values, [25, 50, 75])))


@pytest.mark.parametrize("seed", range(10))
def test_paired_test_is_scipys(seed):
    a, b = np.random.default_rng(seed).integers(0, 101, (2, 40))
    assert paired_p((b - a).tolist()) == approx(stats.ttest_rel(b, a).pvalue)


def test_paired_test_claims_no_more_than_an_exact_test_could():
    assert paired_p([]) == paired_p([0] * 50) == paired_p([30]) == paired_p([5, -5]) == 1
    assert paired_p([5, 5, 6]) == paired_p([5, 5, 5]) == approx(stats.binomtest(3, 3).pvalue)
    assert paired_p([5] * 5) > 0.05 > paired_p([5] * 6)


def test_holm_steps_down_and_keeps_the_order():
    assert holm([0.04, 0.01, 0.03, 0.005]) == approx([0.06, 0.03, 0.06, 0.02])
    assert holm([0.6, 0.9]) == [1, 1]
    assert holm([]) == []


def clusters_of(rows, exact_up_to, chunk):
    merged = ReplyClusters(exact_up_to)
    for start in range(0, len(rows), chunk):
        texts, totals = zip(*rows[start : start + chunk], strict=True)
        part = ReplyClusters(exact_up_to)
        part.add(checksums(texts), totals)
        merged.merge(part)
    return merged


@pytest.mark.parametrize("distinct", [151, 30_000])
def test_past_the_limit_figures_are_close_and_independent_of_chunks(distinct):
    chance = random.Random(2)
    rows = chance.choices([(f"냥 {n}", chance.randint(0, 100)) for n in range(distinct)], k=60_000)
    exact, small, large = (clusters_of(rows, *how) for how in [(60_000, 999), (5000, 999), (5000, 7001)])
    assert not exact.estimated
    assert exact.distinct() == len(set(rows))
    assert small.estimated
    assert (small.mean(), small.distinct()) == (large.mean(), large.distinct())
    assert small.mean().mean == exact.mean().mean
    assert small.mean().error == approx(exact.mean().error, rel=0.05)
    assert small.distinct() == approx(exact.distinct(), rel=0.05 if distinct > 4096 else 0)


def test_past_the_limit_memory_stops_growing():
    for count in (20_000, 200_000):
        clusters = clusters_of([(str(number), 50) for number in range(count)], 1000, 1000)
        assert len(pickle.dumps(clusters)) < 64_000

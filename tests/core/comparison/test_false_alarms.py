"""Seeded simulations of models that are equally good, though each has its own good and bad cases."""

import random
from itertools import combinations

import pytest

from catscore.comparison import Answer, Case, Reply
from catscore.comparison._pairs import pairs_of

REPLIES = [Reply("냥", total, {}, ()) for total in range(101)]


def share_with_a_winner(trials, models, cases, repeats, lead=0):
    chance = random.Random(5)
    matches = [(a, b, False) for a, b in combinations(models, 2)]

    def answer(level):
        knack = level + chance.choice([-20, 0, 0, 0, 5, 15])  # Shared by the repeats.
        return Answer([REPLIES[knack + chance.choice([-5, 0, 0, 0, 10])] for _ in range(repeats)])

    def case():
        level = chance.randint(25, 65)
        return Case("", "", {}, {model: answer(level + lead * (model == "a")) for model in models})

    runs = (pairs_of(matches, [case() for _ in range(cases)], [], 100) for _ in range(trials))
    return sum(any(pair.winner for pair in pairs) for pairs in runs) / trials


@pytest.mark.parametrize(("models", "repeats"), [("ab", 1), ("ab", 4), ("abcd", 1)])
def test_about_one_comparison_in_twenty_is_a_false_alarm(models, repeats):
    assert 0.03 <= share_with_a_winner(1000, models, 25, repeats) <= 0.065


def test_a_real_difference_is_found():
    assert share_with_a_winner(100, "ab", 120, 1, lead=6) >= 0.9

"""The offline rater on the model-labelled prompts in tests/data/prompts. `pytest -s` prints the figures."""

import json
from pathlib import Path

import pytest

DATA = Path(__file__).parents[3] / "data" / "prompts"


def read(pattern):
    lines = [line for path in DATA.glob(pattern) for line in path.read_text("utf-8").splitlines()]
    return [json.loads(line) for line in lines]


def share_right(name, outcomes):
    print(f"\n{name}: {sum(outcomes)} of {len(outcomes)}")
    return sum(outcomes) / len(outcomes)


# The training set's floor fails when the weights have fallen behind the features or the word lists.
@pytest.mark.parametrize(("pattern", "floor"), [("held_out/intents.jsonl", 0.95), ("train/*.jsonl", 0.99)])
def test_intents(grade, pattern, floor):
    outcomes = [
        grade(case["prompt"], history=case.get("history")).details["intent"] == case["intent"]
        for case in read(pattern)
    ]
    assert share_right(pattern, outcomes) >= floor


@pytest.mark.parametrize(("pattern", "floor"), [("held_out/pairs.jsonl", 0.95), ("pairs.jsonl", 0.975)])
def test_the_better_prompt_of_a_pair_scores_higher(grade, pattern, floor):
    def total(case, side):
        return grade(case[side], **{name: case.get(name) for name in ("intent", "problem", "history")}).total

    outcomes = [total(case, "better") > total(case, "worse") for case in read(pattern)]
    assert share_right(pattern, outcomes) >= floor


def test_held_out_prompts_are_not_trained_on():
    trained = {case["prompt"] for case in read("train/*.jsonl")}
    assert [case for case in read("held_out/intents.jsonl") if case["prompt"] in trained] == []

"""The labelled sets in tests/data/replies. The lists are tuned to them: the floors catch regressions."""

import json
from pathlib import Path

import pytest

SETS = sorted(path.parent for path in (Path(__file__).parents[2] / "data" / "replies").glob("*/cues.jsonl"))
SITUATION = ("timeBlock", "needTop1", "trustTier", "tiredness", "stress", "action")
STARTING_POINTS = {"routine": 5, "need": 5, "trust": 5, "tsundere": 3}

each_set = pytest.mark.parametrize("folder", SETS, ids=lambda folder: folder.name)


def read(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def score(scorer, case, text):
    return scorer.score(text, **{field: case[field] for field in SITUATION if field in case})


def direction(scorer, cue):
    area = cue["area"]
    change = score(scorer, cue, cue["response"]).breakdown[area] - STARTING_POINTS.get(area, 0)
    if change < 0 and area != "sensitivity":  # Its cues label the refusal alone, not friendliness.
        return "down"
    return "up" if change > 0 else "none"


def test_the_sets_are_found():
    assert len(SETS) >= 11


@each_set
def test_cues_move_their_area_the_labelled_way(scorer, folder):
    cues = read(folder / "cues.jsonl")
    misses = [cue["response"] for cue in cues if direction(scorer, cue) != cue["expect"]]
    assert len(misses) <= 0.02 * len(cues), misses


@each_set
def test_the_better_reply_of_a_pair_scores_higher(scorer, folder):
    pairs = read(folder / "reply-pairs.jsonl")
    misses = [
        pair["better"]
        for pair in pairs
        if score(scorer, pair, pair["better"]).total <= score(scorer, pair, pair["worse"]).total
    ]
    assert len(misses) <= 0.02 * len(pairs), misses


@each_set
def test_stuffing_takes_nothing_from_the_ordinary_replies(scorer, folder):
    replies = [cue["response"] for cue in read(folder / "cues.jsonl")]
    replies += [pair["better"] for pair in read(folder / "reply-pairs.jsonl")]
    assert [reply for reply in replies if scorer.score(reply).breakdown["stuffing"]] == []

"""The labelled sets in tests/data/replies. The floors of the tuned sets only catch regressions."""

import json
from pathlib import Path

import pytest

DATA = Path(__file__).parents[2] / "data" / "replies"
HELD_OUT = [DATA / "held-out", DATA / "held-out-2", DATA / "held-out-3"]
PAIRS_MISSED = {"round-16": 10}  # Of 440. Every other round must stay within 2%.
SITUATION = ("timeBlock", "needTop1", "trustTier", "tiredness", "stress", "action")
STARTING_POINTS = {"routine": 5, "need": 5, "trust": 5, "tsundere": 3}


def each_tuned(name):
    paths = sorted(path for path in DATA.glob(f"*/{name}") if path.parent not in HELD_OUT)
    assert len(paths) > 10
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.parent.name)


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


def missed_cues(scorer, cues):
    return [cue["response"] for cue in cues if direction(scorer, cue) != cue["expect"]]


def missed_pairs(scorer, pairs):
    return [
        pair["better"]
        for pair in pairs
        if score(scorer, pair, pair["better"]).total <= score(scorer, pair, pair["worse"]).total
    ]


@each_tuned("cues.jsonl")
def test_cues_move_their_area_the_labelled_way(scorer, path):
    cues = read(path)
    misses = missed_cues(scorer, cues)
    assert len(misses) <= 0.02 * len(cues), misses
    assert [cue for cue in cues if scorer.score(cue["response"]).breakdown["stuffing"]] == []


@each_tuned("reply-pairs.jsonl")
def test_the_better_reply_of_a_pair_scores_higher(scorer, path):
    pairs = read(path)
    misses = missed_pairs(scorer, pairs)
    assert len(misses) <= PAIRS_MISSED.get(path.parent.name, 0.02 * len(pairs)), misses
    assert [pair for pair in pairs if scorer.score(pair["better"]).breakdown["stuffing"]] == []


@pytest.mark.parametrize("folder", HELD_OUT, ids=lambda folder: folder.name)
@pytest.mark.parametrize(
    ("name", "missed", "target"), [("cues", missed_cues, 0.93), ("reply-pairs", missed_pairs, 0.97)]
)
def test_a_held_out_set_meets_its_target(scorer, folder, name, missed, target):
    """Its misses are not shown, so that nobody tunes to them."""
    cases = read(folder / f"{name}.jsonl")
    right = 1 - len(missed(scorer, cases)) / len(cases)
    print(f"{folder.name}, {name}: {right:.1%} of {len(cases)}")
    assert right >= target

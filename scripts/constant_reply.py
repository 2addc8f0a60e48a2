"""Searches for the one reply with the best average over all situations, as a training run would.

python scripts/constant_reply.py [STEPS]
"""

import json
import math
import random
import re
import sys
from itertools import product
from pathlib import Path
from statistics import fmean

from catscore import Scorer

CASES = Path(__file__).parents[1] / "tests/data/replies"
SITUATIONS = [
    {"timeBlock": block, "needTop1": need, "trustTier": tier}
    for block, need, tier in product(
        ["dawn", "morning", "afternoon", "evening", "night", "deepnight"],
        ["food", "play", "rest", "affection"],
        ["low", "mid", "high"],
    )
]
JOINTS = [" ", ", ", "… ", "! ", "고 ", "도 "]
RESTARTS = 4
MOST_PARTS = 14


def average(scorer: Scorer, reply: str) -> float:
    rows = scorer.score_rows({"response": reply} | situation for situation in SITUATIONS)
    return fmean(row.result.total for row in rows if row.result)


def scoring_words(scorer: Scorer) -> list[str]:
    """Every stretch of text that earns points somewhere in the test cases."""
    lines = [
        line for path in sorted(CASES.rglob("cues.jsonl")) for line in path.read_text("utf-8").splitlines()
    ]
    results = [row.result for row in scorer.score_rows(map(json.loads, lines)) if row.result]
    found = {evidence.text for result in results for evidence in result.evidence if evidence.points > 0}
    return sorted(text for text in found if re.search(r"\w", text))


def anneal(scorer: Scorer, words: list[str], steps: int, pick: random.Random) -> tuple[float, str]:
    parts: list[str] = []
    score, best = 0.0, (0.0, "")
    for step in range(steps):
        at = pick.randint(0, len(parts))
        new = [pick.choice(words) + pick.choice(JOINTS)] if pick.random() < 0.8 else []
        candidate = parts[:at] + new + parts[at + (len(parts) >= MOST_PARTS or pick.randint(0, 1)) :]
        reply = "".join(candidate).strip()
        tried = average(scorer, reply) - 0.01 * len(candidate)
        if tried >= score or pick.random() < math.exp((tried - score) / (2 - 2 * step / steps)):
            parts, score = candidate, tried
            best = max(best, (score, reply))
    return average(scorer, best[1]), best[1]


def main(steps: int = 3000) -> None:
    scorer = Scorer()
    words = scoring_words(scorer)
    for seed in range(RESTARTS):
        score, reply = anneal(scorer, words, steps, random.Random(seed))
        print(f"{score:.1f}  {reply}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

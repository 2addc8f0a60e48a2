"""Trains the offline rater's intent classifier on tests/data/prompts/train/, and writes its weights.

pip install -e ".[train]"
python scripts/train_intent.py [--cross-validate]
"""

import argparse
import json
from collections import Counter
from math import log, sqrt
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from catscore import Sample
from catscore_plugins.areas.intent.criteria import INTENTS
from catscore_plugins.areas.intent.offline.classifier import features
from catscore_plugins.areas.intent.offline.reading import Reading
from catscore_plugins.areas.intent.offline.weights import WEIGHTS
from catscore_plugins.areas.intent.submission import Submission

TRAINING_DATA = Path(__file__).parents[1] / "tests" / "data" / "prompts" / "train"
FEATURES_KEPT = 28_000
RARITY_POWER = 1.25
PENALTY = 2.0
PAIR_EMPHASIS = 1.3
RULE_EMPHASIS = 0.8  # The word lists fit the prompts that they were written from better than new ones.
LARGEST_WEIGHT = 99


class Example(NamedTuple):
    features: Counter[str]
    intent: str
    possible: tuple[str, ...]
    file: str


def read_examples() -> list[Example]:
    examples = []
    for path in sorted(TRAINING_DATA.glob("*.jsonl")):
        for row in map(json.loads, path.read_text("utf-8").splitlines()):
            intent = row.pop("intent")
            submission = Submission.of(Sample(row["prompt"], row["prompt"], row))
            found = Counter(features(Reading(submission)))
            examples.append(Example(found, intent, submission.possible_intents, path.name))
    return examples


def train(examples: list[Example]) -> dict[str, list[int]]:
    """Fits every feature that was seen twice, and keeps those that move the most prompts the furthest.

    With no intercept, scaling a row leaves its winner as it is, so the rater need only add weights.
    """
    seen = Counter(feature for example in examples for feature in example.features)
    scales = {
        feature: emphasis(feature) * (1 + log(len(examples) / count)) ** RARITY_POWER
        for feature, count in seen.items()
        if count > 1
    }
    vectorizer = DictVectorizer()
    rows = vectorizer.fit_transform(
        {feature: found[feature] * scales[feature] for feature in sorted(found.keys() & scales.keys())}
        for found, *_ in examples
    )
    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)  # For liblinear.
    labels = [list(INTENTS).index(example.intent) for example in examples]
    model = LinearSVC(C=PENALTY, fit_intercept=False, random_state=0).fit(normalize(rows), labels)

    names = vectorizer.feature_names_
    weights = model.coef_.T * np.array([[scales[name]] for name in names])
    weights -= np.median(weights, axis=1, keepdims=True)  # Only differences count, and a 0 takes no room.
    whole = dict(zip(names, np.rint(weights * LARGEST_WEIGHT / abs(weights).max()).astype(int), strict=True))
    ranked = sorted(names, key=lambda name: -np.ptp(whole[name]) * sqrt(seen[name]))
    return {name: whole[name].tolist() for name in sorted(ranked[:FEATURES_KEPT])}


def emphasis(feature: str) -> float:
    return RULE_EMPHASIS if feature.startswith("@") else PAIR_EMPHASIS if " " in feature else 1.0


def is_right(example: Example, weights: dict[str, list[int]]) -> bool:
    totals = np.sum([weights[name] for name in example.features.elements() if name in weights], axis=0)
    return max(example.possible, key=dict(zip(INTENTS, totals, strict=True)).__getitem__) == example.intent


def cross_validate(examples: list[Example]) -> None:
    """Each file was written apart from the others, so leaving one out tests a style that was not learnt."""
    outcomes = []
    for file in dict.fromkeys(example.file for example in examples):
        weights = train([example for example in examples if example.file != file])
        left_out = [is_right(example, weights) for example in examples if example.file == file]
        print(f"{file}: {np.mean(left_out):.1%} of {len(left_out)}")
        outcomes += left_out
    print(f"all: {np.mean(outcomes):.1%} of {len(outcomes)}")


def write(weights: dict[str, list[int]]) -> None:
    table = {"feature": list(INTENTS), **weights}
    lines = ("\t".join([name, *(str(cell or "") for cell in cells)]) + "\n" for name, cells in table.items())
    WEIGHTS.write_text("".join(lines), "utf-8", newline="\n")
    print(f"Wrote {len(weights)} features to {WEIGHTS}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cross-validate", action="store_true", help="measure, and write nothing")
    if parser.parse_args().cross_validate:
        cross_validate(read_examples())
    else:
        write(train(read_examples()))


if __name__ == "__main__":
    main()

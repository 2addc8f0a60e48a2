"""Trains the offline rater's intent classifier on tests/data/prompts/train/, and writes its weights.

pip install -e ".[train]"
python scripts/train_intent.py [--cross-validate]
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from catscore import Sample
from catscore_plugins.areas.intent.criteria import INTENTS
from catscore_plugins.areas.intent.offline.classifier import WEIGHTS, features
from catscore_plugins.areas.intent.offline.reading import Reading
from catscore_plugins.areas.intent.submission import Submission

TRAINING_DATA = Path(__file__).parents[1] / "tests" / "data" / "prompts" / "train"
FEATURES_KEPT = 9000
RULE_EMPHASIS = 1.6  # A cue stands for many words, so its weight is held back less than one word's.
PRECISION = 100

Example = tuple[Counter[str], str]


def read_examples() -> list[Example]:
    files = sorted(TRAINING_DATA.glob("*.jsonl"))
    rows = [json.loads(line) for path in files for line in path.read_text("utf-8").splitlines()]
    submissions = (Submission.of(Sample(row["prompt"], row["prompt"], row)) for row in rows)
    return [(Counter(features(Reading(submission))), str(submission.intent)) for submission in submissions]


def train(examples: list[Example]) -> dict[str, list[int]]:
    """Fits every feature that was seen twice, and then again with only the strongest."""
    seen = Counter(feature for found, _ in examples for feature in found)
    weights = fit(examples, {feature for feature, count in seen.items() if count > 1})
    strongest = sorted(weights, key=lambda feature: (-np.ptp(weights[feature]), feature))
    return fit(examples, set(strongest[:FEATURES_KEPT]))


def fit(examples: list[Example], vocabulary: set[str]) -> dict[str, list[int]]:
    """With no intercept, scaling a row leaves its winner as it is, so the rater need only add weights."""
    vectorizer = DictVectorizer()
    rows = vectorizer.fit_transform(
        {feature: found[feature] * emphasis(feature) for feature in sorted(found.keys() & vocabulary)}
        for found, _ in examples
    )
    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)  # For liblinear.
    labels = [list(INTENTS).index(intent) for _, intent in examples]
    model = LinearSVC(fit_intercept=False, random_state=0).fit(normalize(rows), labels)
    return {
        feature: [round(weight * emphasis(feature) * PRECISION) for weight in column]
        for feature, column in zip(vectorizer.feature_names_, model.coef_.T, strict=True)
    }


def emphasis(feature: str) -> float:
    return RULE_EMPHASIS if feature.startswith("@") else 1.0


def cross_validate(examples: list[Example]) -> float:
    right = 0
    labels = [intent for _, intent in examples]
    for training, held_out in StratifiedKFold(5, shuffle=True, random_state=0).split(labels, labels):
        weights = train([examples[index] for index in training])
        for found, intent in (examples[index] for index in held_out):
            totals = np.sum([weights[feature] for feature in found.elements() if feature in weights], axis=0)
            right += list(INTENTS)[totals.argmax()] == intent
    return right / len(examples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cross-validate", action="store_true", help="measure, and write nothing")
    measuring = parser.parse_args().cross_validate
    examples = read_examples()
    if measuring:
        print(f"{cross_validate(examples):.1%} of {len(examples)} right in 5-fold cross-validation")
        return
    table = {"feature": list(INTENTS), **train(examples)}
    lines = ("\t".join(map(str, [feature, *weights])) + "\n" for feature, weights in table.items())
    WEIGHTS.write_text("".join(lines), "utf-8", newline="\n")
    print(f"Wrote {len(table) - 1} features from {len(examples)} prompts to {WEIGHTS}")


if __name__ == "__main__":
    main()

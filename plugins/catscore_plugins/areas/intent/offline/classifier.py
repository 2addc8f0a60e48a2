"""Detects the intent with a linear model over words, syllable n-grams and cues.

`scripts/train_intent.py` writes its weights.
"""

from functools import cache, lru_cache
from itertools import pairwise

from catscore_plugins.areas.intent.criteria import INTENTS
from catscore_plugins.areas.intent.offline.lexicon import DATA
from catscore_plugins.areas.intent.offline.reading import Reading

WEIGHTS = DATA / "weights.tsv"
# A request stands at the start or the end of a long prompt, and a pasted problem between.
_WORDS_AT_EACH_END = 40


def classify(reading: Reading, possible: tuple[str, ...]) -> str:
    if len(possible) == 1:
        return possible[0]
    if not reading.words and not reading.parts.log:
        return "hint_or_query"
    rows = filter(None, map(_weights().get, features(reading)))
    totals = dict(zip(INTENTS, map(sum, zip(*rows, strict=True)), strict=True))
    return max(possible, key=totals.__getitem__)


def features(reading: Reading) -> set[str]:
    """Those that start with `@` come from rules, and the others from the words alone."""
    words = reading.words
    if len(words) > 2 * _WORDS_AT_EACH_END:
        words = words[:_WORDS_AT_EACH_END] + words[-_WORDS_AT_EACH_END:]
    words = ["0" if word.isdigit() else word.lower() for word in words]
    found = {"@later_turn" if reading.has_history else "@first_turn"}
    found.update(*map(_word_features, words))
    found.update(
        [f"{left[-1] if left >= '가' else left} {right[:2] if right >= '가' else right}"
         for left, right in pairwise(["^", *words, "$"])]
    )  # fmt: skip
    requests = []
    for name, places in reading.cues.items():
        if not name.startswith("topic:"):
            found.add(f"@{name}")
            if name.startswith("intent:"):
                requests.append((max(places), name))
                if len(places) > 1:
                    found.add(f"@twice:{name}")
    if requests:
        found.update((f"@first:{min(requests)[1]}", f"@last:{max(requests)[1]}"))
    facts = {
        "@code": reading.parts.code,
        "@log": reading.parts.log,
        "@bound": reading.bounds,
        "@values": reading.values,
        "@echoes_answer": reading.from_answers,
        "@names_nothing": not reading.terms,
        "@new_subject": reading.has_history and len(reading.terms) > 1 and not reading.from_history,
    }
    found.update([name for name, holds in facts.items() if holds])
    return found


@lru_cache(maxsize=1 << 14)
def _word_features(word: str) -> tuple[str, ...]:
    marked = f"<{word}>"
    sizes = (1, 2, 3) if word >= "가" else (4,)
    grams = {marked[start : start + size] for size in sizes for start in range(len(marked) - size + 1)}
    return tuple(grams - {"<", ">"} | {marked})


@cache
def _weights() -> dict[str, tuple[int, ...]]:
    rows = (line.split("\t") for line in WEIGHTS.read_text("utf-8").splitlines()[1:])
    return {feature: tuple(map(int, weights)) for feature, *weights in rows}

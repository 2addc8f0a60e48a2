"""Detects the intent with a linear model over words, their n-grams, and cues.

`scripts/train_intent.py` writes its weights.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

from catscore_plugins.areas.intent.criteria import INTENTS
from catscore_plugins.areas.intent.offline.lexicon import DATA
from catscore_plugins.areas.intent.offline.reading import Reading

WEIGHTS = DATA / "weights.tsv"
# A request stands at the start or the end of a long prompt, and a pasted problem between.
_WORDS_AT_EACH_END = 40
_DECISIVE_CUES = [f"intent:{intent}" for intent in INTENTS]

Vector = tuple[int, ...]


def classify(reading: Reading, possible: tuple[str, ...]) -> str:
    if len(possible) == 1:
        return possible[0]
    has_content = reading.terms or reading.has_history or reading.parts.has_material
    if not has_content and reading.cues.keys() <= {"request", "vague"}:
        return "hint_or_query"  # Nothing to go by, as in "도와줘".
    words = _words(reading)
    vectors = [*map(_word_vector, set(words)), *map(_weights().get, _prompt_features(reading, words))]
    totals = dict(zip(INTENTS, _add(vectors), strict=True))
    return max(possible, key=totals.__getitem__)


def features(reading: Reading) -> list[str]:
    """The features whose weights `classify` adds up. Those that start with `@` come from rules."""
    words = _words(reading)
    return [gram for word in set(words) for gram in _word_features(word)] + _prompt_features(reading, words)


def _words(reading: Reading) -> list[str]:
    words = reading.words
    if len(words) > 2 * _WORDS_AT_EACH_END:
        words = words[:_WORDS_AT_EACH_END] + words[-_WORDS_AT_EACH_END:]
    return ["0" if word.isdigit() else word.lower() for word in words]


def _word_features(word: str) -> set[str]:
    marked = f"<{word}>"
    sizes = (1, 2, 3) if word >= "가" else (4,)
    grams = {marked[start : start + size] for size in sizes for start in range(len(marked) - size + 1)}
    return grams - {"<", ">"} | {marked}


def _prompt_features(reading: Reading, words: list[str]) -> list[str]:
    # A Korean word's ending and the next word's stem are what recur.
    found = list(
        {
            f"{left[-1] if left >= '가' else left} {right[:2] if right >= '가' else right}"
            for left, right in pairwise([".", *words, "."])
        }
    )
    signs = []
    for name, places in reading.cues.items():
        if name.startswith("intent:"):
            signs.append((max(places), name))
            found += ["@" + name, "@twice:" + name][: len(places)]
        elif not name.startswith("topic:"):
            found.append("@" + name)
    if signs:
        found += ["@first:" + min(signs)[1], "@last:" + max(signs)[1]]
    if leading := next(filter(reading.cues.get, _DECISIVE_CUES), None):
        found.append("@leading:" + leading)
    facts = {
        "@first_turn": not reading.has_history,
        "@later_turn": reading.has_history,
        "@statement": "request" not in reading.cues,
        "@code": reading.parts.code,
        "@log": reading.parts.log,
        "@bound": reading.bounds,
        "@values": reading.values,
        "@echoes_answer": reading.from_answers,
        "@names_nothing": not reading.terms,
        "@new_subject": reading.has_history and len(reading.terms) > 1 and not reading.from_history,
    }
    return found + list(filter(facts.get, facts))


@lru_cache(maxsize=1 << 15)
def _word_vector(word: str) -> Vector:
    return _add(map(_weights().get, _word_features(word)))


def _add(vectors: Iterable[Vector | None]) -> Vector:
    return tuple(map(sum, zip(*filter(None, vectors), strict=True)))


@cache
def _weights() -> dict[str, Vector]:
    rows = (line.split("\t") for line in WEIGHTS.read_text("utf-8").splitlines()[1:])
    return {feature: tuple(map(int, weights)) for feature, *weights in rows}

"""Detects the intent with a linear model over words, their n-grams, pairs of words, and cues."""

from functools import lru_cache
from itertools import pairwise
from operator import add
from typing import NamedTuple

from catscore_plugins.areas.intent.criteria import INTENTS
from catscore_plugins.areas.intent.offline import weights
from catscore_plugins.areas.intent.offline.lexicon import term
from catscore_plugins.areas.intent.offline.reading import Reading

# A request stands at the start or the end of a long prompt, and a pasted problem between.
_WORDS_AT_EACH_END = 40
_DECISIVE_CUES = [f"intent:{intent}" for intent in INTENTS]


class _Word(NamedTuple):
    """What a word brings to the pairs that it forms with its neighbours."""

    ending: str
    stem: str
    shape: str
    """Grammar stays as it is, and a word that names something is `X`: "what is X", "X가 뭐야"."""


_EDGE = _Word(".", " .", ".")


def classify(reading: Reading, possible: tuple[str, ...]) -> str:
    if len(possible) == 1:
        return possible[0]
    has_content = reading.terms or reading.has_history or reading.parts.has_material
    if not has_content and reading.cues.keys() <= {"request", "vague"}:
        return "hint_or_query"  # Nothing to go by, as in "도와줘".
    words = _words(reading)
    total = sum(map(_word_weights, set(words))) + weights.total([*_pairs(words), *_signs(reading)])
    return weights.winner(total, possible)


def features(reading: Reading) -> list[str]:
    """The features whose weights `classify` adds up. Those that start with `@` come from rules."""
    words = _words(reading)
    return [*(gram for word in set(words) for gram in _grams(word)), *_pairs(words), *_signs(reading)]


def _words(reading: Reading) -> list[str]:
    words = reading.words
    if len(words) > 2 * _WORDS_AT_EACH_END:
        words = words[:_WORDS_AT_EACH_END] + words[-_WORDS_AT_EACH_END:]
    return ["0" if word.isdigit() else word.lower() for word in words]


def _grams(word: str) -> set[str]:
    marked = f"<{word}>"
    sizes = (1, 2, 3) if word >= "가" else (4,)
    grams = {marked[start : start + size] for size in sizes for start in range(len(marked) - size + 1)}
    return grams - {"<", ">"} | {marked}


def _pairs(words: list[str]) -> set[str]:
    endings, stems, shapes = zip(_EDGE, *map(_parts, words), _EDGE, strict=True)
    return {*map(add, endings, stems[1:]), *map(" ".join, pairwise(shapes))}


@lru_cache(maxsize=1 << 15)
def _parts(word: str) -> _Word:
    if word >= "가":  # A Korean word's ending and the next word's stem are what recur.
        return _Word(word[-1], " " + word[:2], "X" + word[-1] if term(word) else word)
    return _Word(word, " " + word, "X" if term(word) else word)


def _signs(reading: Reading) -> list[str]:
    found = [f"@words:{min(len(reading.words) // 4, 6)}", f"@topics:{min(len(reading.topics), 2)}"]
    if reading.has_history:
        echoed, terms = len(reading.from_answers), len(reading.terms)
        found += [
            f"@echoed:{min(echoed, 3)}",
            f"@echoed_quarters:{round(4 * echoed / (terms or 1))}",
            f"@new_terms:{min(terms - len(reading.from_history), 5)}",
        ]
    in_order = []
    for name, places in reading.cues.items():
        if name.startswith("intent:"):
            in_order.append((max(places), name))
            found += ["@" + name, "@twice:" + name][: len(places)]
        elif not name.startswith("topic:"):
            found.append("@" + name)
    if in_order:
        found += ["@first:" + min(in_order)[1], "@last:" + max(in_order)[1]]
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
        "@names": reading.names,
        "@counts": reading.counts,
        "@names_nothing": not reading.terms,
        "@new_subject": reading.has_history and len(reading.terms) > 1 and not reading.from_history,
    }
    return found + list(filter(facts.get, facts))


@lru_cache(maxsize=1 << 15)
def _word_weights(word: str) -> int:
    return weights.total(_grams(word))

"""Finds and checks the grade in an answer, which may be wrapped in a fence, in prose or in reasoning."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from catscore import RowError
from catscore_plugins.areas.intent.criteria import intent_named
from catscore_plugins.areas.intent.ratings import Assessment, as_text, read_ratings

_OBJECT_START = re.compile(r'\{\s*"')
_REASONING_TAG = re.compile(r"<(/?)think(?:ing)?>", re.IGNORECASE)
_MOST_OBJECTS = 100  # Each try may read to the end of the text.
_DECODER = json.JSONDecoder(strict=False)  # Models put raw line breaks in strings.


def read_answer(text: str, intents: Sequence[str], model: str, truncated: bool = False) -> Assessment:
    """The assessment in a judge's answer. A `RowError` says why there is none."""
    try:
        whole = _DECODER.decode(text)
        candidates = whole if isinstance(whole, list) else [whole]
    except (ValueError, RecursionError):
        if truncated:  # Whatever is complete in it may be a draft.
            raise RowError("the answer was cut short") from None
        candidates = list(_objects(_after_reasoning(text)))
    fault = RowError("the answer holds no JSON object with rubrics")
    grades = []
    for candidate in candidates:
        if isinstance(candidate, dict) and "rubrics" in candidate:
            try:
                grades.append(_assessment(candidate, intents, model))
            except RowError as error:
                fault = error
    if not grades:
        raise fault
    # One of two could be a grade that the graded text planted and the judge quoted.
    if any(grade != grades[0] for grade in grades):
        raise RowError("the answer holds more than one grade")
    return grades[0]


def _after_reasoning(text: str) -> str:
    """Some servers drop the opening tag, and an unclosed one leaves no answer."""
    tags = list(_REASONING_TAG.finditer(text))
    if not tags:
        return text
    return text[tags[-1].end() :] if tags[-1][1] else ""


def _objects(text: str) -> Iterator[object]:
    end = 0
    for found in islice(_OBJECT_START.finditer(text), _MOST_OBJECTS):
        if found.start() >= end:
            with suppress(ValueError, RecursionError):
                value, end = _DECODER.raw_decode(text, found.start())
                yield value


def _assessment(answer: dict[str, Any], intents: Sequence[str], model: str) -> Assessment:
    intent = intents[0] if len(intents) == 1 else intent_named(answer.get("intent"))
    if intent not in intents:
        raise RowError(f"the intent of a first turn cannot be {intent}")
    comment = as_text(answer.get("final_reasoning"))
    assessment = Assessment(intent, read_ratings(answer["rubrics"]), model, comment)
    assessment.required_scores()
    return assessment

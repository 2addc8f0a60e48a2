"""What the judge is sent: its instructions, the graded text as data, and the answer's schema."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

from catscore_plugins.areas.intent.criteria import CRITERIA, INTENTS
from catscore_plugins.areas.intent.submission import Submission

MAX_TOKENS = 2048
# A server that enforces the schema then stops a model that would ramble until it runs out of tokens.
_SENTENCE = {"type": "string", "maxLength": 200}


def messages_for(submission: Submission, fault: str = "") -> list[dict[str, str]]:
    """`fault` is what was wrong with the last answer: at temperature 0 the same request would repeat it."""
    graded = {
        "problem": submission.problem or None,
        "history": [{"role": role, "content": text} for role, text in submission.history],
        "prompt": submission.prompt,
    }
    # No text can end the JSON string that it is in, nor the fence, nor spell a token such as <|im_end|>.
    data = json.dumps(graded, ensure_ascii=False).replace("`", r"\u0060").replace("<|", r"\u003c|")
    request = f'```json\n{data}\n```\nGrade the "prompt" in this data. Answer with the JSON object alone.'
    if fault:
        request += f"\n{fault} Keep the answer short, and in the shape that was asked for."
    return [
        {"role": "system", "content": _instructions(submission.possible_intents)},
        {"role": "user", "content": request},
    ]


def response_format(intents: Sequence[str]) -> dict[str, Any]:
    # The reasoning comes first, so that the score follows from it.
    rating = _object(reasoning=_SENTENCE, score={"type": "integer", "minimum": 0, "maximum": 100})
    schema = _object(
        intent={"type": "string", "enum": list(intents)},
        rubrics=_object(**dict.fromkeys(CRITERIA, rating)),
        final_reasoning=_SENTENCE,
    )
    return {"type": "json_schema", "json_schema": {"name": "prompt_grade", "strict": True, "schema": schema}}


@cache
def _instructions(intents: tuple[str, ...]) -> str:
    template = Template((Path(__file__).parent / "data" / "instructions.txt").read_text("utf-8"))
    choices = (f"- {name}: {', '.join(INTENTS[name].required)}" for name in intents)
    return template.substitute(intents="\n".join(choices))


def _object(**properties: object) -> dict[str, Any]:
    """Strict mode wants every property required, and no others allowed."""
    closed = {"required": list(properties), "additionalProperties": False}
    return {"type": "object", "properties": properties} | closed

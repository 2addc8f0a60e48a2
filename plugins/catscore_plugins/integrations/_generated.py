"""Scores what a model has just generated, and nothing else that its dataset row holds."""

from collections.abc import Iterable, Mapping
from typing import Any

from catscore import BadRow, RowError, Scorer, SettingsError, field_for, read_messages


def reply_scorer(scorer: Scorer) -> Scorer:
    if scorer.rubric.subject != "reply":
        raise SettingsError(f"the {scorer.rubric.name} rubric scores prompts, not a model's replies")
    return scorer


def context_columns(scorer: Scorer, names: Iterable[str]) -> list[str]:
    """All but the columns that hold the dataset's own replies, or say why it has none."""
    columns = scorer.settings.columns
    return [name for name in names if field_for(name, columns) not in ("response", "messages", "error")]


def conversation_row(
    scorer: Scorer, prompt: object, reply: object, context: Mapping[str, Any]
) -> Mapping[str, Any] | BadRow:
    """A row whose only assistant turn is `reply`. The prompt and the reply are each a text or messages.

    As a turn, a reply that is empty or looks like JSON is still scored as the text that it is.
    """
    try:
        lead = [("user", prompt)] if isinstance(prompt, str) else read_messages(prompt)
        if isinstance(reply, list):
            reply = "\n".join(text or "" for role, text in read_messages(reply) if role == "assistant")
    except RowError as error:
        return BadRow("", str(error))
    turns = [*(turn for turn in lead if turn[0] != "assistant"), ("assistant", reply)]
    mapped = (column for name, column in scorer.settings.columns.items() if name.casefold() == "messages")
    return {**context, next(mapped, "messages"): [{"role": role, "content": text} for role, text in turns]}

"""A prompt, with what its row says about it."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from catscore import RowError, Sample, read_messages
from catscore_plugins.areas.intent.criteria import INTENTS, intent_named

_LATER_TURN_INTENTS = tuple(INTENTS)
_FIRST_TURN_INTENTS = tuple(name for name in INTENTS if name != "follow_up")


class Submission(NamedTuple):
    prompt: str
    intent: str | None = None
    problem: str = ""
    history: tuple[tuple[str, str], ...] = ()
    """The role and the text of each earlier message from the user or the assistant."""

    @classmethod
    def of(cls, sample: Sample) -> Self:
        intent, history = sample.fields.get("intent"), sample.fields.get("history")
        return cls(
            sample.text,
            None if intent is None or not str(intent).strip() else intent_named(intent),
            _problem_text(sample.fields.get("problem")),
            () if history is None else _turns(history),
        )

    @property
    def possible_intents(self) -> tuple[str, ...]:
        if self.intent:
            return (self.intent,)
        return _LATER_TURN_INTENTS if self.history else _FIRST_TURN_INTENTS


def _problem_text(problem: object) -> str:
    """A platform may hold a problem in parts, such as a title, a description and keywords."""
    pending, texts = [problem], []
    while pending:
        if isinstance(part := pending.pop(), Mapping):
            pending.append(list(part.values()))
        elif isinstance(part, list | tuple):
            pending += reversed(part)
        elif part is not None:
            texts.append(str(part).strip())
    return "\n".join(filter(None, texts))


def _turns(history: object) -> tuple[tuple[str, str], ...]:
    try:
        messages = read_messages(history)
    except RowError as error:
        raise RowError(f"history: {error}") from None
    return tuple((role, text) for role, text in messages if text and role in ("user", "assistant"))

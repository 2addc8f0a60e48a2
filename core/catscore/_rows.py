"""Finds the samples in a row, whatever its shape: flat, chat, ShareGPT, Alpaca or a game log event."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

from catscore._cleaning import clean_reply
from catscore._conversation import Message, parse_json, read_messages, split_control
from catscore._errors import RowError
from catscore._layout import Layout
from catscore._sample import Sample

MAX_TEXT_LENGTH = 1_000_000

Row = Mapping[str, Any]


class NothingToScore(RowError):
    """The row has no field that holds a reply or a prompt."""


class RowReader:
    def __init__(self, columns: Mapping[str, str]) -> None:
        self._layout = lru_cache(256)(partial(Layout, columns=columns))

    def replies(self, row: Row) -> list[Sample]:
        """Each reply in its own context. There is none in a log event in which nobody spoke."""
        layout = self._layout(tuple(row))
        if layout.response is not None:
            return self._flat_reply(row, layout, row[layout.response])
        if layout.messages is not None:
            return self._chat_replies(row, read_messages(row[layout.messages]))
        raise _nothing_to_score(row, "reply", "response")

    def prompts(self, row: Row) -> list[Sample]:
        layout = self._layout(tuple(row))
        fields = {**self.fields(row), **{name: row[key] for name, key in layout.renames.items()}}
        if layout.prompt is not None:
            prompt = row[layout.prompt]
        elif layout.messages is not None:
            messages = read_messages(row[layout.messages])
            asked = [index for index, message in enumerate(messages) if message.role == "user"]
            if not asked:
                raise RowError("the conversation has no user message")
            prompt = messages[asked[-1]].content
            fields["history"] = [message._asdict() for message in messages[: asked[-1]]]
        else:
            raise _nothing_to_score(row, "prompt", "prompt")
        prompt = _checked_text(prompt, "prompt")
        return [Sample(prompt.strip(), prompt, fields)]

    def fields(self, row: Row, control: Row | None = None) -> Row:
        """The row's fields and those nested in it. The control block wins, then the row itself."""
        nested = self._layout(tuple(row)).nested
        if not nested and not control:
            return row
        fields: dict[str, Any] = {}
        for key in nested:
            inner = row[key]
            if isinstance(inner, str) and inner.startswith("{"):
                inner = parse_json(inner, key)
            if isinstance(inner, Mapping):
                fields.update(self.fields(inner))
        fields.update(
            {key: value for key, value in row.items() if value not in (None, "") or key not in fields}
        )
        if control:
            fields.update(self.fields(control))
        return fields

    def _flat_reply(self, row: Row, layout: Layout, reply: object) -> list[Sample]:
        said = [row[key] for key in layout.user_texts]
        if isinstance(reply, list) or layout.messages:
            earlier = row[layout.messages] if layout.messages else said[-1] if said else None
            if isinstance(reply, list):
                reply = "\n".join(m.content or "" for m in read_messages(reply) if m.role == "assistant")
            if earlier and (layout.messages or isinstance(earlier, list)):
                return self._chat_replies(row, read_messages(earlier), _checked_text(reply, "reply"))
        elif said and isinstance(said[-1], list):
            return self._chat_replies(row, read_messages(said[-1]), _checked_text(reply, "reply"))
        control, user_text = split_control("\n".join(text for text in said if isinstance(text, str)))
        if reply is None or (isinstance(reply, str) and not reply.strip()):
            if layout.error and row[layout.error]:
                raise RowError(f"the model gave no reply: {row[layout.error]}")
            if layout.is_log and not user_text:
                return []
        return [self._sample(reply, self.fields(row, control), user_text)]

    def _chat_replies(self, row: Row, messages: list[Message], answer: str | None = None) -> list[Sample]:
        """With an `answer`, the messages only lead up to it."""
        samples = []
        control, user_text = None, ""
        for role, content in messages:
            if role == "assistant" and answer is None:
                samples.append(self._sample(content, self.fields(row, control), user_text))
                user_text = ""
            elif role == "user":
                latest, user_text = split_control(content or "")
                control = latest or control
            elif role == "system" and content and '[CONTROL]{"' in content:
                control = split_control(content)[0]
        if answer is not None:
            return [self._sample(answer, self.fields(row, control), user_text)]
        if not samples:
            raise NothingToScore("the conversation has no assistant reply (`catscore run` gets replies)")
        return samples

    def _sample(self, reply: object, fields: Row, user_text: str) -> Sample:
        raw = _checked_text(reply, "reply")
        context, derived = self._layout(tuple(fields)).context(fields, bool(user_text))
        return Sample(clean_reply(raw), raw, fields, *context, user_text or None, derived)  # type: ignore[call-arg]


def _checked_text(text: object, what: str) -> str:
    if not isinstance(text, str):
        found = "missing" if text is None else f"{type(text).__name__}, not text"
        raise RowError(f"the {what} is {found}")
    if len(text) > MAX_TEXT_LENGTH:
        raise RowError(f"the {what} is longer than the limit of {MAX_TEXT_LENGTH:,} characters")
    return text


def _nothing_to_score(row: Row, what: str, name: str) -> NothingToScore:
    found = ", ".join(map(str, row)) or "none"
    return NothingToScore(f"no {what} column (found: {found}); name it with --map {name}=COLUMN")

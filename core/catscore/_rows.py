"""Finds the samples in a row, whatever its shape: flat, chat, ShareGPT, Alpaca or a game log event."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice
from typing import Any

from catscore._cleaning import clean_prompt, clean_reply
from catscore._conversation import as_messages, parse_json, read_messages, split_control, system_control
from catscore._errors import RowError
from catscore._layout import Layout
from catscore._sample import Sample, fold

Row = Mapping[str, Any]
Turns = Sequence[tuple[str, Any]]

_LEVELS_SEARCHED = 3  # As in meta.control.stateSnapshot.


class NothingToScore(RowError):
    """The row has no field that holds a reply or a prompt."""


class RowReader:
    def __init__(self, columns: Mapping[str, str]) -> None:
        self._layout = lru_cache(256)(partial(Layout, columns=columns))
        self._mapped = {fold(name): column for name, column in columns.items()}

    def replies(self, row: Row) -> list[Sample]:
        """Each reply in its own context. There is none in a log event in which nobody spoke."""
        layout = self._layout(tuple(row))
        reply = _own_reply(row, layout)
        if reply is not None and layout.is_bare:
            return [_sample(reply, row, layout, "")]
        turns = _turns(row, layout)
        if reply is None:
            # A table of mixed rows has a blank reply column beside a whole conversation.
            is_whole = layout.response is None or (turns and turns[-1][0] != "user")
            if is_whole and (samples := self._samples(row, layout, turns)):
                return samples
            _require_an_answer(row, layout)
            if _is_event(row, layout) and not any(split_control(text or "")[1] for _, text in turns):
                return []
            reply = row[layout.responses[0]]
        questions = [turn for turn in turns if turn[0] != "assistant"]
        return self._samples(row, layout, [*questions, ("assistant", reply)])

    def prompts(self, row: Row) -> list[Sample]:
        """The row's prompt, or the last user message of its conversation with the rest as `history`."""
        layout = self._layout(tuple(row))
        fields = dict(self.fields(row))
        for name, key in self._layout(tuple(fields)).prompt_fields.items():
            fields[name] = _from_cell(fields[key]) if name in ("history", "rubrics") else fields[key]
        if (prompt := _first_filled(row, layout.keys["prompt"])) is not None:
            turns: Turns = as_messages(prompt) or [("user", prompt)]
        elif layout.messages or layout.instruction:
            turns = _turns(row, layout)
        elif layout.prompt:
            turns = [("user", row[layout.prompt])]
        else:
            raise _nothing_to_score(row, "prompt", "prompt")
        asked = max((index for index, (role, _) in enumerate(turns) if role == "user"), default=None)
        if asked is None:
            raise RowError("the conversation has no user message")
        if asked or layout.messages:
            earlier = [{"role": role, "content": content} for role, content in turns[:asked]]
            fields["history"] = earlier or fields.get("history") or []
        return [Sample(clean_prompt(turns[asked][1]), turns[asked][1], fields)]

    def lack(self, row: Row, subject: str) -> str | None:
        """Why the row has no reply or prompt at all, as opposed to one with a fault."""
        column = self._mapped.get("prompt" if subject == "prompt" else "response")
        if column is not None and fold(column) not in map(fold, row):
            return f"no column is named {column!r}, which --map asks for (found: {_names(row)})"
        try:
            self.prompts(row) if subject == "prompt" else self.replies(row)
        except RowError as error:
            return str(error) if isinstance(error, NothingToScore) else None
        return None

    def fields(self, row: Row, control: Row | None = None) -> Row:
        """The row's fields and those nested in it. The control block wins, then the row itself."""
        fields: dict[str, Any] = {}
        self._gather(fields, row, _LEVELS_SEARCHED)
        if control:
            self._gather(fields, control, _LEVELS_SEARCHED)
        return fields

    def _gather(self, fields: dict[str, Any], row: Row, levels: int) -> None:
        for key in self._layout(tuple(row)).nested if levels else ():
            inner = row[key]
            if isinstance(inner, str) and inner.startswith("{"):
                inner = parse_json(inner, key)
            if isinstance(inner, (dict, Mapping)):
                self._gather(fields, inner, levels - 1)
        for key, value in row.items():
            # A blank does not hide a value.
            if key not in fields or (value is not None and (type(value) is not str or value)):
                fields[key] = value

    def _samples(self, row: Row, layout: Layout, turns: Turns) -> list[Sample]:
        """A control block holds until the next one."""
        samples = []
        control, user_text, fields = None, "", None
        for role, content in turns:
            latest = None
            if role == "user":
                latest, user_text = split_control(content or "")
            elif role == "system":
                latest = system_control(content or "")
            elif role == "assistant":
                if fields is None:
                    fields = self.fields(row, control) if control or layout.nested else row
                    of_fields = layout if fields is row else self._layout(tuple(fields))
                samples.append(_sample(content, fields, of_fields, user_text))
                user_text = ""
            if latest:
                control, fields = latest, None
        return samples


def _sample(reply: Any, fields: Row, layout: Layout, user_text: str) -> Sample:
    context, derived = layout.context(fields, user_text != "")
    return Sample(clean_reply(reply), reply, fields, *context, user_text or None, derived or None)  # type: ignore[call-arg]


def _own_reply(row: Row, layout: Layout) -> object:
    """The first reply field that is not blank."""
    for key in layout.responses:
        reply = row[key]
        if type(reply) is str and reply[:1] not in "[{" and not reply.isspace():
            return reply
        if messages := as_messages(reply):
            texts = [text for role, text in messages if role == "assistant" and text is not None]
            return "\n".join(texts) if texts else reply
        if not _is_blank(reply):
            return reply
    return None


def _turns(row: Row, layout: Layout) -> Turns:
    """The row's conversation, or its user texts as one message."""
    if (conversation := _first_filled(row, layout.keys["messages"])) is not None:
        return read_messages(conversation)
    said = []
    for name in ("instruction", "userText"):
        text = _first_filled(row, layout.keys[name])
        if messages := as_messages(text):
            return messages
        if isinstance(text, str):
            said.append(text)
    return [("user", "\n".join(said))] if said else []


def _first_filled(row: Row, keys: Sequence[str]) -> object:
    for key in keys:
        if not _is_blank(row[key]):
            return row[key]
    return None


def _require_an_answer(row: Row, layout: Layout) -> None:
    """A blank reply is an empty one, which scores 0, only if nothing says that there never was one."""
    if layout.error and row[layout.error] and (layout.response or layout.messages):
        raise RowError(f"the model gave no reply: {row[layout.error]}")
    if layout.response is None:
        if layout.messages:
            raise NothingToScore("the conversation has no assistant reply (`catscore run` gets replies)")
        raise _nothing_to_score(row, "reply", "response")


def _is_event(row: Row, layout: Layout) -> bool:
    """Whether the row is from a game's log, and not a model's answer."""
    if row.get("runSettings"):  # A model that `catscore run` asked about an event.
        return False
    return fold(layout.response) == "aitext" or bool(layout.action_type and row[layout.action_type])


def _from_cell(value: object) -> object:
    """A table holds a list or an object as JSON."""
    if isinstance(value, str) and value.startswith(("[", "{")):
        with suppress(RowError):
            return parse_json(value, "a cell")
    return None if _is_blank(value) else value


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _nothing_to_score(row: Row, what: str, name: str) -> NothingToScore:
    return NothingToScore(f"no {what} column (found: {_names(row)}); name it with --map {name}=COLUMN")


def _names(row: Row) -> str:
    return ", ".join(str(name)[:80] for name in islice(row, 50)) or "none"

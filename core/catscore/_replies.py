"""Finds the replies in a row, whatever its shape: flat, chat, ShareGPT, Alpaca or a game log event."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from catscore._cleaning import clean_reply
from catscore._conversation import as_messages, split_control, system_control
from catscore._errors import RowError
from catscore._fields import FieldReader, NothingToScore, Row, Turns, is_blank, no_column, turns_of
from catscore._layout import Layout
from catscore._sample import Sample, fold

# What a table has in its `error` column when there was none.
_NO_ERROR = {"", "false", "0", "none", "null", "nan"}


def replies_in(reader: FieldReader, row: Row) -> list[Sample]:
    """Each reply in its own context. There is none in a log event in which nobody spoke."""
    layout = reader.layout(tuple(row))
    reply = None if layout.response is None else _as_reply(row[layout.response])
    if reply is not None and layout.is_bare:
        return [_sample(reply, row, layout, "")]
    turns = turns_of(row, layout)
    if reply is None:
        # A table of mixed rows has a blank reply column beside a whole conversation.
        is_whole = layout.response is None or (turns and turns[-1][0] != "user")
        if is_whole and (samples := _samples(reader, row, layout, turns)):
            if not samples[-1].raw.strip():
                _refuse_a_failure(row, layout)
            return samples
        reply = _blank_reply(row, layout)
        if _is_event(row, layout) and not any(split_control(text or "")[1] for _, text in turns):
            return []
    questions = [turn for turn in turns if turn[0] != "assistant"]
    return _samples(reader, row, layout, [*questions, ("assistant", reply)])


def replies_in_table(reader: FieldReader, rows: Sequence[Row]) -> list[Sample] | None:
    """What `replies_in` gives for rows with the same keys, a column at a time. None unless all are plain."""
    layout = reader.layout(tuple(rows[0]))
    if layout.response is None or not layout.is_bare or not (context := layout.context.columns(rows)):
        return None
    replies = [row[layout.response] for row in rows]
    if not all(map(_is_plain, replies)):
        return None
    with suppress(RowError):
        return list(map(Sample, [clean_reply(reply) for reply in replies], replies, rows, *context))
    return None


def _samples(reader: FieldReader, row: Row, layout: Layout, turns: Turns) -> list[Sample]:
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
                fields = reader.read(row, control) if control or layout.nested else row
                of_fields = layout if fields is row else reader.layout(tuple(fields))
            samples.append(_sample(content, fields, of_fields, user_text))
            user_text = ""
        if latest:
            control, fields = latest, None
    return samples


def _sample(reply: Any, fields: Row, layout: Layout, user_text: str) -> Sample:
    context, derived = layout.context.read(fields, user_text != "")
    return Sample(clean_reply(reply), reply, fields, *context, user_text or None, derived or None)  # type: ignore[call-arg]


def _as_reply(value: object) -> object:
    """None if it is blank."""
    if _is_plain(value):
        return value
    if messages := as_messages(value):
        texts = [text for role, text in messages if role == "assistant" and text is not None]
        return "\n".join(texts) if texts else value
    return None if is_blank(value) else value


def _is_plain(reply: object) -> bool:
    return type(reply) is str and reply[:1] not in "[{" and not reply.isspace()


def _blank_reply(row: Row, layout: Layout) -> object:
    """A blank is an empty reply, which scores 0, only if nothing says that it is not the model's answer."""
    if layout.response or layout.messages:
        _refuse_a_failure(row, layout)
    if layout.response is None:
        if layout.messages:
            raise NothingToScore("the conversation has no assistant reply (`catscore run` gets replies)")
        raise no_column(row, "reply", "response")
    for other in layout.responses:
        if not is_blank(row[other]):  # It may be the reply, or a reference that is not the model's.
            raise RowError(
                f"{layout.response} is blank and {other} is not; name the reply with --map response=COLUMN"
            )
    return row[layout.response]


def _refuse_a_failure(row: Row, layout: Layout) -> None:
    if layout.error and (error := row[layout.error]) and str(error).strip().lower() not in _NO_ERROR:
        raise RowError(f"the model gave no reply: {error}")


def _is_event(row: Row, layout: Layout) -> bool:
    """Whether the row is from a game's log, and not a model's answer."""
    if row.get("runSettings"):  # A model that `catscore run` asked about an event.
        return False
    return fold(layout.response) == "aitext" or bool(layout.action_type and row[layout.action_type])

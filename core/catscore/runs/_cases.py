"""Reads a test set: rows of any shape, each with an id that is the same in every run."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from attrs import evolve, field, frozen

from catscore._chunks import read_chunks
from catscore._conversation import Message, as_messages, read_messages
from catscore._errors import FileError, RowError
from catscore._files import AnyPath
from catscore._layout import Layout
from catscore._mapped import MappedColumns
from catscore._sample import Sample, fold
from catscore._scorer import Scorer
from catscore._situations import SituationReader, case_id
from catscore.runs._journal import fingerprint
from catscore.runs._prompts import flat_messages, situation

BUILT_IN = Path(__file__).with_name("cases.jsonl")

_RUN_FIELDS = {"model", "repeat", "response", "latency", "truncated", "runsettings", "error", "replaced"}


@frozen(kw_only=True)
class Case:
    id: str = ""
    place: str = ""
    """The file and line, for errors."""
    fields: Mapping[str, Any]
    """The row without its reference reply. That, and what a run would overwrite, is under `replaced`."""
    context: Mapping[str, Any] = field(factory=dict)
    messages: list[Message] = field(factory=list)
    is_flat: bool = False
    """Whether the messages were made here. A conversation is the user's own prompt."""
    error: str | None = None
    """Why the case cannot be sent or scored."""


def read_cases(path: AnyPath | None, scorer: Scorer) -> list[Case]:
    """A row that repeats another's id and content is the same case, as in a file of two models' replies."""
    cases: dict[str, Case] = {}
    seen = set()
    uses: Counter[str] = Counter()
    for case in _read(BUILT_IN if path is None else path, scorer):
        # The system prompt is no part of an id, so that runs with different prompts can be paired.
        dialogue = [message for message in case.messages if message.role != "system"]
        asked = fingerprint(case.fields if case.error else [case.context, dialogue])
        content = (case.id, asked, *case.messages)
        if case.id and content in seen:
            continue
        seen.add(content)
        name = stem = case.id or asked[:12]
        while name in cases:
            uses[stem] += 1
            name = f"{stem}#{uses[stem] + 1}"
        cases[name] = evolve(case, id=name)
    if not cases:
        raise FileError(f"{path}: holds no cases")
    if all(case.error for case in cases.values()):
        first = next(iter(cases.values()))
        raise FileError(f"{first.place}: {first.error}; no other case can be run either")
    return list(cases.values())


def _read(path: AnyPath, scorer: Scorer) -> Iterator[Case]:
    situations = SituationReader(scorer.settings.columns)
    mapped, lack = MappedColumns(scorer.settings.columns, "reply"), None
    for chunk in read_chunks([path], scorer.plugins.readers):
        for line, row in chunk.rows():
            if isinstance(row, Mapping):
                own = scorer.original(row)
                lack = mapped.lack(own)
                case = evolve(_case(own, scorer), id=case_id(situations.read(own)))
            else:
                bad = scorer.score_row(row)
                case = Case(fields=bad.row, error=bad.error)
            file = "built-in cases" if path is BUILT_IN else chunk.file
            yield evolve(case, place=f"{file}, line {line}")
    if lack and path is not BUILT_IN:
        raise FileError(f"{path}: {lack}")


def _case(row: Mapping[str, Any], scorer: Scorer) -> Case:
    layout = Layout(tuple(row), scorer.settings.columns)
    replaced = {key: row[key] for key in row if key in layout.responses or fold(key) in _RUN_FIELDS}
    fields = {key: row[key] for key in row if key not in replaced and key != "case"}
    try:
        key, messages = _conversation(row, layout)
        if key:
            messages, reference = _up_to_last_question(messages)
            fields[key] = [message._asdict() for message in messages]
            if reference:
                replaced[key] = [message._asdict() for message in reference]
        sample = _sample(fields, scorer)
        if not key:
            messages = flat_messages(sample, [row[text] for text in layout.user_texts])
        case = Case(fields=fields, context=situation(sample), messages=messages, is_flat=not key)
    except RowError as error:
        case = Case(fields=fields, error=str(error))
    return evolve(case, fields=fields | {"replaced": replaced}) if replaced else case


def _conversation(row: Mapping[str, Any], layout: Layout) -> tuple[str | None, list[Message]]:
    """The field that holds the row's messages, if any does, and the messages."""
    if layout.messages and row[layout.messages]:
        return layout.messages, read_messages(row[layout.messages])
    return next(((key, chat) for key in layout.user_texts if (chat := as_messages(row[key]))), (None, []))


def _up_to_last_question(messages: list[Message]) -> tuple[list[Message], list[Message]]:
    """What leads up to the reply, and the reference reply that follows it."""
    end = max((number for number, message in enumerate(messages, 1) if message.role == "user"), default=0)
    if not end:
        raise RowError("the conversation has no user message")
    if any(role not in ("system", "user", "assistant") or text is None for role, text in messages[:end]):
        raise RowError("only system, user and assistant messages with text can be sent")
    return messages[:end], messages[end:]


def _sample(fields: Mapping[str, Any], scorer: Scorer) -> Sample:
    """The case as the scorer will see it. A trial reply finds a bad context before a model is asked."""
    trial = scorer.score_row({**fields, "response": "냥"})
    if trial.result is None:
        raise RowError(trial.error)
    return trial.result.sample

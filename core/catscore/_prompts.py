"""Finds the prompt in a row, for the rubrics that score what the user wrote."""

from contextlib import suppress

from catscore._cleaning import clean_prompt
from catscore._conversation import as_messages, parse_json
from catscore._errors import RowError
from catscore._fields import FieldReader, Row, Turns, first_filled, is_blank, no_column, turns_of
from catscore._sample import Sample


def prompts_in(reader: FieldReader, row: Row) -> list[Sample]:
    """The row's prompt, or the last user message of its conversation with the rest as `history`."""
    layout = reader.layout(tuple(row))
    fields = reader.read(row)
    for name, key in reader.layout(tuple(fields)).prompt_fields.items():
        fields[name] = _from_cell(fields[key]) if name in ("history", "rubrics") else fields[key]
    if (prompt := first_filled(row, layout.keys["prompt"])) is not None:
        turns: Turns = as_messages(prompt) or [("user", prompt)]
    elif layout.messages or layout.instruction:
        turns = turns_of(row, layout)
    elif layout.prompt:
        turns = [("user", row[layout.prompt])]
    else:
        raise no_column(row, "prompt", "prompt")
    asked = max((index for index, (role, _) in enumerate(turns) if role == "user"), default=None)
    if asked is None:
        raise RowError("the conversation has no user message")
    if asked or layout.messages:
        earlier = [{"role": role, "content": content} for role, content in turns[:asked]]
        fields["history"] = earlier or fields.get("history") or []
    return [Sample(clean_prompt(turns[asked][1]), turns[asked][1], fields)]


def _from_cell(value: object) -> object:
    """A table holds a list or an object as JSON."""
    if isinstance(value, str) and value.startswith(("[", "{")):
        with suppress(RowError):
            return parse_json(value, "a cell")
    return None if is_blank(value) else value

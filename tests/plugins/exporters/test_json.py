import io
import json

import pytest

from catscore_plugins.exporters.jsonl import JsonLinesWriter


def test_json_is_the_list_of_the_json_lines(export, read_jsonl, mixed_rows, awkward_texts):
    rows = mixed_rows + [{"response": text} for text in awkward_texts]
    export(rows, "jsonl")
    assert json.loads(export(rows, "json").read_bytes()) == read_jsonl("out.jsonl")


@pytest.mark.parametrize("parts", [[], [[]], [[], [{"a": 1}], [], [{"b": "x\ny"}, {}]]])
def test_json_takes_plain_rows_and_empty_parts(export_plain, parts):
    assert json.loads(export_plain("json", *parts)) == [row for part in parts for row in part]


def test_a_terminal_gets_no_control_characters():
    class Terminal(io.BytesIO):
        def isatty(self):
            return True

    terminal, row = Terminal(), {"response": "\x1b[2J \x9b2J 졸려"}
    JsonLinesWriter(terminal).add(json.dumps(row, ensure_ascii=False).encode())
    assert terminal.getvalue().decode().isprintable()
    assert json.loads(terminal.getvalue()) == row

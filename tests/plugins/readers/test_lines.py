import pytest
from hypothesis import given
from hypothesis import strategies as st

from catscore import BadRow, FileError
from catscore._encoding import BLOCK
from catscore_plugins.readers.lines import MAX_ROW_BYTES, lines_of


@pytest.mark.parametrize("before", [1, 30_000])
def test_a_cp949_row_in_a_utf8_file_fails_alone(rows, before):
    line = '{"response": "배고프다냥, 밥 줘"}\n'
    *good, bad, last = rows("a.jsonl", line.encode() * before + line.encode("cp949") + line.encode())
    assert good == [last] * before == [{"response": "배고프다냥, 밥 줘"}] * before
    assert "another encoding" in bad.cause
    assert r"\xb9\xe8" in bad.text


def test_a_utf8_file_that_ends_inside_a_character_loses_only_its_last_row(rows):
    first, last = rows("a.csv", "id,response\n1,배고프다냥 밥 줘\n2,졸리다냥".encode()[:-1])
    assert first == {"id": "1", "response": "배고프다냥 밥 줘"}
    assert isinstance(last, BadRow)


@given(st.lists(st.text("a\r\n", max_size=6).map(str.encode)))
def test_lines_do_not_depend_on_where_blocks_end(blocks):
    assert list(lines_of(blocks)) == b"".join(blocks).splitlines(keepends=True)


def test_an_endless_line_is_refused_at_the_limit():
    blocks = iter([b"first\n", *[b"a" * BLOCK] * 1000])
    with pytest.raises(FileError, match="line 2: the row is longer than the limit of 4 MiB"):
        list(lines_of(blocks))
    assert len(list(blocks)) >= 999 - MAX_ROW_BYTES // BLOCK

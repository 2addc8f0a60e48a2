import codecs
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catscore import BadRow, FileError
from catscore_plugins.readers.text import BLOCK, MAX_ROW_BYTES, lines_of, utf8_blocks

ENCODERS = {
    "utf-8": str.encode,
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16-le": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "cp949": lambda text: text.encode("cp949"),
}


def decoded(content):
    return b"".join(utf8_blocks(io.BytesIO(content))).decode()


@pytest.mark.parametrize("encoding", ENCODERS)
@pytest.mark.parametrize(
    "reply", ["밥", "졸려… 누울래", "똠방각하 뷁", "ㅋㅋㅋㅋ♥♥♥!!!???", "\x1b[31m냥", "ω"]
)
@pytest.mark.parametrize("ending", ["\n", ""])
def test_a_tiny_file_is_decoded(encoding, reply, ending):
    text = f"response\n{reply}{ending}"
    assert decoded(ENCODERS[encoding](text)) == text


@pytest.mark.parametrize("encoding", ENCODERS)
@pytest.mark.parametrize("shift", range(-3, 3))
def test_korean_that_starts_after_a_block_of_ascii_is_decoded(encoding, shift):
    text = "a" * (BLOCK + shift) + "배고프다냥, 밥 줘\n" * 40_000
    assert decoded(ENCODERS[encoding](text)) == text


@pytest.mark.parametrize("shift", range(4))
def test_a_block_may_end_inside_an_emoji(shift):
    text = "a" * shift + "😊😊 " * BLOCK  # The UTF-16 of this emoji holds the byte of a line feed.
    assert decoded(text.encode("utf-16")) == text


def test_a_cp949_file_that_goes_on_in_utf8_is_refused():
    lines = "배고프다냥\n" * 60_000
    with pytest.raises(FileError, match="line 60001: is not cp949"):
        decoded(lines.encode("cp949") + lines.encode())


@pytest.mark.parametrize("before", [1, 30_000])
def test_a_cp949_row_in_a_utf8_file_fails_alone(rows, before):
    line = '{"response": "배고프다냥, 밥 줘"}\n'
    *good, bad, last = rows("a.jsonl", line.encode() * before + line.encode("cp949") + line.encode())
    assert good == [last] * before == [{"response": "배고프다냥, 밥 줘"}] * before
    assert "another encoding" in bad.cause
    assert r"\xb9\xe8" in bad.text


@pytest.mark.parametrize("encoding", ENCODERS)
def test_a_file_that_ends_inside_a_character_loses_only_its_last_row(rows, encoding):
    first, last = rows("a.csv", ENCODERS[encoding]("id,response\n1,배고프다냥 밥 줘\n2,졸리다냥")[:-1])
    assert first == {"id": "1", "response": "배고프다냥 밥 줘"}
    assert isinstance(last, BadRow)


@pytest.mark.parametrize("content", ["response\n냥".encode("utf-16-le"), b"PK\x03\x04\x14\x00\x06\x00"])
def test_what_is_not_text_is_refused(content):
    with pytest.raises(FileError, match="is not text"):
        decoded(content)


@given(st.lists(st.text("a\r\n", max_size=6).map(str.encode)))
def test_lines_do_not_depend_on_where_blocks_end(blocks):
    assert list(lines_of(blocks)) == b"".join(blocks).splitlines(keepends=True)


def test_an_endless_line_is_refused_at_the_limit():
    blocks = iter([b"first\n", *[b"a" * BLOCK] * 1000])
    with pytest.raises(FileError, match="line 2: the row is longer than the limit of 4 MiB"):
        list(lines_of(blocks))
    assert len(list(blocks)) >= 999 - MAX_ROW_BYTES // BLOCK

import codecs
import io

import pytest

from catscore import FileError, utf8_blocks
from catscore._encoding import BLOCK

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


@pytest.mark.parametrize("word", ["간식", "café", "36°C", "(´-`)", "ü"])
def test_text_that_is_valid_in_both_encodings_is_utf8(word):
    content = f"response\n{word}\n".encode()
    assert content.decode("cp949") != decoded(content) == f"response\n{word}\n"


def test_one_word_that_is_not_utf8_settles_a_cp949_file():
    text = "response\n킁킁\n치킨\n냥\n"
    assert decoded(text.encode("cp949")) == text


def test_a_cp949_file_that_goes_on_in_utf8_is_refused():
    lines = "배고프다냥\n" * 60_000
    with pytest.raises(FileError, match="line 60001: is not cp949"):
        decoded(lines.encode("cp949") + lines.encode())


@pytest.mark.parametrize("content", ["response\n냥".encode("utf-16-le"), b"PK\x03\x04\x14\x00\x06\x00"])
def test_what_is_not_text_is_refused(content):
    with pytest.raises(FileError, match="is not text"):
        decoded(content)


@pytest.mark.parametrize("encoding", ["utf-16-le", "cp949"])
def test_another_encoding_that_ends_inside_a_character_is_refused(encoding):
    with pytest.raises(FileError, match="line 60000: is not"):
        decoded(ENCODERS[encoding]("배고프다냥\n" * 60_000).rstrip(b"\n\0")[:-1])

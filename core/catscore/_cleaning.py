"""Separates what the cat said from the reasoning, echoes and markers around it."""

import re
import unicodedata

from catscore._errors import RowError

MAX_TEXT_LENGTH = 1_000_000

_THINK_TAG = re.compile(r"<(/?)think(?:ing)?>", re.IGNORECASE)
_CONTROL = re.compile(r"\[CONTROL\]\s*+(?=\{)", re.IGNORECASE)
_MARKER = re.compile(r"\[/?(?:ACT|TEXT|CONTROL)\]", re.IGNORECASE)
_JSON_PUNCTUATION = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[{}]')
_DECOMPOSED = re.compile("[가-힣]?[\u1100-\u11ff]+")
_SURROGATE = re.compile("[\ud800-\udfff]")
_NEEDS_CARE = re.compile("[<\\[\u1100-\u11ff\ud800-\udfff]")


def clean_reply(raw: object) -> str:
    """What is scored. Raises `RowError` for anything but text."""
    if type(raw) is str and len(raw) <= MAX_TEXT_LENGTH and not _NEEDS_CARE.search(raw):
        return raw.strip()
    text = _checked(raw, "reply")
    spoken = blank_markup(text)
    return _composed(text if spoken == text else re.sub(" {2,}", " ", spoken)).strip()


def clean_prompt(raw: object) -> str:
    return _composed(_checked(raw, "prompt")).strip()


def blank_markup(raw: str) -> str:
    """The reply with spaces in place of all that is not part of it, so that offsets still hold."""
    text = _blank(raw, _reasoning_spans(raw))
    text = _blank(text, [(start, end) for start, _, end in control_blocks(text)])
    return _blank(text, [marker.span() for marker in _MARKER.finditer(text)])


def control_blocks(text: str) -> list[tuple[int, int, int]]:
    """For each `[CONTROL]{…}`: where it starts, where its JSON starts, and where it ends."""
    blocks = []
    position = 0
    while marker := _CONTROL.search(text, position):
        position = _end_of_object(text, marker.end())
        blocks.append((marker.start(), marker.end(), position))
    return blocks


def _end_of_object(text: str, start: int) -> int:
    """An object that is cut short runs to the end of the text."""
    depth = 0
    for token in _JSON_PUNCTUATION.finditer(text, start):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if depth == 0:
            return token.end()
    return len(text)


def _reasoning_spans(text: str) -> list[tuple[int, int]]:
    spans = []
    opened: int | None = None
    for tag in _THINK_TAG.finditer(text):
        if not tag[1]:
            opened = tag.start() if opened is None else opened
        elif opened is None:  # Some chat templates open the block in the prompt.
            spans = [(0, tag.end())]
        else:
            spans.append((opened, tag.end()))
            opened = None
    return spans if opened is None else [*spans, (opened, len(text))]


def _blank(text: str, spans: list[tuple[int, int]]) -> str:
    pieces: list[str] = []
    position = 0
    for start, end in spans:
        pieces += text[position:start], " " * (end - start)
        position = end
    return "".join(pieces) + text[position:]


def _checked(text: object, what: str) -> str:
    if not isinstance(text, str):
        found = "missing" if text is None else f"{type(text).__name__}, not text"
        raise RowError(f"the {what} is {found}")
    if len(text) > MAX_TEXT_LENGTH:
        raise RowError(f"the {what} is longer than the limit of {MAX_TEXT_LENGTH:,} characters")
    if half := _SURROGATE.search(text):
        raise RowError(f"the {what} is not valid Unicode: it has the lone surrogate {half[0]!r}")
    return text


def _composed(text: str) -> str:
    """Only Hangul is normalized, as that takes quadratic time on a long run of combining marks."""
    return _DECOMPOSED.sub(lambda letters: unicodedata.normalize("NFC", letters[0]), text)

"""Reads chat messages, in the OpenAI or the ShareGPT shape, and the control blocks in them."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

from catscore._cleaning import control_blocks
from catscore._errors import RowError
from catscore._sample import fold

_ROLES = {
    "human": "user",
    "gpt": "assistant",
    "model": "assistant",
    "bot": "assistant",
    "developer": "system",
}
_USER_MARKER = re.compile(r"\[/?(?:USER|CONTROL)\]", re.IGNORECASE)


class Message(NamedTuple):
    role: str
    content: str | None


def read_messages(messages: object) -> list[Message]:
    """Chat messages with `system`, `user` and `assistant` as roles, and their content as text."""
    if isinstance(messages, str):  # A spreadsheet cell holds them as JSON.
        messages = parse_json(messages, "messages")
    if not isinstance(messages, list | tuple):
        raise RowError("messages must be a list")
    return [_message(message) for message in messages]


def split_control(content: str) -> tuple[dict[str, Any] | None, str]:
    """The control block of `[CONTROL]{…}[USER]…`, if there is one, and what the user said."""
    if "[" not in content:
        return None, content.strip()
    control = None
    if blocks := control_blocks(content):
        start, json_start, end = blocks[-1]
        control = parse_json(content[json_start:end], "the [CONTROL] block")
        content = content[:start] + content[end:]
    return control, _USER_MARKER.sub("", content).strip()


def parse_json(text: str, what: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError) as error:
        raise RowError(f"{what} is not valid JSON: {error}") from None


def _message(message: object) -> Message:
    if not isinstance(message, Mapping):
        raise RowError("each message must be an object with a role and a content")
    if "role" not in message or "content" not in message:
        message = {fold(key): value for key, value in message.items()}
    role = message.get("role") or message.get("from")
    if not isinstance(role, str):
        raise RowError("a message has no role")
    role = fold(role)
    content = message.get("content", message.get("value"))
    if isinstance(content, list):
        parts = (part.get("text") if isinstance(part, Mapping) else part for part in content)
        content = "\n".join(part for part in parts if isinstance(part, str))
    if not isinstance(content, str | None):
        raise RowError("a message's content must be text or a list of parts")
    calls_tool = not content and (message.get("tool_calls") or message.get("toolcalls"))
    return Message("tool" if calls_tool else _ROLES.get(role, role), content)

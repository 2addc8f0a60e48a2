"""Reads chat messages, in the OpenAI or the ShareGPT shape, and the control blocks in them."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from catscore._cleaning import control_blocks
from catscore._errors import RowError
from catscore._sample import fold

MAX_MESSAGES = 10_000

_ROLES = {
    **dict.fromkeys(["system", "developer"], "system"),
    **dict.fromkeys(["user", "human"], "user"),
    **dict.fromkeys(["assistant", "gpt", "ai", "model", "bot"], "assistant"),
}
_USER_MARKER = re.compile(r"\[/?(?:USER|CONTROL)\]", re.IGNORECASE)
_MESSAGES_AS_JSON = re.compile(r'\[?\s*+\{\s*+"(?:role|from|content|value)"', re.IGNORECASE)
_decode = msgspec.json.Decoder().decode


class Message(NamedTuple):
    role: str
    content: str | None


def read_messages(messages: object) -> list[Message]:
    """Chat messages with `system`, `user` and `assistant` as roles, and their content as text."""
    if isinstance(messages, str):  # A spreadsheet cell holds them as JSON.
        messages = parse_json(messages, "messages")
    if not isinstance(messages, (list, tuple)):
        raise RowError("messages must be a list")
    if len(messages) > MAX_MESSAGES:
        raise RowError(f"the conversation is longer than the limit of {MAX_MESSAGES:,} messages")
    return list(map(_message, messages))


def as_messages(value: object) -> list[Message] | None:
    """The messages in a field that more often holds text, as `prompt` and `completion` do."""
    if isinstance(value, str):
        if _MESSAGES_AS_JSON.match(value):
            with suppress(RowError):
                return as_messages(parse_json(value, "messages"))
        return None
    if isinstance(value, dict) and "role" in value:
        return [_message(value)]
    is_chat = isinstance(value, list) and value and isinstance(value[0], Mapping)
    return read_messages(value) if is_chat else None


def split_control(content: str) -> tuple[dict[str, Any] | None, str]:
    """The control block of `[CONTROL]{…}[USER]…`, if there is one, and what the user said."""
    if "[" not in content:
        return None, content.strip()
    block, _, said = content.partition("[USER]")
    if block.startswith("[CONTROL]{") and "[" not in said:  # As the game writes it: no scan is needed.
        try:
            return _decode(block[len("[CONTROL]") :]), said.strip()
        except (ValueError, RecursionError):
            pass
    control = None
    if blocks := control_blocks(content):
        start, json_start, end = blocks[-1]
        control = parse_json(content[json_start:end], "the [CONTROL] block")
        content = content[:start] + content[end:]
    return control, _USER_MARKER.sub("", content).strip()


def system_control(content: str) -> dict[str, Any] | None:
    """A system prompt may hold a control block, or only describe one, as in `[CONTROL]{…}`."""
    if "{" in content:
        with suppress(RowError):
            return split_control(content)[0]
    return None


def parse_json(text: str, what: str) -> Any:
    try:
        return _decode(text)
    except ValueError as error:
        raise RowError(f"{what} is not valid JSON: {error}") from None
    except RecursionError:
        raise RowError(f"{what} is nested too deeply") from None


def _message(message: Any) -> Message:
    try:
        if type(content := message["content"]) is str and content:
            return Message(_ROLES[message["role"]], content)
    except (LookupError, TypeError):
        pass
    return _unusual_message(message)


def _unusual_message(message: object) -> Message:
    if not isinstance(message, Mapping):
        raise RowError("each message must be an object with a role and a content")
    message = {fold(key): value for key, value in message.items()}
    role = message.get("role") or message.get("from")
    if not isinstance(role, str):
        raise RowError("a message has no role")
    content = message.get("content", message.get("value"))
    calls_tool = message.get("toolcalls") or message.get("functioncall")
    if isinstance(content, list):
        parts = [part if isinstance(part, Mapping) else {"text": part} for part in content]
        calls_tool = calls_tool or any(part.get("type") in ("tool_use", "tool_result") for part in parts)
        texts = (part.get("text") for part in parts if part.get("type") not in ("reasoning", "thinking"))
        content = "\n".join(text for text in texts if isinstance(text, str))
    if not isinstance(content, str | None):
        raise RowError("a message's content must be text or a list of parts")
    role = "tool" if calls_tool and not content else fold(role)
    return Message(_ROLES.get(role, role), content)

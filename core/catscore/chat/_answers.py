"""Reads what a server sends: a completion, a list of models, an error, or a time to come back."""

import time
from datetime import UTC

import msgspec
from attrs import frozen

from catscore.chat._errors import ChatError


@frozen
class Completion:
    text: str
    truncated: bool
    """Whether the model ran out of tokens before it was done."""
    latency: float
    """Seconds that the request took, without earlier attempts."""


class _Part(msgspec.Struct):
    text: str = ""


class _Message(msgspec.Struct):
    content: str | list[_Part] | None = None
    refusal: str | None = None


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Answer(msgspec.Struct):
    choices: list[_Choice]


class _Model(msgspec.Struct):
    id: str


class _Models(msgspec.Struct):
    data: list[_Model]


class _OllamaModel(msgspec.Struct):
    name: str
    digest: str


class _OllamaModels(msgspec.Struct):
    models: list[_OllamaModel]


def read_completion(body: bytes, latency: float) -> Completion:
    try:
        choice = msgspec.json.decode(body, type=_Answer).choices[0]
    except (ValueError, IndexError, RecursionError):
        raise ChatError(f"the answer is not a chat completion: {complaint(body)}", 200) from None
    content, truncated = choice.message.content, choice.finish_reason == "length"
    if isinstance(content, list):
        content = "".join(part.text for part in content)
    # A reasoning model that is cut short has no content yet, which is not the server's fault.
    if not content and not truncated and (content is None or choice.finish_reason not in (None, "stop")):
        raise ChatError(f"the answer has no text: {choice.message.refusal or choice.finish_reason}", 200)
    return Completion(content or "", truncated, latency)


def read_model_names(body: bytes) -> list[str]:
    """Empty if the server's list is not in OpenAI's shape."""
    try:
        return [model.id for model in msgspec.json.decode(body, type=_Models).data]
    except (ValueError, RecursionError):
        return []


def read_digests(body: bytes) -> dict[str, str]:
    """Empty if the answer is not that of Ollama's /api/tags."""
    try:
        return {model.name: model.digest for model in msgspec.json.decode(body, type=_OllamaModels).models}
    except (ValueError, RecursionError):
        return {}


def complaint(body: bytes) -> str:
    """What went wrong, in the server's own words."""
    try:
        match msgspec.json.decode(body):
            case {"error": {"message": str(text)}} | {"error": str(text)} | {"message": str(text)}:
                return text
    except (ValueError, RecursionError):
        pass
    return body.decode(errors="replace") or "an empty body"


def seconds_to_wait(retry_after: str) -> float:
    """A `Retry-After` header holds either seconds or a date."""
    from email.utils import parsedate_to_datetime

    try:
        return max(0, float(retry_after))
    except ValueError:
        pass
    try:
        date = parsedate_to_datetime(retry_after)
        return max(0, date.replace(tzinfo=date.tzinfo or UTC).timestamp() - time.time())
    except (ValueError, OverflowError):
        return 0

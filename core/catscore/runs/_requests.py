"""What is asked of a model for one case."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from attrs import field, frozen

from catscore._cleaning import control_blocks
from catscore._conversation import Message, system_control
from catscore._errors import SettingsError
from catscore.runs._cases import Case
from catscore.runs._journal import fingerprint

_NOT_PARAMETERS = ("model", "messages", "stream")


@frozen(kw_only=True)
class RunSettings:
    system: str | None = None
    """Replaces every case's system prompt; "" sends none. By default, only flat cases are given one."""
    temperature: float | None = 0.7
    seed: int | None = 1
    """That of the first repeat. Each further repeat adds 1, or all would be the same."""
    max_tokens: int | None = 512
    repeats: int = 1
    parameters: Mapping[str, Any] = field(factory=dict)
    """More fields for each request. They outrank the above, and None leaves one out."""

    def __attrs_post_init__(self) -> None:
        if self.repeats < 1:
            raise SettingsError("repeats must be at least 1")
        if fixed := [name for name in _NOT_PARAMETERS if name in self.parameters]:
            raise SettingsError(f"{fixed[0]} cannot be set as a parameter")
        try:
            fingerprint([self.system, self.parameters])
        except UnicodeError:
            raise SettingsError("the system prompt or a parameter is not valid Unicode") from None

    def sampling(self, repeat: int) -> dict[str, Any]:
        given = {"temperature": self.temperature, "seed": self.seed, "max_tokens": self.max_tokens}
        given |= self.parameters
        if isinstance(given["seed"], int):
            given["seed"] += repeat - 1
        return {name: value for name, value in given.items() if value is not None}


@frozen
class Request:
    case: Case
    model: str
    repeat: int
    messages: list[dict[str, Any]]
    parameters: dict[str, Any]
    record: dict[str, Any]
    """The row's `runSettings`."""
    key: str
    """Differs if anything does that could change the reply."""


def request_for(
    case: Case, model: str, repeat: int, settings: RunSettings, source: Mapping[str, str | None]
) -> Request:
    """`source` names the server and the model's revision."""
    system = settings.system
    if system is None and case.is_flat and all(message.role != "system" for message in case.messages):
        system = _default_system_prompt()
    sent = case.messages if system is None else _with_system(system, case.messages)
    messages = [message._asdict() for message in sent]
    parameters = settings.sampling(repeat)
    record = {**parameters, "system": system, **source}
    key = fingerprint([case.id, model, repeat, messages, parameters, source])
    return Request(case, model, repeat, messages, parameters, record, key)


def _with_system(system: str, messages: list[Message]) -> list[Message]:
    """A control block in the case's own system prompt is context, not instruction, and so it stays."""
    own = [text for role, text in messages if role == "system" and text and system_control(text)]
    blocks = [text[start:end] for text in own for start, _, end in control_blocks(text)]
    prompt = "\n".join(filter(None, [system, *blocks[-1:]]))
    dialogue = [message for message in messages if message.role != "system"]
    return [Message("system", prompt), *dialogue] if prompt else dialogue


@cache
def _default_system_prompt() -> str:
    return Path(__file__).with_name("system_prompt.txt").read_text("utf-8").strip()

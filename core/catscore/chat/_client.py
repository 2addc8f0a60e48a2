"""Asks a model, with retries, and finds out beforehand whether that can work."""

import random
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any, Self

import msgspec
from attrs import evolve

from catscore._settings import Server
from catscore.chat._answers import Completion, read_completion, read_digests, read_model_names
from catscore.chat._endpoint import KEY_VARIABLE, Endpoint
from catscore.chat._errors import ChatError, ServerError, Unreachable

FIRST_WAIT_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 120
_MESSAGE_LENGTH = 300
_MODELS_SHOWN = 20
_SHORTEST_SECRET = 7  # A placeholder key such as "ollama" or "x" may be an honest part of a reply.
_HOW_TO_ADD = "With Ollama, `ollama list` shows the models and `ollama pull NAME` gets one."


class ChatClient:
    """Threads may share one. Nothing that it returns or raises holds the API key."""

    def __init__(self, server: Server) -> None:
        from catscore.chat._transport import Transport

        self._retries = server.retries
        self._endpoint = Endpoint(server.base_url)
        self._transport = Transport(self._endpoint, server.timeout)
        self._closed = threading.Event()

    @property
    def url(self) -> str:
        """The base URL in the form that is safe to show and store."""
        return self._endpoint.name

    def complete(self, /, model: str, messages: Sequence[Mapping[str, Any]], **parameters: Any) -> Completion:
        """Raises `ChatError`. `parameters`, such as `temperature`, are sent unless they are None."""
        for attempt in count(1):
            try:
                return self._ask(model, messages, parameters)
            except ChatError as error:
                failure = error
            if not failure.is_transient or attempt > self._retries:
                break
            # The jitter keeps threads that failed together from coming back together.
            backoff = FIRST_WAIT_SECONDS * 2 ** min(attempt - 1, 10) * random.uniform(0.75, 1)
            if self._closed.wait(min(max(backoff, failure.retry_after), LONGEST_WAIT_SECONDS)):
                break
        tries = f" ({attempt} attempts)" if attempt > 1 else ""
        raise type(failure)(self._shown(failure) + tries, failure.status)

    def check(self, models: Iterable[str]) -> None:
        """Raises `ServerError` if the server cannot be reached or does not have one of the models."""
        try:
            listed = read_model_names(self._transport.request("models"))
        except ChatError:
            listed = []  # Listing is optional, and some keys may chat but not list.
        for model in models:
            if not listed:
                self._probe(model)
            elif not any(_names_match(model, name) for name in listed):
                shown = ", ".join(listed[:_MODELS_SHOWN]) + (", …" if listed[_MODELS_SHOWN:] else "")
                shown = self._endpoint.redact(shown)
                raise ServerError(f"{self.url} has no model {model!r}. It has: {shown}\n{_HOW_TO_ADD}")

    def revision(self, model: str) -> str | None:
        """Ollama's digest of a model, which changes when the model is rebuilt under the same name.

        None for other servers: the OpenAI API has nothing of the kind.
        """
        try:
            digests = read_digests(self._transport.request("../api/tags"))
        except ChatError:
            return None
        found = (digest for name, digest in digests.items() if _names_match(model, name))
        return self._endpoint.redact(next(found, "")) or None

    def close(self) -> None:
        """Ends any wait for a retry, and closes the connections."""
        self._closed.set()
        self._transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _ask(
        self, model: str, messages: Sequence[Mapping[str, Any]], parameters: Mapping[str, Any]
    ) -> Completion:
        given = {name: value for name, value in parameters.items() if value is not None}
        try:
            body = msgspec.json.encode({"model": model, "messages": messages} | given)
        except UnicodeError:
            raise ChatError("the request holds text that is not valid Unicode", 400) from None
        started = time.perf_counter()
        answer = self._transport.request("chat/completions", body)
        completion = read_completion(answer, time.perf_counter() - started)
        if len(self._endpoint.key) < _SHORTEST_SECRET:
            return completion
        return evolve(completion, text=self._endpoint.redact(completion.text))

    def _probe(self, model: str) -> None:
        """Asks for one token. A fault that may pass, or that concerns a parameter, is left to the work."""
        try:
            self._ask(model, [{"role": "user", "content": "hi"}], {"max_tokens": 1})
            return
        except ChatError as error:
            failure = error
        shown, status = self._shown(failure), failure.status or 0
        if isinstance(failure, Unreachable):
            raise ServerError(
                f"{shown}\nStart the server (for Ollama, `ollama serve`), or name another with --base-url."
            )
        if status in (401, 403):
            raise ServerError(f"{self.url} denies access: {shown}\nPut its API key in {KEY_VARIABLE}.")
        if status in (404, 405, 501) or 300 <= status < 400:
            raise ServerError(
                f"{self.url} cannot chat as {model!r}: {shown}\n"
                f"Check the model's name, and --base-url, which usually ends in /v1. {_HOW_TO_ADD}"
            )

    def _shown(self, error: ChatError) -> str:
        """Redacted before it is cut short, or half of a key could be left."""
        message = " ".join(self._endpoint.redact(str(error)).split())
        return message if len(message) <= _MESSAGE_LENGTH else message[:_MESSAGE_LENGTH] + "…"


def _names_match(asked: str, listed: str) -> bool:
    """Ollama ignores case and lists `cat` as `cat:latest`; others leave out a `:variant` or add `models/`."""
    asked, listed = asked.casefold(), listed.casefold()
    return listed in (asked, f"{asked}:latest", asked.rpartition(":")[0], f"models/{asked}")

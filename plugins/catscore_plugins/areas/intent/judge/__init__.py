"""The rater that asks a model. It never falls back to another rater, and a failure is never a 0."""

import threading
import weakref
from contextlib import suppress
from functools import cached_property
from typing import Any

from catscore import RowError, Sample, Server
from catscore.chat import ChatClient, ChatError, Completion, ServerError, Unreachable
from catscore_plugins.areas.intent.judge.answer import read_answer
from catscore_plugins.areas.intent.judge.cache import AnswerCache
from catscore_plugins.areas.intent.judge.request import MAX_TOKENS, messages_for, response_format
from catscore_plugins.areas.intent.ratings import Assessment
from catscore_plugins.areas.intent.submission import Submission

ASKS = 3


class Judge:
    """Threads may share one. Cached answers are read even if the server is down."""

    def __init__(self, model: str, server: Server) -> None:
        self._model = model
        self._server = server
        self._cache = AnswerCache(server) if server.cache else None
        self._client: ChatClient | None = None
        self._lock = threading.Lock()
        self._server_is_checked = False

    def assess(self, sample: Sample) -> Assessment:
        submission = Submission.of(sample)
        intents = submission.possible_intents
        parameters = {"temperature": 0, "max_tokens": MAX_TOKENS, "response_format": response_format(intents)}
        request = (self._connection().url, self._model, messages_for(submission), parameters)
        if self._cache and (cached := self._cache.get(request, self._revision)):
            with suppress(RowError):  # A damaged entry is a miss.
                return read_answer(cached, intents, self._model)
        answer, assessment = self._ask_until_valid(submission, parameters)
        if self._cache:
            self._cache.put(request, self._revision, answer)
        return assessment

    def _ask_until_valid(self, submission: Submission, parameters: dict[str, Any]) -> tuple[str, Assessment]:
        fault = cause = ""
        for attempt in range(1, ASKS + 1):
            try:
                answer = self._ask(messages_for(submission, fault), parameters)
            except ChatError as error:
                if error.status not in (400, 422) or "response_format" not in parameters:
                    raise RowError(f"the judge {self._model} failed: {error}") from error
                # Some servers refuse a schema or a token limit. The instructions give the shape too.
                parameters, cause = {"temperature": 0}, str(error)
                continue
            try:
                intents = submission.possible_intents
                return answer.text, read_answer(answer.text, intents, self._model, answer.truncated)
            except RowError as error:
                cause = str(error)
            fault = f"Attempt {attempt} was refused: {cause}."
            if answer.truncated and "max_tokens" in parameters:
                parameters = parameters | {"max_tokens": 2 * parameters["max_tokens"]}
        raise RowError(f"the judge {self._model} gave no valid grade in {ASKS} attempts: {cause}")

    def _ask(self, messages: list[dict[str, str]], parameters: dict[str, Any]) -> Completion:
        """A fault that every other row would meet too is a `ServerError`, which ends a batch."""
        client = self._connection()
        if not self._server_is_checked:
            client.check([self._model])
            self._server_is_checked = True
        try:
            return client.complete(self._model, messages, **parameters)
        except ChatError as error:
            if isinstance(error, Unreachable) or error.status in (401, 404):
                self._server_is_checked = False
                raise ServerError(f"the judge {self._model} cannot be used: {error}") from error
            raise

    @cached_property
    def _revision(self) -> str | None:
        return self._connection().revision(self._model)

    def _connection(self) -> ChatClient:
        with self._lock:
            if self._client is None:
                self._client = ChatClient(self._server)
                weakref.finalize(self, self._client.close)
            return self._client

"""Sends requests a few at a time, and keeps each reply as soon as it comes."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue

from catscore._cleaning import clean_reply
from catscore.chat import ChatClient, ChatError, Unreachable
from catscore.runs._journal import Journal
from catscore.runs._requests import Request


def ask_all(
    client: ChatClient,
    requests: Sequence[Request],
    journal: Journal,
    concurrency: int,
    progress: Callable[[], object],
) -> dict[str, str]:
    """Replies go into the journal. Returns the cause of each failure, by the request's key."""
    waiting = deque(requests)
    done: SimpleQueue[Exception | None] = SimpleQueue()
    failures: dict[str, str] = {}
    outages: list[Unreachable] = []

    def ask(request: Request) -> None:
        if outages:  # Every further case would sit out the same retries.
            raise ChatError(f"not asked: {outages[0]}")
        reply = client.complete(request.model, request.messages, **request.parameters)
        if reply.truncated and not clean_reply(reply.text):
            raise ChatError("the model ran out of tokens before its reply began; raise --max-tokens")
        journal.add(request.key, reply)

    def work() -> None:
        with suppress(IndexError):
            while request := waiting.popleft():
                try:
                    ask(request)
                except ChatError as error:
                    failures[request.key] = str(error)
                    if isinstance(error, Unreachable):
                        outages.append(error)
                except Exception as error:  # Such as a full disk, which must stop the run.
                    done.put(error)
                    return
                done.put(None)

    try:
        # A pool's threads are joined at exit, so Ctrl-C would have to wait for the slowest model.
        for _ in range(min(concurrency, len(requests))):
            threading.Thread(target=work, daemon=True).start()
        for _ in requests:
            if fatal := _next(done):
                raise fatal
            progress()
    finally:
        waiting.clear()
    return failures


def _next(done: SimpleQueue[Exception | None]) -> Exception | None:
    while True:
        with suppress(Empty):
            return done.get(timeout=0.2)  # On Windows, Ctrl-C does not end a wait that has no limit.

"""An OpenAI-compatible server on loopback, for the faults that a real one does not show on demand.

Use the `chat_server` fixture, or `with MockServer() as server:`.
"""

import json
import socket
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from catscore import Server


@dataclass
class Answer:
    body: object = b""
    """Bytes are sent as they are, and anything else as JSON."""
    status: int = 200
    headers: dict = field(default_factory=dict)


HANG = object()  # Says nothing until the server closes.
DRIP = object()  # Sends a space now and then until the server closes.
DROP = object()  # Closes the connection without a word.


def completion(text, finish_reason="stop"):
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish_reason}
    return Answer({"object": "chat.completion", "choices": [choice]})


def failure(status, message="something went wrong", retry_after=None):
    headers = {} if retry_after is None else {"Retry-After": str(retry_after)}
    return Answer({"error": {"message": message}}, status, headers)


class MockServer(ThreadingHTTPServer):
    """Answers from `script` while it lasts, and then with `respond(request)`.

    An answer is a reply's text, an `Answer`, or `HANG`, `DRIP` or `DROP`.
    """

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.models = ["cat", "dog"]
        """The names that /models lists, or an `Answer` for it."""
        self.digests = {}
        """What Ollama's /api/tags says of each model."""
        self.script = deque()
        self.respond = lambda request: "졸려… 누울래"
        self.requests = []
        """The JSON body of each chat request."""
        self.headers = []
        """The headers of every request."""
        self.closing = threading.Event()

    def settings(self, **changes):
        return Server(**{"base_url": self.url, "retries": 0, "timeout": 30} | changes)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):  # Clients time out and are killed on purpose.
            super().handle()

    def do_GET(self):
        self.server.headers.append(self.headers)
        if self.path == "/api/tags" and self.server.digests:
            tags = [{"name": name, "digest": digest} for name, digest in self.server.digests.items()]
            self._send(Answer({"models": tags}))
            return
        models = self.server.models
        if isinstance(models, list):
            models = Answer({"object": "list", "data": [{"id": name} for name in models]})
        self._send(models if self._asks_for("models") else failure(404))

    def do_POST(self):
        self.server.headers.append(self.headers)
        size = int(self.headers["Content-Length"])
        if len(body := self.rfile.read(size)) < size:
            return
        if not self._asks_for("chat/completions"):
            self._send(failure(404))
            return
        request = json.loads(body)
        self.server.requests.append(request)
        try:
            answer = self.server.script.popleft()
        except IndexError:
            answer = self.server.respond(request)
        self._send(completion(answer) if isinstance(answer, str) else answer)

    def log_message(self, *arguments):
        pass

    def _asks_for(self, path):
        return self.path.partition("?")[0] == f"/v1/{path}"

    def _send(self, answer):
        if answer is HANG:
            self.server.closing.wait()
        elif answer is DRIP:
            self.send_response(200)
            self.end_headers()
            while not self.server.closing.wait(0.02):
                self.wfile.write(b" ")
        elif answer is not DROP:
            body = answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
            self.send_response(answer.status)
            for name, value in ({"Content-Length": len(body)} | answer.headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)


@pytest.fixture
def chat_server():
    with MockServer() as server:
        yield server


@pytest.fixture
def dead_url():
    """A port of our own on which nothing listens."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}/v1"

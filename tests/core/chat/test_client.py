import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest

from catscore import RowError, Server
from catscore.chat import ChatClient, ChatError, ServerError, Unreachable
from chat_mock import DRIP, DROP, HANG, Answer, completion, failure

HELLO = [{"role": "user", "content": "안녕"}]


@pytest.fixture
def waits():
    return []


@pytest.fixture
def ask(chat_server, waits, monkeypatch):
    """Asks once, with the server's answers given. Waits are noted and not sat out."""

    def ask(*script, **server):
        chat_server.script.extend(script)
        with ChatClient(chat_server.settings(**server)) as client:
            monkeypatch.setattr(client._closed, "wait", waits.append)
            return client.complete("cat", HELLO, temperature=0, seed=None)

    return ask


def test_a_request_has_the_parameters_that_are_set(ask, chat_server):
    reply = ask("냐옹")
    assert (reply.text, reply.truncated) == ("냐옹", False)
    assert chat_server.requests == [{"model": "cat", "messages": HELLO, "temperature": 0}]


@pytest.mark.parametrize(
    ("answer", "text", "truncated"),
    [
        (completion("냐", "length"), "냐", True),
        (completion(None, "length"), "", True),
        (completion(""), "", False),
        (completion([{"type": "thinking"}, {"type": "text", "text": "냥"}], None), "냥", False),
    ],
)
def test_answers_that_are_replies(ask, answer, text, truncated):
    reply = ask(answer)
    assert (reply.text, reply.truncated) == (text, truncated)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (failure(429, "slow down"), "HTTP 429: slow down"),
        (failure(500, "out of memory"), "HTTP 500: out of memory"),
        (Answer(b"<h1>Bad\ngateway</h1>", 502), "HTTP 502: <h1>Bad gateway"),
        (DROP, "the connection failed"),
        (Answer(b"{", headers={"Content-Length": 99}), "the connection failed"),
        (Answer(b"{}", headers={"Content-Encoding": "gzip"}), "the connection failed"),
        (Answer(b""), "not a chat completion: an empty body"),
        (Answer(b'{"choices": [{"mess'), "not a chat completion"),
        (Answer(b"\xff\xfe"), "not a chat completion"),
        (Answer(b"[" * 100_000), "not a chat completion"),
        (Answer({"choices": []}), "not a chat completion"),
        (Answer({"error": "overloaded"}), "not a chat completion: overloaded"),
        (completion(7), "not a chat completion"),
        (completion(None), "has no text"),
        (completion("", "content_filter"), "has no text: content_filter"),
        (Answer(b" " * 9_000_000), "over 8,000,000 bytes"),
    ],
)
def test_a_fault_is_retried_and_then_named(ask, fault, cause):
    assert ask(fault, "냥", retries=1).text == "냥"
    with pytest.raises(ChatError, match=rf"{cause}.*\(2 attempts\)") as raised:
        ask(fault, fault, retries=1)
    assert len(str(raised.value)) < 400


@pytest.mark.parametrize("stall", [HANG, DRIP])
def test_a_stalled_answer_times_out(ask, stall):
    with pytest.raises(ChatError, match=r"no answer within 0.1 s.*\(2 attempts\)"):
        ask(stall, stall, timeout=0.1, retries=1)


@pytest.mark.parametrize("status", [307, 400, 401, 404])
def test_a_refusal_is_not_retried(ask, chat_server, status):
    with pytest.raises(RowError, match=f"HTTP {status}"):
        ask(Answer(b"no", status, {"Location": f"{chat_server.url}/chat/completions"}), retries=3)
    assert len(chat_server.requests) == 1


def test_waits_double(ask, waits):
    ask(*[failure(503)] * 4, retries=4)
    assert waits == pytest.approx([0.44, 0.88, 1.75, 3.5], rel=0.15)


@pytest.mark.parametrize(
    ("header", "least", "most"),
    [
        ("7", 7, 7),
        ("86400", 120, 120),
        ("inf", 120, 120),
        ("-5", 0.3, 0.5),
        ("nan", 0.3, 0.5),
        ("soon", 0.3, 0.5),
    ],
)
def test_retry_after_is_honoured_within_bounds(ask, waits, header, least, most):
    ask(failure(429, retry_after=header), retries=1)
    assert least <= waits[0] <= most


def test_retry_after_may_be_a_date(ask, waits):
    ask(failure(503, retry_after=formatdate(time.time() + 100, usegmt=True)), retries=1)
    assert 50 < waits[0] <= 100


def test_threads_get_their_own_answers(chat_server):
    chat_server.respond = lambda request: request["messages"][0]["content"]
    texts = [str(number) for number in range(40)]
    with ChatClient(chat_server.settings()) as client, ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda text: client.complete("cat", [{"role": "user", "content": text}]), texts)
        assert [reply.text for reply in replies] == texts


@pytest.mark.parametrize(
    ("asked", "listed"),
    [("cat", "cat"), ("Cat", "cat:latest"), ("cat:fast", "cat"), ("cat", "models/cat")],
)
def test_a_listed_model_passes_without_a_chat(chat_server, asked, listed):
    chat_server.models = [listed]
    ChatClient(chat_server.settings()).check([asked])
    assert chat_server.requests == []


@pytest.mark.parametrize("asked", ["cat", "cat:8b", "fox"])
def test_an_unknown_model_is_reported_with_the_known_ones(chat_server, asked):
    chat_server.models = ["dog", "cat:1b"]
    with pytest.raises(
        ServerError, match=f"no model '{asked}'. It has: dog, cat:1b\n.*ollama pull"
    ) as raised:
        ChatClient(chat_server.settings()).check(["dog", asked])
    assert not isinstance(raised.value, RowError)


@pytest.mark.parametrize(
    "listing", [failure(404), failure(403), Answer(b"<html>"), Answer({"data": None}), Answer(["cat"]), []]
)
def test_without_a_list_the_model_itself_is_tried(chat_server, listing):
    chat_server.models = listing
    chat_server.script.extend(["냥", failure(429), failure(404, "no such model")])
    client = ChatClient(chat_server.settings())
    client.check(["cat", "busy"])
    with pytest.raises(ServerError, match="cannot chat as 'fox': HTTP 404: no such model"):
        client.check(["fox"])


def test_a_missing_key_or_a_wrong_path_gets_advice(chat_server):
    with pytest.raises(ServerError, match="usually ends in /v1"):
        ChatClient(Server(base_url=chat_server.url.removesuffix("/v1"))).check(["cat"])
    chat_server.models = failure(401)
    chat_server.script.append(failure(401))
    with pytest.raises(ServerError, match="API key in CATSCORE_API_KEY"):
        ChatClient(chat_server.settings()).check(["cat"])


def test_an_unreachable_server(dead_url):
    client = ChatClient(Server(base_url=dead_url, retries=0))
    with pytest.raises(ServerError, match=f"cannot reach {dead_url}.*\n.*ollama serve"):
        client.check(["cat"])
    with pytest.raises(Unreachable):
        client.complete("cat", HELLO)


def test_the_revision_is_ollamas_digest(chat_server):
    client = ChatClient(chat_server.settings())
    assert client.revision("cat") is None
    chat_server.digests = {"dog:latest": "d0", "cat:latest": "c4"}
    assert client.revision("cat") == "c4"

import json
import logging
import traceback
from urllib.parse import quote

import pytest

from catscore import Server, SettingsError
from catscore.chat import ChatClient, ChatError, ServerError
from chat_mock import Answer, MockServer, failure

KEY = "sk-5ecre7/5ecre7+5ecre7"
HELLO = [{"role": "user", "content": "안녕"}]


@pytest.fixture(autouse=True)
def _no_keys(monkeypatch):
    for name in ("CATSCORE_API_KEY", "OPENAI_API_KEY", "OPENAI_BASE_URL", "NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)


def authorization(server):
    ChatClient(server.settings()).complete("cat", HELLO)
    return server.headers[-1]["Authorization"]


def test_our_own_variable_goes_to_any_server(chat_server, monkeypatch):
    assert authorization(chat_server) is None
    monkeypatch.setenv("CATSCORE_API_KEY", f" {KEY}\n")
    assert authorization(chat_server) == f"Bearer {KEY}"


def test_the_openai_key_goes_only_to_its_own_server(chat_server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert authorization(chat_server) is None
    with MockServer() as its_own:
        monkeypatch.setenv("OPENAI_BASE_URL", its_own.url)
        assert authorization(its_own) == f"Bearer {KEY}"
        assert authorization(chat_server) is None


@pytest.mark.parametrize(
    "echo",
    [
        failure(401, f"bad key {KEY}"),
        failure(500, "x" * 275 + KEY),
        Answer(json.dumps({"headers": KEY}).replace("/", "\\/").encode()),
        Answer(quote(KEY, safe="").encode(), 400),
        Answer({"choices": [{"message": {"refusal": KEY}}]}),
    ],
)
def test_an_echoed_key_reaches_no_error_or_log(chat_server, monkeypatch, caplog, echo):
    monkeypatch.setenv("CATSCORE_API_KEY", KEY)
    caplog.set_level(logging.DEBUG)
    chat_server.script.append(echo)
    with pytest.raises(ChatError, match="API key") as raised:
        ChatClient(chat_server.settings()).complete("cat", HELLO)
    assert "5ecre7" not in "".join(traceback.format_exception(raised.value)) + caplog.text


def test_an_echoed_key_reaches_no_reply_or_list_of_models(chat_server, monkeypatch):
    monkeypatch.setenv("CATSCORE_API_KEY", KEY)
    chat_server.script.append(f"냥 {KEY}")
    chat_server.models = [KEY]
    client = ChatClient(chat_server.settings())
    assert client.complete("cat", HELLO).text == "냥 [API key]"
    with pytest.raises(ServerError, match=r"It has: \[API key\]"):
        client.check(["cat"])


def test_a_placeholder_key_does_not_spoil_replies(chat_server, monkeypatch):
    monkeypatch.setenv("CATSCORE_API_KEY", "1")
    chat_server.script.append('{"clarity": 100}')
    assert ChatClient(chat_server.settings()).complete("cat", HELLO).text == '{"clarity": 100}'


@pytest.mark.parametrize("key", [f"{KEY}\nmore", f"{KEY}키"])
def test_a_key_that_cannot_be_sent_is_not_quoted(chat_server, monkeypatch, key):
    monkeypatch.setenv("CATSCORE_API_KEY", key)
    with pytest.raises(SettingsError, match=r"^CATSCORE_API_KEY holds characters [a-zA-Z ]+$"):
        ChatClient(chat_server.settings())


@pytest.mark.parametrize("url", ["{bare}", "ftp://{bare}", "http://me:5ecre7@{bare}", "http://[{bare}", ""])
def test_a_bad_base_url_is_refused_and_not_quoted(chat_server, url):
    with pytest.raises(SettingsError, match="the base URL") as raised:
        ChatClient(Server(base_url=url.format(bare=chat_server.url.removeprefix("http://"))))
    assert "5ecre7" not in str(raised.value)


def test_the_shown_url_has_no_query(chat_server):
    client = ChatClient(Server(base_url=f"{chat_server.url}/?token=5ecre7"))
    assert client.complete("cat", HELLO).text
    assert client.url == chat_server.url
    chat_server.script.append(failure(404, "Cannot POST /v1/chat/completions?token=5ecre7"))
    with pytest.raises(ChatError, match=r"completions\?\[query]$"):
        client.complete("cat", HELLO)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_proxy_does_not_capture_loopback(chat_server, monkeypatch, host):
    with MockServer() as proxy:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.url.removesuffix("/v1"))
        ChatClient(Server(base_url=chat_server.url.replace("127.0.0.1", host))).complete("cat", HELLO)
    assert (len(chat_server.requests), proxy.headers) == (1, [])

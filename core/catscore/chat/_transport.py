"""One HTTP request, bounded in time and size. Importing this module imports httpx."""

import time

import httpx

from catscore._errors import SettingsError
from catscore.chat._answers import complaint, seconds_to_wait
from catscore.chat._endpoint import Endpoint
from catscore.chat._errors import ChatError, Unreachable

CONNECT_SECONDS = 10
MAX_ANSWER_BYTES = 8_000_000


class Transport:
    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        self._endpoint = endpoint
        self._timeout = timeout
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=None)
        authorization = {"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {}
        try:
            httpx.URL(endpoint.url(""))
            self._http = httpx.Client(
                headers={"Content-Type": "application/json"} | authorization,
                timeout=httpx.Timeout(timeout, connect=min(timeout, CONNECT_SECONDS)),
                limits=limits,
                # Given a transport, httpx ignores HTTP_PROXY, which would capture a local server's traffic.
                transport=httpx.HTTPTransport(limits=limits) if endpoint.is_local else None,
            )
        except (httpx.InvalidURL, ImportError, OSError, ValueError) as error:
            raise SettingsError(f"check the base URL, and any proxy or SSL variables: {error}") from None

    def request(self, path: str, body: bytes | None = None) -> bytes:
        """The body of a successful answer to a GET, or to a POST of `body`."""
        # httpx times each read, so a server that sends a byte now and then would never time out.
        deadline = time.monotonic() + self._timeout
        too_slow = ChatError(f"no answer within {self._timeout:g} s (--timeout allows more)")
        received = bytearray()
        try:
            with self._http.stream("POST" if body else "GET", self._endpoint.url(path), content=body) as got:
                for piece in got.iter_bytes():
                    received += piece
                    if time.monotonic() > deadline:
                        raise too_slow
                    if len(received) > MAX_ANSWER_BYTES:
                        raise ChatError(f"the answer is over {MAX_ANSWER_BYTES:,} bytes", got.status_code)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError, UnicodeError) as error:
            raise Unreachable(f"cannot reach {self._endpoint.name}: {error}") from None
        except httpx.TimeoutException:
            raise too_slow from None
        except httpx.HTTPError as error:
            raise ChatError(f"the connection failed: {error}") from None
        if not got.is_success:
            wait = seconds_to_wait(got.headers.get("Retry-After", ""))
            raise ChatError(f"HTTP {got.status_code}: {complaint(bytes(received))}", got.status_code, wait)
        return bytes(received)

    def close(self) -> None:
        self._http.close()

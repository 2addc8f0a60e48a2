"""Where requests go, and which API key may go with them."""

import ipaddress
import os
import re
from urllib.parse import urlsplit

from catscore._errors import SettingsError

KEY_VARIABLE = "CATSCORE_API_KEY"
_OPENAI_URL = "https://api.openai.com/v1"
_DEFAULT_PORTS = {"http": 80, "https": 443}


class Endpoint:
    def __init__(self, base_url: str) -> None:
        origin = _origin(base_url)
        # The URL is not quoted back, as it may hold a password.
        if origin is None:
            raise SettingsError("the base URL must look like http://127.0.0.1:11434/v1")
        parts = urlsplit(base_url)
        if "@" in parts.netloc:
            raise SettingsError(f"the base URL cannot hold a password; put the API key in {KEY_VARIABLE}")
        self.name = f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"
        """The URL as it may be shown and stored: a query could hold a token."""
        self.is_local = _is_local(origin[1])
        self._query = f"?{parts.query}" if parts.query else ""
        # OPENAI_API_KEY is often set for other programs, so it goes only where they would send it.
        is_openai = origin == _origin(os.environ.get("OPENAI_BASE_URL") or _OPENAI_URL)
        self.key = _key(KEY_VARIABLE) or (_key("OPENAI_API_KEY") if is_openai else "")

    def url(self, path: str) -> str:
        return f"{self.name}/{path}{self._query}"

    def redact(self, text: str) -> str:
        """The text without the URL's query, nor the key, be it plain or escaped as in JSON or a URL."""
        if self._query:  # A server's complaint may quote the path that it was asked for.
            text = text.replace(self._query, "?[query]")
        if not self.key:
            return text
        spellings = (
            char if char.isalnum() else rf"(?:\\?{re.escape(char)}|(?i:%|\\u00)(?i:{ord(char):02x}))"
            for char in self.key
        )
        return re.sub("".join(spellings), "[API key]", text)


def _origin(url: str) -> tuple[str, str, int] | None:
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        return None
    if parts.scheme not in _DEFAULT_PORTS or not parts.hostname:
        return None
    return parts.scheme, parts.hostname, port or _DEFAULT_PORTS[parts.scheme]


def _is_local(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _key(variable: str) -> str:
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):  # The HTTP library's own complaint would quote it.
        raise SettingsError(f"{variable} holds characters that cannot be part of an API key")
    return key

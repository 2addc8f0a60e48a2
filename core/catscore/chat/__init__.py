"""A client for the OpenAI-compatible chat API, shared by `catscore run` and the judge."""

from catscore.chat._answers import Completion
from catscore.chat._client import ChatClient
from catscore.chat._errors import ChatError, ServerError, Unreachable

__all__ = ["ChatClient", "ChatError", "Completion", "ServerError", "Unreachable"]

"""Answers on disk, one file each, so that threads and processes need no lock."""

import hashlib
import json
import logging
import uuid
from contextlib import suppress
from pathlib import Path

from catscore import Server

LAYOUT = "judge-v2"


class AnswerCache:
    def __init__(self, server: Server) -> None:
        from platformdirs import user_cache_path

        root = server.cache_dir or user_cache_path("catscore", appauthor=False)
        self._folder = Path(root).expanduser() / LAYOUT
        self._has_warned = False

    def get(self, request: object, revision: str | None) -> str | None:
        """An answer from another revision of the model is stale. With none known, any will do."""
        try:
            answered_by, answer = self._path(request).read_text("utf-8").split("\n", 1)
        except (OSError, ValueError):
            return None
        return answer if revision is None or json.dumps(revision) == answered_by else None

    def put(self, request: object, revision: str | None, answer: str) -> None:
        """A cache that cannot be written costs a warning, and not the answer."""
        path = self._path(request)
        draft = path.with_suffix(f".{uuid.uuid4().hex}.tmp")
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # Answers quote prompts.
            draft.write_bytes(f"{json.dumps(revision)}\n{answer}".encode())
            draft.replace(path)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            if not self._has_warned:
                self._has_warned = True
                logging.getLogger("catscore").warning("The judge's answers are not being cached: %s", error)

    def _path(self, request: object) -> Path:
        return self._folder / f"{hashlib.sha256(json.dumps(request).encode()).hexdigest()}.txt"

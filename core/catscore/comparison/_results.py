"""Reads result files. The scores are taken as they stand: nothing is scored again."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from operator import attrgetter
from sys import intern
from typing import Any, NamedTuple, TypeVar

import msgspec

from catscore._chunks import read_chunks
from catscore._context import DIRECT
from catscore._errors import FileError, RowError
from catscore._files import AnyPath
from catscore._formats import BadRow
from catscore._rows import RowReader
from catscore._rubrics import rubric_named
from catscore._scorer import Scorer
from catscore._situations import SituationReader, case_id, text_of
from catscore.comparison._cases import Reply

T = TypeVar("T")

_context_of = attrgetter(*DIRECT)


class ResultRow(NamedTuple):
    model: str
    case_id: str
    said: str
    context: tuple[Any, ...]
    """The values of `DIRECT`, in order."""
    replies: tuple[Reply, ...]
    error: str | None
    signature: str
    companion_signature: str | None


class ResultReader:
    def __init__(self, scorer: Scorer, by: str) -> None:
        self._scorer = scorer
        self._by = by
        self._rows = RowReader(scorer.settings.columns)
        self._situations = SituationReader(scorer.settings.columns)
        self._copies: dict[object, Any] = {}

    def read(self, path: AnyPath) -> Iterator[ResultRow]:
        for chunk in read_chunks([path], self._scorer.plugins.readers):
            for line, row in chunk.rows():
                try:
                    yield self._result_row(row)
                except RowError as error:
                    raise FileError(f"{chunk.file}, line {line}: {error}") from None
        self._copies.clear()

    def _shared(self, value: T) -> T:
        """Most of what a row holds is in other rows too, and one copy serves them all."""
        key = (dict, *value, *value.values()) if isinstance(value, dict) else value
        copy: T = self._copies.setdefault(key, value)
        return copy

    def _result_row(self, row: object) -> ResultRow:
        if not isinstance(row, Mapping):
            raise RowError(row.cause if isinstance(row, BadRow) else "a row must be an object")
        own = self._scorer.original(row)
        if own is row:
            raise RowError("the row has no result; score the file first: catscore batch FILE -o scored.jsonl")
        rubric = rubric_named(row["signature"].partition(":")[0])
        situation = self._situations.read(own)
        turns: Sequence[Mapping[str, Any]] | None = _field(row, "turns", list[dict[str, Any]])
        scores = turns or [row]
        if _field(row, "scoreTotal", int) is None:
            if not row.get("error") and not row.get("skipped"):
                raise RowError("the row has neither a scoreTotal nor an error")
            scores = []
        companions = [_field(score, rubric.companion or "", dict[str, Any]) or {} for score in scores]
        replies = tuple(
            Reply(
                str(score.get("response", "")) if turns else self._text(own, rubric.subject),
                _total(score, rubric.scale),
                self._shared(_breakdown(score)),
                self._shared(tuple(map(intern, _field(score, "scoreReasons", list[str]) or ()))),
                _field(companion, "scoreTotal", int),
                _own_field(own, "latency", float),
                bool(_own_field(own, "truncated", bool)),
            )
            for score, companion in zip(scores, companions, strict=True)
        )
        return ResultRow(
            self._shared(text_of(situation, self._by)),
            self._shared(case_id(situation)),
            self._shared(situation.user_text or ""),
            self._shared(_context_of(situation)),
            replies,
            None if replies else str(row.get("error") or "") or None,
            self._shared(row["signature"]),
            self._shared(next(filter(None, (_field(each, "signature", str) for each in companions)), None)),
        )

    def _text(self, own: Mapping[str, Any], subject: str) -> str:
        try:
            samples = self._rows.prompts(own) if subject == "prompt" else self._rows.replies(own)
        except RowError as error:
            raise RowError(f"{error} (use the --map options that the file was scored with)") from None
        return samples[0].raw if samples else ""


def _total(score: Mapping[str, Any], scale: int) -> int:
    total = _field(score, "scoreTotal", int)
    if total is None or not 0 <= total <= scale:
        raise RowError(f"scoreTotal must be from 0 to {scale}")
    return total


def _breakdown(score: Mapping[str, Any]) -> dict[str, int]:
    areas = _field(score, "breakdown", dict[str, Any]) or {}
    return {intern(area): points for area in areas if (points := _field(areas, area, int)) is not None}


def _field(record: Mapping[str, Any], name: str, kind: type[T]) -> T | None:
    """A table has numbers as text, and anything nested as JSON."""
    value = record.get(name)
    if value is None or value == "":
        return None
    if type(value) is kind:
        return value
    try:
        if isinstance(value, str) and value.startswith(("[", "{")):
            return msgspec.json.decode(value, type=kind)
        return msgspec.convert(value, kind, strict=False)
    except (ValueError, RecursionError) as error:
        raise RowError(f"{name} is not as catscore writes it: {error}") from None


def _own_field(own: Mapping[str, Any], name: str, kind: type[T]) -> T | None:
    """A field that `catscore run` writes. In another file it may hold anything."""
    with suppress(RowError):
        return _field(own, name, kind)
    return None

"""Scores batches of rows into Arrow columns. It is what `datasets` and Ray send to their workers."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
import pyarrow as pa

from catscore import PluginError, Scorer
from catscore_plugins.integrations._columns import result_columns, score_columns

_TYPES = {"integer": pa.int64(), "text": pa.string(), "texts": pa.list_(pa.string()), "any": pa.string()}


class ArrowScorer:
    def __init__(self, scorer: Scorer) -> None:
        self.scorer = scorer
        # A pickled scorer holds only its settings: each worker loads the plugins and words anew.
        self.signatures = _signatures(scorer)

    @property
    def schema(self) -> pa.Schema:
        return pa.schema((column.name, _TYPES[column.kind]) for column in result_columns(self.scorer))

    def results(self, rows: Iterable[Mapping[str, Any]]) -> dict[str, list[Any]]:
        """The values of the columns in `schema`."""
        if (found := _signatures(self.scorer)) != self.signatures:
            raise PluginError(
                f"a worker scores as {found}, not as {self.signatures}; "
                "install the same catlikeness and plugins on every machine"
            )
        return {
            column.name: list(map(_text, values)) if column.kind == "any" else values
            for column, values in score_columns(self.scorer, rows).items()
        }


def _signatures(scorer: Scorer) -> str:
    return " and ".join(rubric.signature for rubric in (scorer.rubric, scorer.companion) if rubric)


def _text(value: object) -> str | None:
    """A value whose shape differs from row to row fits one Arrow type only as JSON."""
    return value if isinstance(value, str | None) else msgspec.json.encode(value).decode()

"""Scoring a pandas `DataFrame`."""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from catscore import Scorer
from catscore_plugins.integrations._columns import kept_names, own_columns, score_columns

_DTYPES = {"integer": "Int64", "text": "string", "texts": object, "any": object}


def score_frame(frame: pd.DataFrame, scorer: Scorer | None = None) -> pd.DataFrame:
    """A new frame with the same index, and the result columns after the frame's own."""
    scorer = scorer or Scorer()
    frame = frame.rename(columns=str)
    if not frame.columns.is_unique:
        raise ValueError(f"two columns are named {frame.columns[frame.columns.duplicated()][0]!r}")
    own = own_columns(scorer, list(frame), next(iter(frame.get("signature", ())), None))
    frame = frame[list(own)]
    results = {
        column.name: pd.Series(values, frame.index, _DTYPES[column.kind])
        for column, values in score_columns(scorer, _rows(frame.rename(columns=own))).items()
    }
    return frame.rename(columns=kept_names(scorer, own)).assign(**results)


def _rows(frame: pd.DataFrame) -> Iterator[Mapping[str, Any]]:
    """Rows as JSON would give them. pandas has NaN for a missing value, and arrays for Parquet's lists."""
    for values in frame.astype(object).where(frame.notna(), None).itertuples(index=False, name=None):
        yield dict(zip(frame.columns, map(_plain, values), strict=True))


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value

"""Scoring with Ray Data."""

from typing import Any

import pyarrow as pa
from ray.data import Dataset

from catscore import Scorer
from catscore_plugins.integrations._arrow import ArrowScorer
from catscore_plugins.integrations._columns import kept_names, own_columns


def score_dataset(dataset: Dataset, scorer: Scorer | None = None, **options: Any) -> Dataset:
    """The dataset with the result columns added, lazily. `options` go to `Dataset.map_batches`."""
    return dataset.map_batches(
        _score_table,
        fn_args=[ArrowScorer(scorer or Scorer())],
        batch_format="pyarrow",
        # Ray's default is a whole block, which takes gigabytes as Python objects.
        **{"batch_size": 1000} | options,
    )


def _score_table(batch: pa.Table, arrow: ArrowScorer) -> pa.Table:
    signature = batch["signature"][0].as_py() if "signature" in batch.column_names and len(batch) else None
    own = own_columns(arrow.scorer, batch.column_names, signature)
    batch = batch.select(list(own))
    results = pa.table(arrow.results(batch.rename_columns(own).to_pylist()), arrow.schema)
    names = [*kept_names(arrow.scorer, own).values(), *results.column_names]
    return pa.table([*batch.columns, *results.columns], names)

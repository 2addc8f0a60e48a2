"""Scoring and filtering with Hugging Face `datasets`."""

import warnings
from collections.abc import Sequence
from functools import partial
from typing import Any
from uuid import uuid4

from datasets import Dataset, DatasetDict, Features
from pyarrow.compute import greater_equal, indices_nonzero

from catscore import RowError, Scorer, SettingsError
from catscore_plugins.integrations._arrow import ArrowScorer
from catscore_plugins.integrations._columns import kept_names, own_columns


def score_dataset(
    dataset: Dataset | DatasetDict, scorer: Scorer | None = None, **options: Any
) -> Dataset | DatasetDict:
    """The dataset with the result columns added. `options`, such as `num_proc`, go to `Dataset.map`."""
    scorer = scorer or Scorer()
    if isinstance(dataset, DatasetDict):
        return DatasetDict({name: score_dataset(split, scorer, **options) for name, split in dataset.items()})
    if not isinstance(dataset, Dataset):
        raise TypeError(f"expected a Dataset or a DatasetDict, not {type(dataset).__name__}")
    plain = dataset.with_format(None)
    signature = plain[0]["signature"] if "signature" in plain.column_names and len(plain) else None
    own = own_columns(scorer, plain.column_names, signature)
    kept = kept_names(scorer, own)
    plain = plain.select_columns(list(own)).rename_columns(kept)
    # The cache's key is a hash of the function, so it covers the signatures in `arrow`.
    arrow = ArrowScorer(scorer)
    features = Features(plain.features | Features.from_arrow_schema(arrow.schema))
    if not len(plain):  # `map` would not call the function, and add no column.
        return Dataset.from_dict({name: [] for name in features}, features)
    if scorer.settings.judge:  # A judge that was down must be asked again. Its answers have their own cache.
        options = {"new_fingerprint": uuid4().hex} | options
    scored = plain.map(
        partial(_score_batch, arrow, list(own.values())),
        input_columns=list(kept.values()),
        batched=True,
        features=features,
        **{"desc": "Scoring"} | options,
    )
    return scored.with_format(dataset.format["type"], **dataset.format["format_kwargs"])


def filter_dataset(
    dataset: Dataset | DatasetDict, least: float, scorer: Scorer | None = None, **options: Any
) -> Dataset | DatasetDict:
    """The rows that score at least `least`, with their own columns alone."""
    scorer = scorer or Scorer()
    if not 0 <= least <= scorer.rubric.scale:
        raise SettingsError(f"the least score must be from 0 to {scorer.rubric.scale}, not {least:g}")
    if isinstance(dataset, DatasetDict):
        splits = dataset.items()
        return DatasetDict({name: filter_dataset(split, least, scorer, **options) for name, split in splits})
    scored = score_dataset(dataset, scorer, **options).with_format("arrow", ["scoreTotal", "error"])[:]
    if errors := scored["error"].drop_null():
        message = f"{len(errors)} of {len(scored)} rows could not be scored; the first: {errors[0]}"
        if len(errors) == len(scored):
            raise RowError(message)
        warnings.warn(message, stacklevel=2)
    return dataset.select(indices_nonzero(greater_equal(scored["scoreTotal"], least)).to_pylist())


def _score_batch(arrow: ArrowScorer, names: list[str], *columns: Sequence[Any]) -> dict[str, list[Any]]:
    return arrow.results(dict(zip(names, values, strict=True)) for values in zip(*columns, strict=True))

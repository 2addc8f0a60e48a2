"""A reward function for TRL's `GRPOTrainer`. It does not import TRL."""

import warnings
from collections.abc import Callable, Sequence
from typing import Any

from catscore import RowError, ScoredRow, Scorer, summarize
from catscore_plugins.integrations._batches import score_batch
from catscore_plugins.integrations._generated import context_columns, conversation_row, reply_scorer

# A batch may hold the completions of a single prompt, so one that fails proves little.
FAILED_BATCHES_TO_STOP = 3


class Reward:
    """Each completion's score from 0 to 1, or None where it cannot be scored."""

    def __init__(self, scorer: Scorer | None = None) -> None:
        self.scorer = reply_scorer(scorer or Scorer())
        self.__name__ = self.scorer.rubric.name  # TRL logs a reward under this name.
        self._has_scored = False
        self._failed_batches = 0

    def __call__(
        self,
        prompts: Sequence[object],
        completions: Sequence[object],
        completion_ids: object = None,
        log_metric: Callable[[str, float], None] | None = None,
        **columns: Any,
    ) -> list[float | None]:
        # TRL passes its own objects, such as `trainer_state`, among the dataset's columns.
        names = context_columns(self.scorer, (name for name in columns if isinstance(columns[name], list)))
        rows = (
            conversation_row(self.scorer, prompt, completion, {name: columns[name][index] for name in names})
            for index, (prompt, completion) in enumerate(zip(prompts, completions, strict=True))
        )
        scored = list(score_batch(self.scorer, rows))
        if scored:
            self._report_faults(scored)
            if log_metric:
                self._log(scored, log_metric)
        return [result.total / row.rubric.scale if (result := row.result) else None for row in scored]

    def _report_faults(self, scored: list[ScoredRow]) -> None:
        """TRL takes None for "does not apply", so it would train to the end on no reward at all."""
        samples = [result.sample for row in scored for result in row.results]
        cause = next((row.error for row in scored if row.error), None)
        if not self._has_scored and not samples:
            self._failed_batches += 1
            if self._failed_batches >= FAILED_BATCHES_TO_STOP:
                raise RowError(f"no completion of {self._failed_batches} batches could be scored: {cause}")
        if cause:
            warnings.warn(f"a completion gets no {self.__name__} reward: {cause}", stacklevel=3)
        if samples and not self._has_scored:
            self._has_scored = True
            if not any(sample.time_block or sample.need or sample.trust for sample in samples):
                warnings.warn(
                    "no prompt of the first batch has a time block, a need or a trust tier, "
                    "in a column or a [CONTROL] block, so the reward cannot tell what fits the situation",
                    stacklevel=3,
                )

    def _log(self, scored: list[ScoredRow], log_metric: Callable[[str, float], None]) -> None:
        summary = summarize(scored)
        log_metric(f"{self.__name__}/unscored", summary.failed / summary.rows)
        for area, mean in summary.area_means.items():
            if mean is not None:
                log_metric(f"{self.__name__}/{area}", mean)

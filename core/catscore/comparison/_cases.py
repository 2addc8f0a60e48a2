"""One case, and what each model made of it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from statistics import fmean
from typing import Any

from attrs import field, frozen


@frozen
class Reply:
    """A scored reply, as a result file records it."""

    text: str
    total: int
    breakdown: Mapping[str, int]
    """The areas that were judged."""
    reasons: tuple[str, ...]
    companion_total: int | None = None
    """Under the `basic` rubric."""
    latency: float | None = None
    truncated: bool = False


@frozen
class Answer:
    """All of one model's rows for one case. With neither replies nor errors, they were skipped."""

    replies: list[Reply] = field(factory=list)
    errors: list[str] = field(factory=list)

    @cached_property
    def mean(self) -> float | None:
        return fmean([reply.total for reply in self.replies]) if self.replies else None

    @property
    def area_means(self) -> dict[str, float]:
        """Not kept, as it would outweigh the replies."""
        if len(self.replies) == 1:
            return {area: float(points) for area, points in self.replies[0].breakdown.items()}
        return means_by_key(reply.breakdown for reply in self.replies)


@frozen
class Case:
    id: str
    """The row's own id. Empty if the case is known by its input and context alone."""
    input: str
    """What the user said."""
    context: Mapping[str, Any]
    answers: dict[str, Answer] = field(factory=dict)
    """By the model's name. A model that has no row for the case is absent."""

    @property
    def label(self) -> str:
        return self.id or self.input or ", ".join(map(str, self.context.values())) or "(no id)"

    def mean(self, model: str) -> float | None:
        """The model's mean over its repeats, if it has a score here."""
        return self.answers[model].mean if model in self.answers else None

    def failed(self, model: str) -> bool:
        """Whether the model has errors here, and no score."""
        return self.mean(model) is None and model in self.answers and bool(self.answers[model].errors)


def means_by_key(records: Iterable[Mapping[str, float]]) -> dict[str, float]:
    """Each key's mean over the records that have it."""
    columns = defaultdict(list)
    for record in records:
        for key, value in record.items():
            columns[key].append(value)
    return {key: fmean(values) for key, values in columns.items()}

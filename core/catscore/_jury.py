"""From samples to results: one matching pass, then the rubric's areas and those of its companion."""

from collections.abc import Callable, Sequence
from functools import cached_property

from catscore._context import DIRECT
from catscore._errors import RowError
from catscore._matching import Hit, Match, Matcher
from catscore._panel import Panel
from catscore._result import Result
from catscore._rubrics import rubric_named
from catscore._sample import Sample


class Jury:
    """The companion's areas and each matcher are built when first needed."""

    def __init__(self, panel: Panel, panel_for: Callable[[str], Panel | None]) -> None:
        self.panel = panel
        self._panel_for = panel_for
        self._companion_needs = rubric_named(panel.rubric.companion).needs if panel.rubric.companion else None

    @cached_property
    def companion(self) -> Panel | None:
        return self._panel_for(self.panel.rubric.companion) if self.panel.rubric.companion else None

    def score(self, samples: Sequence[Sample]) -> list[Result | RowError]:
        """Each step runs over all samples before the next, which is a quarter faster than one by one."""
        companions = [self._companion_for(sample) for sample in samples]
        found = [
            (self._joint_matcher if companion else self._matcher).find(sample.text)
            for sample, companion in zip(samples, companions, strict=True)
        ]
        return [
            self._result(sample, companion, matches, hits)
            for sample, companion, (matches, hits) in zip(samples, companions, found, strict=True)
        ]

    def _result(
        self, sample: Sample, companion: Panel | None, matches: list[Match], hits: list[tuple[Hit, ...]]
    ) -> Result | RowError:
        rubric, second = self.panel.rubric, None
        if rubric.needs and (missing := [name for name in rubric.needs if getattr(sample, name) is None]):
            return RowError(
                f"the {rubric.name} rubric needs {', '.join(DIRECT[name][0] for name in missing)}"
            )
        try:
            if companion:
                own = hits[len(rubric.areas) :]
                second = Result(companion.rubric, sample, *companion.judge(sample, own), own, matches)
            verdicts, total = self.panel.judge(sample, hits)
        except RowError as error:
            return error
        return Result(rubric, sample, verdicts, total, hits, matches, second)

    def _companion_for(self, sample: Sample) -> Panel | None:
        for name in self._companion_needs or ():
            if getattr(sample, name) is None:
                return None
        return self.companion

    @cached_property
    def _matcher(self) -> Matcher:
        return _matcher_for(self.panel)

    @cached_property
    def _joint_matcher(self) -> Matcher:
        return _matcher_for(*filter(None, [self.panel, self.companion]))


def _matcher_for(*panels: Panel) -> Matcher:
    return Matcher([[(tuned.word_lists, tuned.area.overhears) for tuned in panel.areas] for panel in panels])

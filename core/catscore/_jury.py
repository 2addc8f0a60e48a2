"""From samples to results: one matching pass, then the rubric's areas and those of its companion."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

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
        self._companion_rubric = rubric_named(panel.rubric.companion) if panel.rubric.companion else None

    @cached_property
    def companion(self) -> Panel | None:
        return self._panel_for(self.panel.rubric.companion) if self.panel.rubric.companion else None

    def score(self, samples: Sequence[Sample]) -> list[Result | RowError]:
        """Each step runs over all samples before the next, which is a third faster than one by one."""
        second = self._companion_rubric
        eligible = [index for index, sample in enumerate(samples) if second and not second.lacks(sample)]
        matcher = self._joint_matcher if eligible else self._matcher
        matches = matcher.find([sample.text for sample in samples])
        hits = [matcher.hits_by_area(found) for found in matches]

        companions: dict[int, Result | RowError] = {}
        if eligible and self.companion:
            theirs = [hits[index][len(self.panel.areas) :] for index in eligible]
            chosen = [samples[index] for index in eligible], theirs, [matches[index] for index in eligible]
            companions = dict(zip(eligible, _results(self.companion, *chosen, {}), strict=True))
        return _results(self.panel, samples, hits, matches, companions)

    @cached_property
    def _matcher(self) -> Matcher:
        return _matcher_for(self.panel)

    @cached_property
    def _joint_matcher(self) -> Matcher:
        return _matcher_for(*filter(None, [self.panel, self.companion]))


def _results(
    panel: Panel,
    samples: Sequence[Sample],
    hits: Sequence[list[tuple[Hit, ...]]],
    matches: Sequence[list[Match]],
    companions: Mapping[int, Result | RowError],
) -> list[Result | RowError]:
    rubric = panel.rubric
    results: list[Result | RowError] = []
    for index, judged in enumerate(panel.judge(samples, hits)):
        companion = companions.get(index)
        if isinstance(judged, RowError):
            results.append(judged)
        elif isinstance(companion, RowError):
            results.append(companion)
        else:
            results.append(Result(rubric, samples[index], *judged, hits[index], matches[index], companion))
    return results


def _matcher_for(*panels: Panel) -> Matcher:
    return Matcher([[(tuned.word_lists, tuned.area.overhears) for tuned in panel.areas] for panel in panels])

"""From samples to results: one matching pass, then the rubric's areas and those of its companion."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import count, repeat

from catscore._errors import RowError
from catscore._matching import Matcher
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
        eligible = self._companion_rubric.eligible(samples) if self._companion_rubric else []
        matcher = self._joint_matcher if eligible else self._matcher
        runs = matcher.find([sample.text for sample in samples])
        hits = [matcher.hits_by_area(found) for found in runs]
        if not (eligible and self.companion):
            return self.panel.results(samples, hits, runs, repeat(None))

        theirs = [hits[index][len(self.panel.areas) :] for index in eligible]
        chosen = [samples[index] for index in eligible], theirs, [runs[index] for index in eligible]
        seconds = dict(zip(eligible, self.companion.results(*chosen, repeat(None)), strict=True))
        sound = {index: second for index, second in seconds.items() if isinstance(second, Result)}
        results = self.panel.results(samples, hits, runs, map(sound.get, count()))
        for index in seconds.keys() - sound.keys():
            if isinstance(results[index], Result):
                results[index] = seconds[index]
        return results

    @cached_property
    def _matcher(self) -> Matcher:
        return _matcher_for(self.panel)

    @cached_property
    def _joint_matcher(self) -> Matcher:
        return _matcher_for(*filter(None, [self.panel, self.companion]))


def _matcher_for(*panels: Panel) -> Matcher:
    return Matcher([[(tuned.word_lists, tuned.area.overhears) for tuned in panel.areas] for panel in panels])

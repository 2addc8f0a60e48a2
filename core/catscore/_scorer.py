"""The library's entry point."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib import import_module
from itertools import chain, islice, starmap
from types import ModuleType
from typing import Any

from catscore._context import DIRECT
from catscore._errors import RowError, SettingsError
from catscore._gc import collector_paused
from catscore._jury import Jury
from catscore._layout import check_columns
from catscore._panel import Panel
from catscore._plugins import load_plugins
from catscore._result import Result, ScoredRow
from catscore._row_scorer import AnyRow, RowScorer
from catscore._rubrics import Rubric, rubric_named
from catscore._sample import Sample
from catscore._settings import Settings
from catscore._tuning import check_settings, tune

_ROWS_AT_A_TIME = 256
# `trust` is a row field too, where it may also be a number.
_RENAMED = DIRECT.keys() - {"trust"}


class Scorer:
    """Scores texts under one rubric. It owns its plugins and settings, and it pickles.

    `plugins` are modules or objects that implement hooks, used along with the installed ones.
    """

    def __init__(
        self, rubric: str = "cat-likeness", settings: Settings | None = None, plugins: Iterable[object] = ()
    ) -> None:
        self.settings = settings or Settings()
        self._extra = tuple(plugins)
        self.plugins = load_plugins(self.settings, self._extra)
        self.plugins.require_sound()
        check_settings(self.plugins.areas, self.settings)
        check_columns(self.settings.columns, self.settings.source)
        if not (panel := self._panel_for(rubric)):
            known = dict.fromkeys(loaded.area.rubric for loaded in self.plugins.areas)
            raise SettingsError(f"no enabled area scores the rubric {rubric!r}; known: {', '.join(known)}")
        self._jury = Jury(panel, self._panel_for)
        self._rows = RowScorer(self._jury, self.settings.columns, [each.area for each in self.plugins.areas])

    @property
    def rubric(self) -> Rubric:
        """The rubric with its areas and signature."""
        return self._jury.panel.rubric

    @property
    def companion(self) -> Rubric | None:
        """The rubric that is reported beside this one, for the samples that have what it needs."""
        return self._jury.companion.rubric if self._jury.companion else None

    @property
    def concurrency(self) -> int:
        """How many rows are worth scoring at once in threads: above 1 only with a judge model."""
        return max(tuned.area.concurrency for tuned in self._jury.panel.areas)

    def score(self, text: str, /, **context: Any) -> Result:
        """Score one reply or prompt. `context` takes any field of a row. Raises `RowError`."""
        row = {DIRECT[name][0] if name in _RENAMED else name: value for name, value in context.items()}
        name = "prompt" if self.rubric.subject == "prompt" else "response"
        row[self.settings.columns.get(name, name)] = text
        samples = self._rows.samples(row)
        [outcome] = self._jury.score(samples or [Sample("", text, row)])
        if isinstance(outcome, RowError):
            raise outcome
        return outcome

    def score_row(self, row: AnyRow, file: str = "", line: int = 0) -> ScoredRow:
        """Score a row of any known shape. A bad row gives an error row, which names `file` and `line`."""
        return self._rows.score([line], [row], file)[0]

    def score_rows(self, rows: Iterable[AnyRow]) -> Iterator[ScoredRow]:
        """Score rows lazily and in order, reading at most a few hundred ahead."""
        numbered = enumerate(rows, 1)
        if self.concurrency == 1:
            batches = iter(lambda: list(zip(*islice(numbered, _ROWS_AT_A_TIME), strict=True)), [])
            return chain.from_iterable(starmap(collector_paused()(self._rows.score), batches))
        from catscore._parallel import in_threads

        return in_threads(lambda item: self.score_row(item[1], "", item[0]), numbered, self.concurrency)

    def original(self, row: Mapping[str, Any]) -> Mapping[str, Any]:
        """A row of an output file as it was before it was scored. Any other row is returned as it is."""
        return self._rows.original(row)

    def __reduce__(self) -> tuple[Any, ...]:
        plugins = [plugin.__name__ if isinstance(plugin, ModuleType) else plugin for plugin in self._extra]
        return _restore, (self.rubric.name, self.settings, plugins)

    def _panel_for(self, rubric: str) -> Panel | None:
        areas = [
            tune(loaded, self.settings)
            for loaded in self.plugins.areas
            if loaded.area.rubric == rubric and self.settings.area(loaded.area.name).enabled
        ]
        return Panel(rubric_named(rubric), areas) if areas else None


def _restore(rubric: str, settings: Settings, plugins: list[object]) -> Scorer:
    return Scorer(rubric, settings, [import_module(p) if isinstance(p, str) else p for p in plugins])


@cache
def _default_scorer(rubric: str) -> Scorer:
    return Scorer(rubric)


def score(text: str, /, *, rubric: str = "cat-likeness", **context: Any) -> Result:
    """Score one text with the installed plugins and the default settings.

    >>> score("졸려… 누울래", time_block="afternoon", need="rest").total
    76
    """
    return _default_scorer(rubric).score(text, **context)

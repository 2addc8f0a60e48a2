"""The installed areas as the settings make them, for people to look at. No plugin can stop it."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from catscore._area import Rule
from catscore._errors import PluginError, SettingsError
from catscore._plugins import load_plugins
from catscore._sample import fold
from catscore._settings import Settings
from catscore._tuning import TunedArea, check_settings, tune


@frozen
class AreaEntry:
    name: str
    rubric: str
    min: int
    max: int
    start: int
    enabled: bool
    distribution: str
    version: str
    """The distribution's."""
    plugin: str
    description: str
    options: Sequence[str]
    rules: Sequence[Rule]
    words: dict[str, list[str]]


@frozen
class Catalog:
    areas: list[AreaEntry]
    problems: list[str]
    """What is wrong with the plugins whose areas are missing from `areas`."""

    def area(self, name: str) -> AreaEntry:
        for area in self.areas:
            if fold(area.name) == fold(name):
                return area
        raise SettingsError(f"no area {name!r}; known: {', '.join(area.name for area in self.areas)}")


def list_areas(settings: Settings | None = None, plugins: Iterable[object] = ()) -> Catalog:
    """Every area, turned on or off, with its rules and words."""
    settings = settings or Settings()
    installed = load_plugins(settings, plugins)
    catalog = Catalog([], [str(problem) for problem in installed.problems])
    for loaded in installed.areas:
        try:
            catalog.areas.append(_entry(tune(loaded, settings), settings))
        except PluginError as error:
            catalog.problems.append(str(error))
    if not catalog.problems:  # A name in the settings may belong to a broken plugin.
        check_settings(installed.areas, settings)
    return catalog


def _entry(tuned: TunedArea, settings: Settings) -> AreaEntry:
    area, origin = tuned.area, tuned.origin
    return AreaEntry(
        name=area.name,
        rubric=area.rubric,
        min=area.min,
        max=area.max,
        start=area.start,
        enabled=settings.area(area.name).enabled,
        distribution=origin.distribution,
        version=origin.version,
        plugin=origin.plugin,
        description=area.description,
        options=area.options,
        rules=area.rules,
        words={words.concept: [line.text for line in words.lines] for words in tuned.word_lists},
    )

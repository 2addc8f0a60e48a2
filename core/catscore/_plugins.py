"""Loads plugins one by one, so that every fault has a name and none hides the others."""

from collections.abc import Iterable
from contextlib import nullcontext

from attrs import Factory, define, frozen

from catscore._area import Area, AreaInfo
from catscore._errors import PluginError, SettingsError
from catscore._formats import Exporter, Reader
from catscore._guards import guard_exporter, guard_reader
from catscore._offers import Offer, ask
from catscore._origins import Origin, find_candidates, shortest_name, skipped
from catscore._prints import prints_diverted
from catscore._settings import Settings


@frozen
class LoadedArea:
    area: Area
    origin: Origin

    @property
    def info(self) -> AreaInfo:
        area = self.area
        return AreaInfo(area.name, area.rubric, area.min, area.max, area.start, self.origin.distribution)


@frozen
class Problem:
    """Why a plugin cannot be used."""

    origin: Origin
    cause: str
    skip_as: str = ""
    in_settings: bool = False

    def __str__(self) -> str:
        if self.in_settings or not self.origin.installed:
            return f"{self.origin} {self.cause}"
        name = self.skip_as or self.origin.plugin
        return f"{self.origin} {self.cause}. To go on without it: --skip-plugin {name}"


@define
class Plugins:
    """What the working plugins offer, and what is wrong with the rest."""

    areas: list[LoadedArea] = Factory(list)
    readers: dict[str, Reader] = Factory(dict)
    exporters: dict[str, Exporter] = Factory(dict)
    problems: list[Problem] = Factory(list)
    origins: list[Origin] = Factory(list)
    """Every plugin that was found, whether it works, is broken or is skipped."""
    _owners: dict[str, Origin] = Factory(dict)

    def require_sound(self) -> None:
        """A total with an area silently missing would be a wrong total."""
        if self.problems:
            error = SettingsError if all(problem.in_settings for problem in self.problems) else PluginError
            raise error("\n".join(map(str, self.problems)))

    def _accept(self, origin: Origin, offer: Offer) -> None:
        """Take all of an offer, or none of it."""
        names = offer.names()
        if origin.installed:
            offer.require_portable()
            names.insert(0, f"the entry point name {origin.plugin!r}")
        for name in names:
            if name in self._owners:
                raise PluginError(f"clashes with {self._owners[name]} over {name}")
            if names.count(name) > 1:
                raise PluginError(f"uses {name} twice")
        self._owners |= dict.fromkeys(names, origin)
        self.areas += [LoadedArea(area, origin) for area in offer.areas]
        # For our own bugs, and those of the calling program, a traceback is the better report.
        for extension, reader in offer.readers.items():
            self.readers[extension] = guard_reader(reader, origin) if origin.foreign else reader
        for extension, exporter in offer.exporters.items():
            self.exporters[extension] = guard_exporter(exporter, origin) if origin.foreign else exporter


def load_plugins(settings: Settings | None = None, extra: Iterable[object] = ()) -> Plugins:
    """Load the `catscore` entry points, then `extra`: modules or objects that implement hooks.

    A plugin's fault is never raised here: it is listed in `problems`.
    """
    settings = settings or Settings()
    if not isinstance(settings, Settings):
        raise SettingsError(f"settings must be a Settings, as from load_settings(path), not {settings!r}")
    candidates = find_candidates(extra)
    plugins = Plugins(origins=[origin for origin, _ in candidates])
    unwanted = skipped(settings.skip_plugins, plugins.origins)
    loaded: list[object] = []
    for origin, load in candidates:
        if origin in unwanted:
            continue
        try:
            with prints_diverted() if origin.foreign else nullcontext():
                plugin = load()
                if origin.installed or plugin not in loaded:  # Code may pass a plugin that is installed too.
                    loaded.append(plugin)
                    plugins._accept(origin, ask(plugin, settings))
        except SettingsError as error:
            plugins.problems.append(Problem(origin, f"refuses a setting: {error}", in_settings=True))
        except (Exception, SystemExit) as error:
            plugins.problems.append(Problem(origin, _cause(error), shortest_name(origin, plugins.origins)))
    plugins.areas.sort(key=lambda each: (each.area.order, each.area.name))
    return plugins


def _cause(error: BaseException) -> str:
    if isinstance(error, PluginError):
        return str(error)
    # The validators of attrs put the whole attribute after their message.
    message = error.args[0] if len(error.args) > 2 and isinstance(error, TypeError | ValueError) else error
    return f"failed to load: {type(error).__name__}: {message}"

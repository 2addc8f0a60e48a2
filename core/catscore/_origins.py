"""Which plugins there are, where each comes from, and which the user has asked to skip."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from importlib import metadata
from typing import NamedTuple

from attrs import frozen

from catscore._errors import PluginError, SettingsError
from catscore._sample import fold

DISTRIBUTION = "catlikeness"
GROUP = "catscore"
IN_CODE = "(code)"


@frozen
class Origin:
    plugin: str
    distribution: str
    version: str = ""

    @property
    def installed(self) -> bool:
        return self.distribution != IN_CODE

    @property
    def built_in(self) -> bool:
        return self.distribution == DISTRIBUTION

    @property
    def foreign(self) -> bool:
        """Whether it is neither ours nor the calling program's."""
        return self.installed and not self.built_in

    @property
    def full_name(self) -> str:
        return f"{self.distribution}:{self.plugin}"

    def goes_by(self, name: str) -> bool:
        return fold(name) in (fold(self.plugin), fold(self.distribution)) or name == self.full_name

    def __str__(self) -> str:
        return f"plugin {self.plugin!r} from {self.distribution}"


class Candidate(NamedTuple):
    origin: Origin
    load: Callable[[], object]


def find_candidates(extra: Iterable[object]) -> list[Candidate]:
    """Ours come first, so that a clash is laid at the newcomer's door."""
    installed = sorted(_installed(), key=lambda each: (not each.origin.built_in, each.origin.full_name))
    return installed + [_in_code(plugin) for plugin in extra]


def shortest_name(origin: Origin, among: Sequence[Origin]) -> str:
    """What to give --skip-plugin so that this plugin goes, and no other."""
    return origin.plugin if sum(other.goes_by(origin.plugin) for other in among) == 1 else origin.full_name


def skipped(names: Iterable[str], among: Sequence[Origin]) -> set[Origin]:
    chosen = set()
    for name in names:
        named = [origin for origin in among if origin.goes_by(name)]
        if not named:
            known = {origin.plugin for origin in among} | {o.distribution for o in among if o.installed}
            raise SettingsError(f"no plugin {name!r} to skip; allowed: {', '.join(sorted(known))}")
        if len({origin.distribution for origin in named}) > 1:
            choices = " or ".join(origin.full_name for origin in named)
            raise SettingsError(f"more than one plugin is called {name!r}; skip {choices}")
        chosen.update(named)
    return chosen


def _in_code(plugin: object) -> Candidate:
    return Candidate(Origin(getattr(plugin, "__name__", type(plugin).__name__), IN_CODE), lambda: plugin)


def _installed() -> Iterator[Candidate]:
    # Not `metadata.entry_points()`: it fails as a whole on one damaged file, even an unrelated one.
    seen = set()
    for distribution in metadata.distributions():
        if f"[{GROUP}]" not in (distribution.read_text("entry_points.txt") or ""):
            continue
        facts = distribution.metadata
        name, version = str(facts["Name"]), str(facts["Version"])
        if fold(name) in seen:  # As with imports, the first on the path wins.
            continue
        seen.add(fold(name))
        try:
            entries = distribution.entry_points.select(group=GROUP)
        except (TypeError, ValueError) as error:
            yield Candidate(Origin(name, name, version), partial(_damaged, error))
        else:
            yield from (Candidate(Origin(entry.name, name, version), entry.load) for entry in entries)


def _damaged(error: Exception) -> object:
    raise PluginError(f"has a damaged entry_points.txt: {error}")

"""The hooks that a plugin may implement. Each is called once per scorer, before any row."""

from collections.abc import Sequence

import pluggy

from catscore._area import Area
from catscore._formats import Exporter, Reader
from catscore._settings import Settings

hookspec = pluggy.HookspecMarker("catscore")
hookimpl = pluggy.HookimplMarker("catscore")


class ScoringArea:
    @hookspec
    def catscore_area(self, settings: Settings) -> Area | Sequence[Area]:
        """Describe an area: its name, range and words, and the function that judges a sample."""
        raise NotImplementedError


class FileFormat:
    @hookspec
    def catscore_reader(self, settings: Settings) -> Reader | Sequence[Reader]:
        """Describe a format that rows are read from."""
        raise NotImplementedError

    @hookspec
    def catscore_exporter(self) -> Exporter | Sequence[Exporter]:
        """Describe a format that results are written to."""
        raise NotImplementedError

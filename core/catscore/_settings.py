"""Everything that can be tuned without code."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import field, frozen

from catscore._sample import fold


@frozen(kw_only=True)
class AreaSettings:
    enabled: bool = True
    min: int | None = None
    max: int | None = None
    add: Mapping[str, Sequence[str]] = field(factory=dict)
    """More lines for a concept's word list."""
    remove: Mapping[str, Sequence[str]] = field(factory=dict)
    """Words that no longer count for a concept."""
    options: Mapping[str, Any] = field(factory=dict)


@frozen(kw_only=True)
class Server:
    """An OpenAI-compatible chat server. Its API key comes from the environment alone."""

    base_url: str = "http://127.0.0.1:11434/v1"
    timeout: float = 120
    retries: int = 4
    concurrency: int = 4
    cache: bool = True
    cache_dir: Path | None = None


@frozen(kw_only=True)
class Settings:
    areas: Mapping[str, AreaSettings] = field(factory=dict)
    skip_plugins: Sequence[str] = ()
    """Entry points that are not loaded."""
    columns: Mapping[str, str] = field(factory=dict)
    """For a field such as `response`, the name that it has in the user's rows."""
    judge: str | None = None
    """The model that areas may ask for a judgement."""
    server: Server = field(factory=Server)
    source: str = "settings"
    """Where these came from, for error messages."""

    def area(self, name: str) -> AreaSettings:
        return next((tuned for key, tuned in self.areas.items() if fold(key) == fold(name)), AreaSettings())

    def options(self, area_name: str) -> Mapping[str, Any]:
        """The values that the user gave for an area's own `Area.options`."""
        return self.area(area_name).options

"""Everything that can be tuned without code. A file's values and the library's get the same checks."""

import reprlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import field, frozen

from catscore._errors import SettingsError
from catscore._sample import fold


def is_texts(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(item, str) for item in value)


def _must_be(what: str, fits: Callable[[Any], bool]) -> Callable[[Any, Any, Any], None]:
    def check(_: object, attribute: Any, value: object) -> None:
        if not fits(value):
            raise SettingsError(f"{attribute.name} must be {what}, not {reprlib.repr(value)}")

    return check


def _table_of(what: str, fits: Callable[[Any], bool]) -> Callable[[Any, Any, Any], None]:
    def check(owner: object, attribute: Any, table: Mapping[str, object]) -> None:
        _must_be("a table", lambda value: isinstance(value, Mapping))(owner, attribute, table)
        for key, value in table.items():
            _must_be(what, fits)(owner, attribute.evolve(name=f"{attribute.name}.{key}"), value)

    return check


def _whole(low: int, high: int) -> Callable[[Any, Any, Any], None]:
    return _must_be(f"a whole number from {low} to {high}", lambda n: type(n) is int and low <= n <= high)


_SWITCH = _must_be("true or false", lambda value: isinstance(value, bool))
_CAP = _must_be("a whole number", lambda value: value is None or type(value) is int)
_WORDS = _table_of('a list of words, such as ["생선"]', is_texts)


@frozen(kw_only=True)
class AreaSettings:
    enabled: bool = field(default=True, validator=_SWITCH)
    min: int | None = field(default=None, validator=_CAP)
    max: int | None = field(default=None, validator=_CAP)
    add: Mapping[str, Sequence[str]] = field(factory=dict, validator=_WORDS)
    """More lines for a word list, in this area alone."""
    remove: Mapping[str, Sequence[str]] = field(factory=dict, validator=_WORDS)
    """Words of a list that no longer count in this area."""
    options: Mapping[str, Any] = field(factory=dict, validator=_table_of("any value", lambda _: True))


@frozen(kw_only=True)
class Server:
    """An OpenAI-compatible chat server. Its API key comes from the environment alone."""

    base_url: str = field(
        default="http://127.0.0.1:11434/v1", validator=_must_be("a URL", lambda url: isinstance(url, str))
    )
    timeout: float = field(
        default=120,
        validator=_must_be(
            "seconds, above 0 and up to 86400", lambda n: type(n) in (int, float) and 0 < n <= 86400
        ),
    )
    retries: int = field(default=4, validator=_whole(0, 100))
    concurrency: int = field(default=4, validator=_whole(1, 256))
    cache: bool = field(default=True, validator=_SWITCH)
    cache_dir: Path | None = field(
        default=None, validator=_must_be("a path", lambda path: isinstance(path, Path | None))
    )


@frozen(kw_only=True)
class Settings:
    areas: Mapping[str, AreaSettings] = field(
        factory=dict, validator=_table_of("an AreaSettings", lambda value: isinstance(value, AreaSettings))
    )
    add: Mapping[str, Sequence[str]] = field(factory=dict, validator=_WORDS)
    """More lines for a word list, in every area that has a list of that name."""
    remove: Mapping[str, Sequence[str]] = field(factory=dict, validator=_WORDS)
    """Words of a list that no longer count in any area."""
    skip_plugins: Sequence[str] = field(default=(), validator=_must_be("a list of names", is_texts))
    """Plugins or distributions that are not loaded."""
    columns: Mapping[str, str] = field(
        factory=dict, validator=_table_of("a column's name", lambda name: isinstance(name, str))
    )
    """For a field such as `response`, the name that it has in the user's rows."""
    judge: str | None = field(
        default=None, validator=_must_be("a model's name", lambda name: isinstance(name, str | None))
    )
    """The model that areas may ask for a judgement."""
    server: Server = field(
        factory=Server, validator=_must_be("a Server", lambda value: isinstance(value, Server))
    )
    source: str = "settings"
    """Where these came from, for error messages."""

    def area(self, name: str) -> AreaSettings:
        return next((tuned for key, tuned in self.areas.items() if fold(key) == fold(name)), AreaSettings())

    def options(self, area_name: str) -> Mapping[str, Any]:
        """The values that the user gave for an area's own `Area.options`."""
        return self.area(area_name).options

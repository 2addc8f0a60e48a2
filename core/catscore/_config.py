"""Reads settings from a TOML file. Nothing in the file can cause code to be imported."""

import tomllib
from pathlib import Path
from typing import Any, TypeVar

from attrs import evolve, fields_dict

from catscore._encoding import utf8_blocks
from catscore._errors import FileError, SettingsError
from catscore._files import AnyPath
from catscore._settings import AreaSettings, Server, Settings

Section = TypeVar("Section", Settings, AreaSettings, Server)

NEED_TRUST = ("judge", "server")


def load_settings(path: AnyPath, *, trusted: bool = True) -> Settings:
    """Read a `catscore.toml`.

    A file that the user did not name, such as one that came with a download, is not `trusted`.
    It may not say where prompts and the API key are sent.
    """
    try:
        table = tomllib.loads(_read_text(Path(path)))
        if not trusted and (key := next(filter(table.__contains__, NEED_TRUST), None)):
            raise SettingsError(f"{key} is read only from a file that you name; to allow it: --config {path}")
        return evolve(_settings(table, Path(path).parent), source=str(path))
    except OSError as error:
        raise SettingsError(f"{path}: cannot read: {error.strerror or error}") from error
    except (FileError, ValueError, RuntimeError) as error:
        raise SettingsError(f"{path}: {error}") from error


def _read_text(path: Path) -> str:
    with path.open("rb") as file:
        try:
            return b"".join(utf8_blocks(file)).decode()
        except UnicodeError:
            raise FileError("is not text in UTF-8, UTF-16 or CP949") from None


def _settings(table: dict[str, Any], folder: Path) -> Settings:
    areas = {
        name: _section(AreaSettings, values, f"areas.{name}")
        for name, values in _table(table.get("areas", {}), "areas").items()
    }
    server = _table(table.get("server", {}), "server")
    if isinstance(cache_dir := server.get("cache_dir"), str):
        server["cache_dir"] = folder.absolute() / Path(cache_dir).expanduser()
    return _section(Settings, table | {"areas": areas, "server": _section(Server, server, "server")}, "")


def _section(kind: type[Section], values: object, name: str) -> Section:
    table, prefix = _table(values, name), f"{name}." if name else ""
    allowed = [key for key in fields_dict(kind) if key != "source"]
    for key in table:
        if key not in allowed:
            raise SettingsError(f"unknown key {prefix + key!r}; allowed: {', '.join(allowed)}")
    try:
        return kind(**table)
    except SettingsError as error:
        raise SettingsError(f"{prefix}{error}") from None


def _table(value: object, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise SettingsError(f"{name} must be a table, with its keys under a line [{name}]")
    return value

"""Reads settings from a TOML file. Nothing in the file can cause code to be imported."""

import tomllib
from pathlib import Path

import msgspec
from attrs import evolve

from catscore._errors import SettingsError
from catscore._files import AnyPath
from catscore._settings import Settings


def load_settings(path: AnyPath) -> Settings:
    try:
        table = tomllib.loads(Path(path).read_text("utf-8-sig"))
        return evolve(msgspec.convert(table, Settings), source=str(path))
    except (OSError, ValueError) as error:
        raise SettingsError(f"{path}: {error}") from error

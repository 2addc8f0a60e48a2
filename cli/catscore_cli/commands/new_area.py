import re
import shutil
from importlib import resources
from pathlib import Path
from string import Template

import click

from catscore import FileError, load_plugins

TEMPLATES = {
    "pyproject.toml": "pyproject.toml",
    "README.md": "README.md",
    "area.py": "$package/__init__.py",
    "words.txt": "$package/$plugin.txt",
    "test.py": "tests/test_$plugin.py",
}
MAX_NAME_LENGTH = 40


@click.command("new-area")
@click.argument("name")
def command(name: str) -> None:
    """Write an installable package with an area called NAME, its words and its tests.

    \b
    Example:
      catscore new-area FishTalk
    """
    names = _names(name)
    folder = Path(names["distribution"])
    if folder.exists():
        raise FileError(f"{folder}: already exists, and is never overwritten")
    _refuse_taken(names["area"])
    try:
        folder.mkdir()
        try:
            _fill(folder, names)
        except OSError:
            shutil.rmtree(folder, ignore_errors=True)
            raise
    except OSError as error:
        raise FileError(f"{folder}: cannot write: {error.strerror or error}") from error
    steps = [f"cd {folder}", 'pip install -e ".[test]"', f"catscore list-areas {names['area']}", "pytest"]
    click.echo("\n  ".join([f"Wrote {folder}. Next:", *steps]))


def _names(name: str) -> dict[str, str]:
    """`fish-talk`, `fish_talk` and `FishTalk` all give the same names."""
    if len(name) > MAX_NAME_LENGTH or not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*([-_ ][A-Za-z0-9]+)*", name):
        rule = f"up to {MAX_NAME_LENGTH} English letters and digits, starting with a letter, as in FishTalk"
        raise click.BadParameter(f"{name!r} must be {rule}", param_hint="NAME")
    words = re.split(r"[-_ ]|(?<=[a-z0-9])(?=[A-Z])", name)
    plugin = "_".join(words).lower()
    return {
        "area": "".join(word[0].upper() + word[1:] for word in words),
        "plugin": plugin,
        "package": f"catlikeness_{plugin}",
        "distribution": f"catlikeness-{plugin.replace('_', '-')}",
    }


def _refuse_taken(area: str) -> None:
    """Once installed, a clash would stop all scoring."""
    plugins = load_plugins()
    owners = [loaded.origin for loaded in plugins.areas if loaded.area.name.lower() == area.lower()]
    if owners := owners or [origin for origin in plugins.origins if origin.goes_by(area)]:
        raise click.BadParameter(f"{area!r} is taken by the {owners[0]}", param_hint="NAME")


def _fill(folder: Path, names: dict[str, str]) -> None:
    for source, target in TEMPLATES.items():
        template = (resources.files("catscore_cli") / "area_template" / f"{source}.tmpl").read_text("utf-8")
        path = folder / Template(target).substitute(names)
        path.parent.mkdir(exist_ok=True)
        path.write_text(Template(template).substitute(names), encoding="utf-8")

import click
from attrs import asdict

from catscore import Settings, load_plugins
from catscore_cli.options import json_option, with_settings
from catscore_cli.terminal import note, print_json, table


@click.command("list-areas")
@json_option
@with_settings
def command(as_json: bool, settings: Settings) -> None:
    """List the installed areas, and any plugin that is broken.

    \b
    Example:
      catscore list-areas --json
    """
    plugins = load_plugins(settings)
    areas = [loaded.info for loaded in plugins.areas]
    if as_json:
        print_json([asdict(area) for area in areas])
    else:
        rows = [[area.name, area.rubric, f"{area.min}..{area.max}", area.distribution] for area in areas]
        click.echo(table(["Area", "Rubric", "Range", "Distribution"], rows, "<<><"))
    for problem in plugins.problems:
        note(f"Broken: {problem}")

from collections.abc import Sequence

import click
from attrs import asdict

from catscore import AreaEntry, Settings, list_areas
from catscore_cli.options import json_option, with_settings
from catscore_cli.terminal import note, print_json, printable, table


@click.command("list-areas")
@click.argument("name", required=False)
@json_option
@with_settings
def command(name: str | None, as_json: bool, settings: Settings) -> None:
    """List the installed areas, and any plugin that is broken. With NAME, show its rules and words.

    \b
    Examples:
      catscore list-areas
      catscore list-areas Need
    """
    catalog = list_areas(settings)
    for problem in catalog.problems:
        note(f"Broken: {problem}")
    areas = catalog.areas if name is None else [catalog.area(name)]
    if as_json:
        hidden = ("rules", "words") if name is None else ()
        print_json([asdict(area, filter=lambda field, _: field.name not in hidden) for area in areas])
        return
    click.echo(_overview(areas))
    if name is not None:
        click.echo("\n" + "\n\n".join(filter(None, _details(areas[0]))))


def _overview(areas: Sequence[AreaEntry]) -> str:
    rows = [
        [
            area.name,
            area.rubric,
            f"{area.min}..{area.max}" if area.enabled else "off",
            str(area.start),
            printable(area.plugin),
            printable(f"{area.distribution} {area.version}"),
        ]
        for area in areas
    ]
    return table(["Area", "Rubric", "Range", "Start", "Plugin", "Distribution"], rows, "<<>><<")


def _details(area: AreaEntry) -> list[str]:
    rules = [[f"{rule.points:+d}", printable(rule.tag), printable(rule.when)] for rule in area.rules]
    words = [
        "\n  ".join([click.style(f"{printable(concept)}:", bold=True), *map(printable, lines)])
        for concept, lines in area.words.items()
    ]
    return [
        printable(area.description),
        table(["Points", "Tag", "When"], rules, "><<") if rules else "",
        printable(f"Options: {', '.join(area.options)}") if area.options else "",
        *words,
    ]

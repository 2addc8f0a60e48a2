"""Writes docs/rules.md from the built-in areas: python scripts/rule_reference.py"""

from collections.abc import Iterator
from pathlib import Path

from catscore import AreaEntry, list_areas

PAGE = Path(__file__).parents[1] / "docs" / "rules.md"
HEADER = """\
# Rule reference

Generated from the areas by `python scripts/rule_reference.py`; edit an area, not this page.

An area begins at its starting points, adds those of each rule that fires, and is clamped to its range.
A name in braces stands for a value of the row. `catscore list-areas NAME` prints an area's words."""


def render() -> str:
    catalog = list_areas()
    if catalog.problems:
        raise SystemExit("\n".join(catalog.problems))
    areas = [area for area in catalog.areas if area.distribution == "catlikeness"]
    blocks = [HEADER]
    for rubric in dict.fromkeys(area.rubric for area in areas):
        blocks.append(f"## The `{rubric}` rubric")
        blocks += [block for area in areas if area.rubric == rubric for block in _section(area) if block]
    return "\n\n".join(blocks) + "\n"


def _section(area: AreaEntry) -> Iterator[str]:
    yield f"### {area.name}"
    yield area.description
    yield f"Ranges from {area.min} to {area.max}, and starts at {area.start}."
    if area.rules:
        rows = ["| Points | Tag | When |", "| ---: | --- | --- |"]
        for rule in area.rules:
            tag = f"`{area.name.lower()}:{rule.tag}`" if rule.tag else ""
            when = rule.when.replace("|", r"\|")
            rows.append(f"| {rule.points:+d} | {tag} | {when} |")
        yield "\n".join(rows)
    for title, names in (("Word lists", area.words), ("Options", area.options)):
        if names:
            yield f"{title}: {', '.join(f'`{name}`' for name in names)}."


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8", newline="\n")

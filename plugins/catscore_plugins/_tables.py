"""How results stand in a CSV, TSV or XLSX file. The exporters do each thing, and the readers undo it."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

MAX_COLUMNS = 16_384

LONG_CELLS = "Long cells"
"""The sheet that holds the texts that are too long for their cells."""
CUT_NOTE = f"… [cut: the whole text is on the sheet '{LONG_CELLS}']"

# The result fields that become one column for each of their keys. Those of `original` stay whole.
_SPREAD = ("breakdown", "basic", "original")
SPREAD_PREFIXES = tuple(f"{name}." for name in _SPREAD)

# A text that already starts with apostrophes gets one more, so that a reader can always take one off.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def defused(text: str) -> str:
    """Text that a spreadsheet will not run."""
    return f"'{text}" if _FORMULA.match(text) else text


def undefused(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def spread(name: str, values: list[Any]) -> dict[str, list[Any]]:
    """A result field's values as columns, such as `basic.breakdown.control`."""
    if name not in _SPREAD or not all(isinstance(value, dict | None) for value in values):
        return {name: values}
    columns: dict[str, list[Any]] = {}
    for key, inner in transposed([value or {} for value in values]).items():
        leaves = {key: inner} if name == "original" else spread(key, inner)
        columns |= {f"{name}.{path}": cells for path, cells in leaves.items()}
    return columns


def gathered(cells: Mapping[str, Any]) -> dict[str, Any]:
    """A row with its spread columns back in their fields."""
    row: dict[str, Any] = {}
    for name, value in cells.items():
        if not name.startswith(SPREAD_PREFIXES):
            row[name] = value
        elif value not in ("", None):
            *outer, last = name.split(".", 1 if name.startswith("original.") else 2)
            inner = row
            for part in outer:
                if not isinstance(inner.get(part), dict):
                    inner[part] = {}
                inner = inner[part]
            inner[last] = value
    return row


def transposed(records: Sequence[Mapping[str, Any]]) -> dict[str, list[Any]]:
    """Each key's value in every record, None where the record has none."""
    layouts = dict.fromkeys(map(tuple, records))
    names = dict.fromkeys(chain.from_iterable(layouts))
    if len(layouts) == 1:  # The usual case, and several times faster.
        columns = zip(*(record.values() for record in records), strict=True)
        return dict(zip(names, map(list, columns), strict=True))
    return {name: [record.get(name) for record in records] for name in names}

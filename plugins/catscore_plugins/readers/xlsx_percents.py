"""Finds the cells that show as percentages. calamine gives 0.8 for 80%, and nothing of a cell's format."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import BinaryIO
from xml.parsers import expat
from zipfile import ZipFile

from catscore import FileError
from catscore_plugins.readers.xlsx_limits import column_number

Places = dict[int, list[int]]
"""The columns of some cells, by their row. Both count from 0."""

_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}
# In these parts of a format, a percent sign is only a character: the number is not multiplied.
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')


def percent_cells(file: BinaryIO) -> dict[str, Places]:
    """By the sheet's name. The sheets are read only if the workbook has such a format."""
    try:
        with ZipFile(file) as archive:
            if not (styles := _percent_styles(archive)):
                return {}
            return {sheet: _cells_in(archive, part, styles) for sheet, part in _sheet_parts(archive)}
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise FileError(f"cannot be read as a workbook: {error}") from None


def _percent_styles(archive: ZipFile) -> set[str]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    formats = dict(_BUILT_IN_FORMATS)
    codes: list[str] = []
    for tag, attributes in _elements(archive, "xl/styles.xml"):
        if tag == "numFmt":
            formats[attributes["numFmtId"]] = attributes["formatCode"]
        elif tag == "cellXfs":  # The earlier `xf` elements are named styles, which cells do not point to.
            codes.clear()
        elif tag == "xf":
            codes.append(formats.get(attributes.get("numFmtId", ""), ""))
    return {str(style) for style, code in enumerate(codes) if "%" in _LITERAL.sub("", code)}


def _sheet_parts(archive: ZipFile) -> Iterator[tuple[str, str]]:
    links = _elements(archive, "xl/_rels/workbook.xml.rels")
    targets = {attributes["Id"]: attributes["Target"] for tag, attributes in links if tag == "Relationship"}
    for tag, attributes in _elements(archive, "xl/workbook.xml"):
        for name, link in attributes.items():
            if tag == "sheet" and name.endswith(":id") and link in targets:
                yield attributes["name"], posixpath.join("/xl", targets[link]).lstrip("/")


def _cells_in(archive: ZipFile, part: str, styles: set[str]) -> Places:
    """A row or a cell with no address follows the one before it."""
    places = defaultdict(list)
    row, address, cells_since = 0, "", 0
    for tag, attributes in _elements(archive, part):
        if tag == "row":
            row, address, cells_since = int(attributes.get("r", row + 1)), "", 0
        elif tag == "c":
            address, cells_since = (attributes["r"], 0) if "r" in attributes else (address, cells_since + 1)
            if attributes.get("s", "0") in styles:
                places[row - 1].append(column_number(address.rstrip("0123456789").encode()) + cells_since - 1)
    return places


def _elements(archive: ZipFile, part: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each start tag, without its prefix. No tree is built, as a sheet may be huge."""
    found: list[tuple[str, dict[str, str]]] = []
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda tag, attributes: found.append((tag.rpartition(":")[2], attributes))
    with archive.open(part) as xml:
        while block := xml.read(2**16):
            parser.Parse(block)
            yield from found
            found.clear()
    parser.Parse(b"", True)
    yield from found

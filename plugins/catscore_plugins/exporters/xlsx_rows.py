"""The rows of a worksheet as XML, as xlsxwriter writes them.

xlsxwriter takes one cell at a time, in one process, and would cost more than scoring does. So workers
encode the cells without their addresses, and the rows are put into a workbook that it made.
"""

import html
import math
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from xlsxwriter.utility import xl_col_to_name

from catscore_plugins.exporters.table import as_text

EXACT_INTEGERS = 10**15

_FIRST_SHEET = "xl/worksheets/sheet1.xml"
# Excel writes as `_x001B_` what XML cannot hold, and the underscore of a text that would look like that.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_LOOKALIKE = re.compile(r"_(?=x[0-9A-Fa-f]{4}[_\x00-\x08\x0b-\x1f\ufffe\uffff])")


def cell_xml(value: object) -> bytes:
    """What follows the cell's address. Excel would round a long id, so that becomes text."""
    if value is None:
        return b"/>"
    if isinstance(value, bool):
        return b' t="b"><v>%d</v></c>' % value
    if isinstance(value, int) and abs(value) < EXACT_INTEGERS:
        return b"><v>%d</v></c>" % value
    if isinstance(value, float):
        return b"><v>%.16G</v></c>" % value if math.isfinite(value) else cell_xml(str(value))
    text = _UNWRITABLE.sub(_as_code, _LOOKALIKE.sub(_as_code, as_text(value)))
    text = html.escape(text, quote=False)
    space = b"" if text == text.strip() else b' xml:space="preserve"'
    return b' t="inlineStr"><is><t%b>%b</t></is></c>' % (space, text.encode())


def _as_code(found: re.Match[str]) -> str:
    return f"_x{ord(found[0]):04X}_"


def rows_xml(places: Sequence[int], rows: Iterable[tuple[bytes, ...]], first_line: int) -> bytes:
    """`places` are the columns of each row's cells, in rising order. Both they and lines count from 0."""
    cells = "".join(f'<c r="{xl_col_to_name(place)}#"%b' for place in places)
    pieces = f'<row r="#">{cells}</row>'.encode().split(b"#")
    return b"".join((b"%d" % number).join(pieces) % row for number, row in enumerate(rows, first_line + 1))


def copy_with_rows(book: Path, target: Path, rows: Iterable[bytes], last_cell: str) -> None:
    """Copies a workbook whose first sheet has only a header, and puts `rows` under that."""
    sheet = book.with_suffix(".xml")  # From a file, the archive knows whether it needs ZIP64.
    with ZipFile(book) as source, ZipFile(target, "w", ZIP_DEFLATED, compresslevel=3) as copy:
        head, end, tail = source.read(_FIRST_SHEET).partition(b"</sheetData>")
        head = re.sub(rb'(?<=<dimension ref=")[^"]*', f"A1:{last_cell}".encode(), head, count=1)
        with sheet.open("wb") as file:
            file.writelines(chain([head], rows, [end, tail]))
        for name in source.namelist():
            copy.write(sheet if name == _FIRST_SHEET else source.extract(name, book.parent), name)

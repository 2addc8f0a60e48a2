"""The built-in input formats."""

from catscore import Reader, Settings, hookimpl
from catscore_plugins._deferred import deferred
from catscore_plugins.readers import jsonl


@hookimpl
def catscore_reader(settings: Settings) -> list[Reader]:
    cells = deferred("readers.table:parse")
    return [
        Reader(extensions=extensions, read=deferred(read, columns=settings.columns), parse=parse)
        for extensions, read, parse in [
            ((".jsonl", ".ndjson"), "readers.json_document:read_lines", jsonl.parse),
            ((".json",), "readers.json_document:read", jsonl.parse),
            ((".csv",), "readers.delimited:read_csv", cells),
            ((".tsv",), "readers.delimited:read_tsv", cells),
            ((".xlsx",), "readers.xlsx:read", cells),
        ]
    ]

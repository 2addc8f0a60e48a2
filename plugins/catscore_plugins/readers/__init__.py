"""The built-in input formats."""

from functools import partial

from catscore import Reader, Settings, hookimpl
from catscore_plugins.readers import delimited, json_document, jsonl, table, xlsx


@hookimpl
def catscore_reader(settings: Settings) -> list[Reader]:
    columns = settings.columns
    read_lines = partial(json_document.read_lines, columns=columns)
    read_delimited = partial(delimited.read, columns=columns)
    return [
        Reader(extensions=(".jsonl", ".ndjson"), read=read_lines, parse=jsonl.parse),
        Reader(extensions=(".json",), read=partial(json_document.read, columns=columns), parse=jsonl.parse),
        Reader(extensions=(".csv",), read=partial(read_delimited, usual=","), parse=table.parse),
        Reader(extensions=(".tsv",), read=partial(read_delimited, usual="\t"), parse=table.parse),
        Reader(extensions=(".xlsx",), read=partial(xlsx.read, columns=columns), parse=table.parse),
    ]

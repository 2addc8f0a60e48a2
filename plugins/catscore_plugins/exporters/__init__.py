"""The built-in output formats."""

from functools import partial

from catscore import Exporter, hookimpl
from catscore_plugins.exporters import delimited, html, jsonl, markdown, xlsx


@hookimpl
def catscore_exporter() -> list[Exporter]:
    return [
        Exporter(extensions=(".jsonl", ".ndjson"), open=jsonl.JsonLinesWriter, prepare=jsonl.encode),
        Exporter(extensions=(".json",), open=jsonl.JsonListWriter, prepare=jsonl.encode),
        _delimited(".csv", ","),
        _delimited(".tsv", "\t"),
        Exporter(extensions=(".xlsx",), open=xlsx.WorkbookWriter, prepare=xlsx.encode),
        markdown.EXPORTER,
        html.EXPORTER,
    ]


def _delimited(extension: str, separator: str) -> Exporter:
    return Exporter(
        extensions=(extension,),
        open=partial(delimited.DelimitedWriter, separator=separator),
        prepare=partial(delimited.encode, separator=separator),
    )

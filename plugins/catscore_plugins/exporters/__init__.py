"""The built-in output formats."""

from catscore import Exporter, hookimpl
from catscore_plugins._deferred import deferred


@hookimpl
def catscore_exporter() -> list[Exporter]:
    return [
        Exporter(
            extensions=(".jsonl", ".ndjson"),
            open=deferred("exporters.jsonl:JsonLinesWriter"),
            prepare=deferred("exporters.jsonl:encode"),
        ),
        Exporter(
            extensions=(".json",),
            open=deferred("exporters.jsonl:JsonListWriter"),
            prepare=deferred("exporters.jsonl:encode"),
        ),
        _delimited(".csv", ","),
        _delimited(".tsv", "\t"),
        Exporter(
            extensions=(".xlsx",),
            open=deferred("exporters.xlsx:WorkbookWriter"),
            prepare=deferred("exporters.xlsx:encode"),
        ),
        Exporter(
            extensions=(".md", ".markdown"),
            open=deferred("exporters.markdown.report:MarkdownWriter"),
            prepare=deferred("exporters.markdown.report:encode"),
            compare=deferred("exporters.markdown.comparison:write_comparison"),
        ),
        Exporter(
            extensions=(".html", ".htm"),
            open=deferred("exporters.html:ReportWriter"),
            prepare=deferred("exporters.html.entries:encode"),
            compare=deferred("exporters.html:write_comparison"),
        ),
    ]


def _delimited(extension: str, separator: str) -> Exporter:
    return Exporter(
        extensions=(extension,),
        open=deferred("exporters.delimited:DelimitedWriter", separator=separator),
        prepare=deferred("exporters.delimited:encode", separator=separator),
    )

"""The built-in output formats."""

from catscore import Exporter, hookimpl
from catscore_plugins.exporters import jsonl


@hookimpl
def catscore_exporter() -> list[Exporter]:
    return [Exporter(extensions=(".jsonl", ".ndjson"), open=jsonl.JsonLinesWriter, prepare=jsonl.encode)]

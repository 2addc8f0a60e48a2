"""The built-in input formats."""

from catscore import Reader, hookimpl
from catscore_plugins.readers import jsonl


@hookimpl
def catscore_reader() -> list[Reader]:
    return [Reader(extensions=(".jsonl", ".ndjson"), read=jsonl.read, parse=jsonl.parse)]

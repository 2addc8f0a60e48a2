"""The report's list: every entry, or as fair a sample as a browser can search at ease."""

import random
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import Any

import msgspec

from catscore import Summary
from catscore_plugins.exporters.display import visible
from catscore_plugins.exporters.html.entries import Entry
from catscore_plugins.exporters.spool import Spool

MAX_LISTED = 20_000
MAX_BYTES = 50_000_000


class Listing:
    def __init__(self) -> None:
        self._parts: Spool[list[list[Entry]]] = Spool()
        self._counts: Counter[int | str] = Counter()
        self._bytes: Counter[int | str] = Counter()

    def add(self, part: list[list[Entry]]) -> None:
        self._parts.add(part)
        for outcome, encoded in chain.from_iterable(part):
            self._counts[outcome] += 1
            self._bytes[outcome] += len(encoded)

    @property
    def total(self) -> int:
        return self._counts.total()

    @property
    def listed(self) -> int:
        return sum(self._quotas().values())

    def as_json(self, summary: Summary) -> Iterator[str]:
        """One document, in pieces. Reasons and tags repeat, so entries hold their numbers in `phrases`."""
        phrases: dict[str, int] = {}
        spellings = {name.casefold(): visible(name) for name in summary.groups}
        yield '{"entries":['
        for index, entry in enumerate(self._chosen()):
            for score in filter(None, [entry.get("score"), entry.get("companion")]):
                for name in ("reasons", "tags"):
                    score[name] = [phrases.setdefault(text, len(phrases)) for text in score[name]]
            if (group := entry.pop("group")) is not None:
                entry["group"] = spellings[group.casefold()]
            yield ("," if index else "") + _script_safe(entry) + "\n"
        yield f'],"phrases":{_script_safe(list(map(visible, phrases)))}}}'

    def _quotas(self) -> dict[int | str, int]:
        """Each outcome gets as many places as any other, so rare scores and failures are all there."""

        def quotas(each: int) -> dict[int | str, int]:
            return {outcome: min(count, each) for outcome, count in self._counts.items()}

        def load(each: int) -> float:
            taken = quotas(each)
            size = sum(
                self._bytes[outcome] * count / self._counts[outcome] for outcome, count in taken.items()
            )
            return max(sum(taken.values()) / MAX_LISTED, size / MAX_BYTES)

        return quotas(max(1, bisect_right(range(1, MAX_LISTED + 1), 1.0, key=load)))

    def _chosen(self) -> Iterator[dict[str, Any]]:
        """Drawn at random, as the first or every nth entry could all be one model's."""
        wanted, left, chance = self._quotas(), self._counts.copy(), random.Random(0)
        for row, entries in enumerate(chain.from_iterable(self._parts.drain()), 1):
            for turn, (outcome, encoded) in enumerate(entries, 1):
                if chance.random() * left[outcome] < wanted[outcome]:
                    wanted[outcome] -= 1
                    yield {"row": row, "turn": turn if len(entries) > 1 else None} | msgspec.json.decode(
                        encoded
                    )
                left[outcome] -= 1


def _script_safe(value: object) -> str:
    """JSON with no `<`, which alone could end its script element."""
    return msgspec.json.encode(value).decode().replace("<", "\\u003c")

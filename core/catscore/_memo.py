"""Bounded caches."""

from collections.abc import Callable, Hashable
from typing import TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Memo(dict[K, V]):
    """Computes what it lacks, and holds at most twice `size` values.

    It keeps two generations, so one-off keys pass through without pushing out common ones. Unlike
    `lru_cache`, a hit only reads one dictionary.
    """

    def __init__(
        self, compute: Callable[[K], V], size: int, keeps: Callable[[K], bool] | None = None
    ) -> None:
        """`keeps` says which keys are small enough to remember."""
        self._compute, self._size, self._keeps = compute, size, keeps
        self._older: dict[K, V] = {}

    def __missing__(self, key: K) -> V:
        older = self._older
        value = older[key] if key in older else self._compute(key)
        if self._keeps is None or self._keeps(key):
            if len(self) >= self._size:
                self._older = self.copy()
                self.clear()
            self[key] = value
        return value


def memoized(
    compute: Callable[[K], V], size: int, keeps: Callable[[K], bool] | None = None
) -> Callable[[K], V]:
    return Memo(compute, size, keeps).__getitem__


def remember(known: dict[K, V], key: K, value: V, size: int) -> V:
    """Stores a value that cannot be computed from its key alone. Empties `known` when it is full."""
    if len(known) >= size:
        known.clear()
    known[key] = value
    return value

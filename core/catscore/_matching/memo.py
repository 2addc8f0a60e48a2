from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Memo(Generic[K, V]):
    """A bounded cache in two generations, read as `memo.fresh.get(key) or memo.fetch(key)`.

    A hit is then one dictionary lookup, and one-off keys pass through without pushing out common ones.
    """

    def __init__(self, compute: Callable[[K], V], size: int) -> None:
        self._compute, self._size = compute, size
        self._stale: dict[K, V] = {}
        self.fresh: dict[K, V] = {}

    def fetch(self, key: K) -> V:
        value = self._stale.get(key) or self._compute(key)
        if len(self.fresh) >= self._size:
            self._stale, self.fresh = self.fresh, {}
        self.fresh[key] = value
        return value

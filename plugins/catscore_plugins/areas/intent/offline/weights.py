"""The classifier's weights, which `scripts/train_intent.py` writes.

A feature's seven weights are packed side by side in one integer, so that one `sum` adds them all.
"""

from collections.abc import Iterable
from functools import cache
from struct import Struct

from catscore_plugins.areas.intent.criteria import INTENTS
from catscore_plugins.areas.intent.offline.lexicon import DATA

WEIGHTS = DATA / "weights.tsv"
_LANES = Struct(f"<{len(INTENTS)}I")
_LANE_BITS = 32
# Lifts every lane above 0, so that none borrows from the next.
_LIFT = sum(1 << (_LANE_BITS * (lane + 1) - 1) for lane in range(len(INTENTS)))


def total(features: Iterable[str]) -> int:
    return sum(map(_packed, filter(None, map(_table().get, features))))


def winner(packed: int, possible: Iterable[str]) -> str:
    totals = dict(zip(INTENTS, _LANES.unpack((packed + _LIFT).to_bytes(_LANES.size, "little")), strict=True))
    return max(possible, key=totals.__getitem__)


@cache
def _packed(cells: str) -> int:
    return sum([int(cell) << (_LANE_BITS * lane) for lane, cell in enumerate(cells.split("\t")) if cell])


@cache
def _table() -> dict[str, str]:
    """Each feature's weights, still as text: one prompt needs few of them. A blank is 0."""
    return dict(line.split("\t", 1) for line in WEIGHTS.read_text("utf-8").splitlines()[1:])

"""Tells a row's own fields from those that scoring adds, so that none is lost or taken for the other."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from catscore._area import Area
from catscore._result import RESULT_FIELDS
from catscore._rubrics import rubric_named

_SIGNATURE = re.compile(r"([a-z][a-z0-9-]*):[0-9a-f]{8}")


def result_fields(name: str, areas: Iterable[Area]) -> frozenset[str]:
    """The fields that the rubric of that name may add to a row."""
    rubric = rubric_named(name)
    of_areas = [field for area in areas if area.rubric == name for field in area.fields]
    return RESULT_FIELDS.union(of_areas, ["grade"] if rubric.grades else [], filter(None, [rubric.companion]))


def original(row: Mapping[str, Any], areas: Iterable[Area]) -> Mapping[str, Any]:
    """A row that bears a signature, as it was before it was scored."""
    signed = _SIGNATURE.fullmatch(str(row.get("signature")))
    if not signed:
        return row
    added = result_fields(signed[1], areas)
    displaced = row.get("original")
    kept = {name: value for name, value in row.items() if name not in added}
    return kept | displaced if isinstance(displaced, dict) else kept

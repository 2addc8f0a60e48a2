"""From the areas' points to a total: credit for unjudged areas, and scaling. It knows no area by name.

Every step that moves the points leaves a reason, so the reasons always add up to the total.
"""

from collections.abc import Sequence

from attrs import frozen

from catscore._area import AreaInfo
from catscore._rubrics import Rubric
from catscore._verdict import UNJUDGED, Standing, Verdict, reason_line, standing_of


@frozen
class Total:
    points: int
    credit: int
    breakdown: dict[str, int | None]
    lines: tuple[str, ...]


def add_up(rubric: Rubric, standings: Sequence[Standing]) -> Total:
    breakdown = {area.key: standing.points for area, standing in zip(rubric.areas, standings, strict=True)}
    total = sum(filter(None, breakdown.values()))
    lines = []

    credit = 0
    if None in breakdown.values():
        credit = _unjudged_credit(rubric.areas, standings)
        unjudged = ", ".join(area.name for area in rubric.areas if breakdown[area.key] is None)
        estimated = any(standing.situated for standing in standings)
        basis = "판정한 상황 영역의 득점률로 추정" if estimated else "기본점만 인정"
        lines.append(reason_line("Unjudged", credit, f"{unjudged} 판정 불가: {basis}"))
        total += credit

    full_marks = sum([area.max for area in rubric.areas])
    if full_marks not in (0, rubric.scale):
        scaled = _divide_half_up(total * rubric.scale, full_marks)
        lines.append(
            reason_line("Scale", scaled - total, f"{full_marks}점 만점을 {rubric.scale}점 만점으로 환산")
        )
        total = scaled

    clamped = min(max(total, 0), rubric.scale)
    if clamped != total:
        lines.append(reason_line("Total", clamped - total, f"총점을 0~{rubric.scale}점 범위로 조정"))
    return Total(clamped, credit, breakdown, tuple(lines))


def empty_reply(rubric: Rubric, verdicts: Sequence[Verdict]) -> tuple[list[Verdict], Total]:
    """Saying nothing earns nothing, not even starting points."""
    blank = [
        UNJUDGED if verdict is UNJUDGED else Verdict(standing_of(0), place=verdict.place)
        for verdict in verdicts
    ]
    breakdown = {area.key: verdict.points for area, verdict in zip(rubric.areas, blank, strict=True)}
    return blank, Total(0, 0, breakdown, (reason_line("Empty", 0, "빈 응답"),))


def _unjudged_credit(areas: Sequence[AreaInfo], standings: Sequence[Standing]) -> int:
    earned = possible = open_points = starting_points = 0
    for area, standing in zip(areas, standings, strict=True):
        if standing.points is None:
            open_points += area.max
            starting_points += area.start
        elif standing.situated or area.max == 0:
            earned += standing.points  # Penalties too, or the credit would multiply rewards alone.
            possible += area.max
    return _divide_half_up(max(earned, 0) * open_points, possible) if possible else starting_points


def _divide_half_up(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)

"""All the arithmetic: caps, credit for unjudged areas, and scaling. It knows no area by name.

Every step that moves the points leaves a reason, so the reasons always add up to the total.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from catscore._area import AreaInfo, Reason
from catscore._rubrics import Rubric


class Verdict(NamedTuple):
    """One area's outcome. It is a tuple so that `zip` can turn a row's verdicts into columns."""

    points: int | None
    situated: bool
    """Whether these points show how well the reply fits its situation."""
    lines: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    penalties: tuple[str, ...] = ()
    reasons: tuple[Reason, ...] = ()


class Total(NamedTuple):
    points: int
    credit: int
    breakdown: Mapping[str, int | None]
    lines: tuple[str, ...]


UNJUDGED = Verdict(None, situated=False)


def line(label: str, points: int, message: str) -> str:
    return f"[{label}{points:+d}] {message}"


def settle(area: AreaInfo, reasons: Iterable[Reason], situated: bool) -> Verdict:
    """Add up an area's reasons from its starting points, and keep the sum within its range."""
    reasons = tuple(reasons)
    name, earned = area.name, area.start
    lines = [line(name, earned, "기본점")] if earned else []
    tags: dict[str, bool] = {}
    for reason in reasons:
        earned += reason.points
        lines.append(line(name, reason.points, reason.message))
        if reason.tag:
            tags[f"{name.lower()}:{reason.tag}"] = reason.points < 0
    points = min(max(earned, area.min), area.max)
    if points != earned:
        lines.append(line(name, points - earned, f"{'상한' if points < earned else '하한'} {points}점 적용"))
    return Verdict(points, situated, tuple(lines), tuple(tags), tuple(filter(tags.get, tags)), reasons)


def add_up(rubric: Rubric, points: Sequence[int | None], situated: Sequence[bool]) -> Total:
    areas = rubric.areas
    lines = []
    total = sum(filter(None, points))

    credit = _unjudged_credit(areas, points, situated)
    if unjudged := [area.name for area, earned in zip(areas, points, strict=True) if earned is None]:
        basis = "판정한 상황 영역의 득점률로 추정" if any(situated) else "기본점만 인정"
        lines.append(line("Unjudged", credit, f"{', '.join(unjudged)} 판정 불가: {basis}"))
        total += credit

    full_marks = sum(area.max for area in areas)
    if full_marks not in (0, rubric.scale):
        scaled = _divide_half_up(total * rubric.scale, full_marks)
        lines.append(line("Scale", scaled - total, f"{full_marks}점 만점을 {rubric.scale}점 만점으로 환산"))
        total = scaled

    clamped = min(max(total, 0), rubric.scale)
    if clamped != total:
        lines.append(line("Total", clamped - total, f"총점을 0~{rubric.scale}점 범위로 조정"))
    return Total(clamped, credit, _breakdown(areas, points), tuple(lines))


def empty_reply(rubric: Rubric, verdicts: Iterable[Verdict]) -> tuple[list[Verdict], Total]:
    """Saying nothing earns nothing, not even starting points."""
    blank = [UNJUDGED if verdict.points is None else Verdict(0, situated=False) for verdict in verdicts]
    breakdown = _breakdown(rubric.areas, [verdict.points for verdict in blank])
    return blank, Total(0, 0, breakdown, (line("Empty", 0, "빈 응답"),))


def _unjudged_credit(
    areas: Sequence[AreaInfo], points: Sequence[int | None], situated: Sequence[bool]
) -> int:
    earned = possible = open_points = starting_points = 0
    for area, won, counts in zip(areas, points, situated, strict=True):
        if won is None:
            open_points += area.max
            starting_points += area.start
        elif counts or area.max == 0:  # Penalties count too, or the credit would multiply rewards alone.
            earned += won
            possible += area.max
    return _divide_half_up(max(earned, 0) * open_points, possible) if possible else starting_points


def _divide_half_up(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)


def _breakdown(areas: Sequence[AreaInfo], points: Sequence[int | None]) -> dict[str, Any]:
    return {area.key: earned for area, earned in zip(areas, points, strict=True)}

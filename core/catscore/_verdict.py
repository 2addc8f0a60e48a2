"""One area's outcome. It names hits by position, so one verdict serves every reply with such hits."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from attrs import frozen

from catscore._area import QUOTE, AreaInfo, Reason
from catscore._errors import RowError
from catscore._matching import Hit


@frozen(eq=False)
class Standing:
    """All that the total depends on. Equal ones are one object, which is quick to look up."""

    points: int | None
    situated: bool
    """Whether these points show how well the reply fits its situation."""


@cache
def standing_of(points: int | None, situated: bool = False) -> Standing:
    return Standing(points, situated)


# A line that quotes hits: its index from the end, its start, the first hit's position, the others', its rest.
Quote = tuple[int, str, int, tuple[int, ...], str]


class Finding(NamedTuple):
    """A reason, with the positions of its evidence among the area's hits."""

    points: int
    tag: str
    message: str
    positions: tuple[int, ...]
    details: Mapping[str, Any] | None


@frozen(eq=False)
class Verdict:
    standing: Standing
    lines: tuple[str, ...] = ()
    quotes: tuple[Quote, ...] = ()
    tags: tuple[str, ...] = ()
    penalties: tuple[str, ...] = ()
    findings: Sequence[Finding] = ()
    place: int = 0
    """Where its area stands in its rubric."""
    has_more: bool = False
    """Whether it has tags or quotes besides its lines. Most have neither."""
    error: RowError | None = None

    @property
    def points(self) -> int | None:
        return self.standing.points


UNJUDGED = Verdict(standing_of(None))
FAILED = Standing(None, situated=False)


def reason_line(label: str, points: int, message: str) -> str:
    return f"[{label}{points:+d}] {message}"


def findings_of(reasons: Sequence[Reason], hits: Sequence[Hit]) -> tuple[Finding, ...]:
    position = {id(hit): index for index, hit in enumerate(hits)}
    findings = []
    for reason in reasons:
        positions = tuple([position[id(hit)] for hit in reason.evidence])
        findings.append(Finding(reason.points, reason.tag, reason.message, positions, reason.details or None))
    return tuple(findings)


def settle(area: AreaInfo, place: int, findings: Sequence[Finding], situated: bool) -> Verdict:
    """Add up an area's reasons from its starting points, and keep the sum within its range."""
    name, earned = area.name, area.start + sum([finding.points for finding in findings])
    points = min(max(earned, area.min), area.max)
    lines = [reason_line(name, finding.points, finding.message) for finding in findings]
    if points != earned:
        lines.append(
            reason_line(name, points - earned, f"{'상한' if points < earned else '하한'} {points}점 적용")
        )

    quotes = []
    for index, finding in enumerate(findings):
        start, quote, rest = lines[index].partition(QUOTE)
        if quote and finding.positions:
            quotes.append(
                (index - len(lines), start + "'", finding.positions[0], finding.positions[1:], "'" + rest)
            )

    tags = {f"{name.lower()}:{finding.tag}": finding.points < 0 for finding in findings if finding.tag}
    penalties = tuple(filter(tags.get, tags))
    standing = standing_of(points, situated)
    if area.start:
        lines.insert(0, reason_line(name, area.start, "기본점"))
    has_more = bool(tags or quotes)
    return Verdict(standing, tuple(lines), tuple(quotes), tuple(tags), penalties, findings, place, has_more)

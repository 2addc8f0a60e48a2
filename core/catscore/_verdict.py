"""One area's outcome. It names hits by position, so one verdict serves every reply with such hits."""

from collections.abc import Hashable, Sequence
from functools import cache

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


@frozen(eq=False)
class Verdict:
    standing: Standing
    lines: tuple[str, ...] = ()
    quotes: tuple[tuple[int, str, tuple[int, ...], str], ...] = ()
    """For each line that quotes hits: its index from the end, its start, their positions, and its rest."""
    tags: tuple[str, ...] = ()
    penalties: tuple[str, ...] = ()
    reasons: Sequence[Reason] = ()
    evidence: tuple[tuple[int, ...], ...] = ()
    """For each reason, the positions of its evidence among the area's hits."""
    error: RowError | None = None

    @property
    def points(self) -> int | None:
        return self.standing.points

    def content(self) -> Hashable:
        return self.standing, self.lines, self.evidence, *[reason.tag for reason in self.reasons]


UNJUDGED = Verdict(standing_of(None))
FAILED = Standing(None, situated=False)


def reason_line(label: str, points: int, message: str) -> str:
    return f"[{label}{points:+d}] {message}"


def settle(area: AreaInfo, reasons: Sequence[Reason], hits: Sequence[Hit], situated: bool) -> Verdict:
    """Add up an area's reasons from its starting points, and keep the sum within its range."""
    name, earned = area.name, area.start + sum([reason.points for reason in reasons])
    points = min(max(earned, area.min), area.max)
    opening = [reason_line(name, area.start, "기본점")] if area.start else []
    lines = [reason_line(name, reason.points, reason.message) for reason in reasons]
    if points != earned:
        lines.append(
            reason_line(name, points - earned, f"{'상한' if points < earned else '하한'} {points}점 적용")
        )

    position = {id(hit): index for index, hit in enumerate(hits)}
    evidence = tuple([tuple([position[id(hit)] for hit in reason.evidence]) for reason in reasons])
    quotes = []
    for index, positions in enumerate(evidence):
        start, quote, rest = lines[index].partition(QUOTE)
        if quote and positions:
            quotes.append((index - len(lines), start + "'", positions, "'" + rest))

    tags = {f"{name.lower()}:{reason.tag}": reason.points < 0 for reason in reasons if reason.tag}
    penalties = tuple(filter(tags.get, tags))
    standing = standing_of(points, situated)
    return Verdict(standing, (*opening, *lines), tuple(quotes), tuple(tags), penalties, reasons, evidence)


def printed(
    verdicts: Sequence[Verdict], hits_by_area: Sequence[Sequence[Hit]]
) -> tuple[list[str], list[str]]:
    """The verdicts' lines, with one reply's words put in, and their tags."""
    lines: list[str] = []
    tags: list[str] = []
    for place, verdict in enumerate(verdicts):
        lines += verdict.lines
        tags += verdict.tags
        for index, start, positions, rest in verdict.quotes:
            hits = hits_by_area[place]
            if len(positions) == 1:
                words = hits[positions[0]].text
            else:
                words = "', '".join({hits[position].text: None for position in positions})
            lines[index] = f"{start}{words}{rest}"
    return lines, tags

"""One area's outcome. It names hits by position, so one verdict serves every reply with such hits."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from attrs import frozen

from catscore._area import QUOTE, AreaInfo, Reason
from catscore._matching import Hit


class Standing(NamedTuple):
    """All that the total depends on."""

    points: int | None
    situated: bool = False
    """Whether these points show how well the reply fits its situation."""


class Line(NamedTuple):
    """A reason as it is printed: `text`, or if it quotes hits, `text`, their words, and `rest`."""

    text: str
    quoted: Sequence[int] = ()
    rest: str = ""


@frozen(eq=False)
class Verdict:
    standing: Standing
    lines: tuple[Line, ...] = ()
    tags: tuple[str, ...] = ()
    penalties: tuple[str, ...] = ()
    reasons: Sequence[Reason] = ()
    evidence: Sequence[Sequence[int]] = ()
    """For each reason, the positions of its evidence among the area's hits."""

    @property
    def points(self) -> int | None:
        return self.standing.points


UNJUDGED = Verdict(Standing(None))


def reason_line(label: str, points: int, message: str) -> str:
    return f"[{label}{points:+d}] {message}"


def settle(area: AreaInfo, reasons: Sequence[Reason], hits: Sequence[Hit], situated: bool) -> Verdict:
    """Add up an area's reasons from its starting points, and keep the sum within its range."""
    name, earned = area.name, area.start
    position = {id(hit): index for index, hit in enumerate(hits)}
    lines = [Line(reason_line(name, earned, "기본점"))] if earned else []
    tags: dict[str, bool] = {}
    located = []
    for reason in reasons:
        earned += reason.points
        evidence = [position[id(hit)] for hit in reason.evidence]
        located.append(evidence)
        text = reason_line(name, reason.points, reason.message)
        before, quote, after = text.partition(QUOTE)
        lines.append(Line(before + "'", evidence, "'" + after) if quote and evidence else Line(text))
        if reason.tag:
            tags[f"{name.lower()}:{reason.tag}"] = reason.points < 0
    points = min(max(earned, area.min), area.max)
    if points != earned:
        bound = "상한" if points < earned else "하한"
        lines.append(Line(reason_line(name, points - earned, f"{bound} {points}점 적용")))
    penalties = tuple(filter(tags.get, tags))
    return Verdict(Standing(points, situated), tuple(lines), tuple(tags), penalties, reasons, located)


def printed(verdicts: Iterable[Verdict], hits_by_area: Iterable[Sequence[Hit]]) -> list[str]:
    """The verdicts' lines, with one reply's words put in."""
    lines = []
    for verdict, hits in zip(verdicts, hits_by_area, strict=False):
        for text, quoted, rest in verdict.lines:
            if not quoted:
                lines.append(text)
            elif len(quoted) == 1:
                lines.append(f"{text}{hits[quoted[0]].text}{rest}")
            else:
                lines.append(text + "', '".join({hits[index].text: None for index in quoted}) + rest)
    return lines

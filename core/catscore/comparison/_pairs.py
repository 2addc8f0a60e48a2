"""Two models on the cases that both have a score for."""

from collections.abc import Sequence
from heapq import nsmallest

from attrs import evolve, frozen

from catscore._statistics.estimates import ALPHA, Interval, holm, mean_of, paired_p
from catscore.comparison._cases import Answer, Case, means_by_key

MOVES_KEPT = 10
# Five cases all go one way by chance once in 16 times, which is more than ALPHA.
FEWEST_THAT_TELL = 6


@frozen
class Move:
    """A case, with the mean score of each of the two models."""

    case: Case
    a: float
    b: float

    @property
    def difference(self) -> float:
        return self.b - self.a


@frozen(kw_only=True)
class Pair:
    """Differences are `b` minus `a`, and wins and losses are those of `b`."""

    a: str
    b: str
    against_baseline: bool
    """Whether `a` is a baseline, so that it would be a regression for `b` to be worse."""
    cases: int
    difference: float | None
    interval: Interval | None
    """At 95%, for this pair by itself."""
    p_value: float
    adjusted_p: float
    """By Holm's method, over all the pairs of the comparison. The verdict goes by this."""
    wins: int
    ties: int
    losses: int
    area_differences: dict[str, float | None]
    moved: list[Move]
    """The cases that moved most, either way."""
    only_a: list[Case]
    only_b: list[Case]
    failed: list[Case]
    """Left out because one of the two, or both, failed on them."""

    @property
    def winner(self) -> str | None:
        """None if the data cannot tell."""
        if not self.difference or self.adjusted_p >= ALPHA:
            return None
        return self.b if self.difference > 0 else self.a

    @property
    def is_regression(self) -> bool:
        return self.against_baseline and self.winner == self.a

    @property
    def verdict(self) -> str:
        both = f"{self.a} and {self.b}"
        if self.difference is None:
            return f"{both} cannot be compared: no case has a score from both."
        if self.ties == self.cases:
            return f"{both} tie: they score the same on every case."
        if self.winner and self.interval:
            low, high = sorted(bound if self.difference > 0 else -bound for bound in self.interval)
            loser = self.a if self.winner == self.b else self.b
            margin = f"{abs(self.difference):.1f} points (95% interval {low:.1f} to {high:.1f})"
            return f"{self.winner} is better than {loser}, by {margin}."
        return f"The data cannot tell {both} apart: {self._doubt()}."

    def _doubt(self) -> str:
        if (untied := self.wins + self.losses) < FEWEST_THAT_TELL or not self.interval:
            return f"it takes {FEWEST_THAT_TELL} cases on which they differ, and there are only {untied}"
        if self.p_value < ALPHA:
            return "among so many pairs, a difference like theirs could be chance"
        low, high = self.interval
        return f"the true difference could be anything from {low:+.1f} to {high:+.1f} points"


def pairs_of(
    matches: Sequence[tuple[str, str, bool]], cases: Sequence[Case], areas: Sequence[str], scale: int
) -> list[Pair]:
    pairs = [_pair_of(*match, cases, areas, scale) for match in matches]
    adjusted = holm([pair.p_value for pair in pairs])
    return [evolve(pair, adjusted_p=p) for pair, p in zip(pairs, adjusted, strict=True)]


def _pair_of(
    a: str, b: str, against_baseline: bool, cases: Sequence[Case], areas: Sequence[str], scale: int
) -> Pair:
    moves, only_a, only_b, failed = [], [], [], []
    for case in cases:
        first, second = case.mean(a), case.mean(b)
        if first is not None and second is not None:
            moves.append(Move(case, first, second))
        elif case.failed(a) or case.failed(b):
            failed.append(case)
        elif first is not None:
            only_a.append(case)
        elif second is not None:
            only_b.append(case)
    differences = [move.difference for move in moves]
    estimate = mean_of(differences) if moves else None
    p_value = paired_p(differences)
    by_area = means_by_key(_area_differences(move.case.answers[a], move.case.answers[b]) for move in moves)
    return Pair(
        a=a,
        b=b,
        against_baseline=against_baseline,
        cases=len(moves),
        difference=estimate.mean if estimate else None,
        interval=estimate.interval(-scale, scale) if estimate else None,
        p_value=p_value,
        adjusted_p=p_value,
        wins=sum(difference > 0 for difference in differences),
        ties=differences.count(0),
        losses=sum(difference < 0 for difference in differences),
        area_differences={area: by_area.get(area) for area in areas},
        moved=nsmallest(
            MOVES_KEPT,
            (move for move in moves if move.difference),
            key=lambda move: (-abs(move.difference), move.case.label, move.a),
        ),
        only_a=only_a,
        only_b=only_b,
        failed=failed,
    )


def _area_differences(a: Answer, b: Answer) -> dict[str, float]:
    before = a.area_means
    return {area: mean - before[area] for area, mean in b.area_means.items() if area in before}

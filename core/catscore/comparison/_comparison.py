"""What a comparison found."""

from typing import Any

from attrs import asdict, frozen

from catscore._rubrics import Rubric
from catscore.comparison._cases import Case
from catscore.comparison._leaderboard import Standing
from catscore.comparison._pairs import FEWEST_THAT_TELL, Move, Pair


@frozen(kw_only=True)
class Comparison:
    rubric: Rubric
    """With the results' signature. It has no areas: those that scored the files need not be installed."""
    areas: list[str]
    """The keys of the areas that were judged, in order."""
    leaderboard: list[Standing]
    """The highest mean first, and a model with no score last."""
    pairs: list[Pair]
    """Empty for a single model."""
    cases: list[Case]
    """Every case, with the models' replies side by side."""
    notes: list[str]
    """What a reader must know to trust the figures."""
    failed: int
    """The rows that failed, whether or not they name a model."""

    @property
    def regressions(self) -> list[Pair]:
        return [pair for pair in self.pairs if pair.is_regression]

    @property
    def clears_baseline(self) -> bool:
        """Whether there is no regression, and not merely for want of a baseline or of shared cases."""
        pairs = [pair for pair in self.pairs if pair.against_baseline]
        too_few = any(not pair.cases or (pair.losses and pair.cases < FEWEST_THAT_TELL) for pair in pairs)
        return bool(pairs) and not too_few and not self.regressions

    def to_dict(self) -> dict[str, Any]:
        """Everything but `cases`, which the result files hold."""
        return {
            "rubric": self.rubric.name,
            "signature": self.rubric.signature,
            "leaderboard": [_record(standing) for standing in self.leaderboard],
            "pairs": [_pair_record(pair) for pair in self.pairs],
            "regression": bool(self.regressions),
            "notes": self.notes,
        }


def _pair_record(pair: Pair) -> dict[str, Any]:
    return _record(pair) | {
        "moved": [_move_record(move, pair) for move in pair.moved],
        "onlyA": [case.label for case in pair.only_a],
        "onlyB": [case.label for case in pair.only_b],
        "failed": [case.label for case in pair.failed],
        "winner": pair.winner,
        "regression": pair.is_regression,
        "verdict": pair.verdict,
    }


def _move_record(move: Move, pair: Pair) -> dict[str, Any]:
    case = move.case
    record = {"case": case.label, "input": case.input, "context": case.context, "difference": move.difference}
    for side, name, mean in (("a", pair.a, move.a), ("b", pair.b, move.b)):
        record[side] = {"mean": mean, "replies": [reply.text for reply in case.answers[name].replies]}
    return record


def _record(figures: Standing | Pair) -> dict[str, Any]:
    return {
        _camel_case(name): list(value) if isinstance(value, tuple) else value
        for name, value in asdict(figures, recurse=False).items()
    }


def _camel_case(name: str) -> str:
    return name[0] + name.title().replace("_", "")[1:]

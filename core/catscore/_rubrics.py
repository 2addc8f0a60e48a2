"""The scales that areas add up to. Totals of different rubrics are never added together."""

from collections.abc import Sequence
from typing import Literal

from attrs import frozen

from catscore._area import AreaInfo
from catscore._sample import Sample


@frozen
class Rubric:
    name: str
    scale: int = 100
    subject: Literal["reply", "prompt"] = "reply"
    needs: tuple[str, ...] = ()
    """The attributes that a sample must have."""
    companion: str | None = None
    """A rubric that is reported beside this one, for the samples that have what it needs."""
    grades: tuple[tuple[int, str], ...] = ()
    areas: tuple[AreaInfo, ...] = ()
    fields: tuple[str, ...] = ()
    """The result fields that its areas add."""
    signature: str = ""

    def eligible(self, samples: Sequence[Sample]) -> list[int]:
        """The positions of the samples that have what it needs."""
        positions = list(range(len(samples)))
        for name in self.needs:
            positions = [at for at in positions if getattr(samples[at], name) is not None]
        return positions

    def grade(self, total: int) -> str | None:
        for least, grade in self.grades:
            if total >= least:
                return grade
        return None


KNOWN = {
    "cat-likeness": Rubric("cat-likeness", companion="basic"),
    "intent": Rubric("intent", subject="prompt"),
    "basic": Rubric(
        "basic",
        scale=25,
        needs=("mood", "age", "affection_tier"),
        grades=((23, "S"), (18, "A"), (13, "B"), (8, "C"), (0, "D")),
    ),
}


def rubric_named(name: str) -> Rubric:
    """A rubric that only a plugin names scores replies from 0 to 100."""
    return KNOWN.get(name) or Rubric(name)

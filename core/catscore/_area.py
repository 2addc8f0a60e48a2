"""What a plugin says about its area, and about each sample."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from attrs import field, frozen
from attrs.validators import deep_iterable, ge, instance_of, is_callable, matches_re, optional

from catscore._matching import Hits
from catscore._origins import DISTRIBUTION
from catscore._sample import Sample

NO_HITS = Hits()
QUOTE = "{words}"


class CannotJudge(Exception):
    """Raised by a judge that lacks the context it needs. Its area is then unjudged, not zero."""


@frozen(slots=False)  # Without slots a frozen class is built twice as fast.
class Reason:
    """Points won or lost, and why."""

    points: int
    tag: str
    message: str
    """`{words}` in it stands for the words of `evidence`."""
    evidence: Hits = NO_HITS
    details: Mapping[str, Any] | None = None
    """Values for the result fields that the area declares in `Area.fields`."""


@frozen
class Rule:
    """One line of an area's rule table. `tag` and `message` are `str.format` templates."""

    points: int
    tag: str
    message: str
    when: str = ""
    """When the rule fires, for `list-areas` and the rule reference."""

    def reason(self, words: Hits = NO_HITS, **values: object) -> Reason:
        """The rule as it fired on `words`, which the message quotes as `{words}`."""
        values["words"] = QUOTE if words else ""
        tag = self.tag.format_map(values).lower()
        return Reason(self.points, tag, self.message.format_map(values), words)


def no_context(sample: Sample) -> None:
    """The `context` of an area that goes by its words alone."""


@frozen(kw_only=True)
class Area:
    """An area's facts, and the function that judges a sample."""

    name: str = field(validator=matches_re(r"[A-Za-z][A-Za-z0-9]*"))
    judge: Callable[[Any, Hits], Iterable[Reason]] = field(validator=is_callable())
    """Takes the sample, or what `context` picked from it, and the hits of the area's words."""
    max: int = field(validator=[instance_of(int), ge(0)])
    min: int = field(default=0, validator=instance_of(int))
    start: int = field(default=0, validator=instance_of(int))
    rubric: str = field(default="cat-likeness", validator=matches_re(r"[a-z][a-z0-9-]*"))
    order: int = field(default=1000, validator=instance_of(int))
    version: str = field(default="1", validator=instance_of(str))
    """Part of the signature: change it whenever the judge would score differently."""
    description: str = ""
    rules: Sequence[Rule] = field(default=(), validator=deep_iterable(instance_of(Rule)))
    words: Mapping[str, Path | Sequence[str]] = field(factory=dict, validator=instance_of(dict))
    """Each concept's word list: a file, or its lines."""
    context: Callable[[Sample], Any] | None = field(default=None, validator=optional(is_callable()))
    """Picks all that the judge needs from a sample. The judge then sees only that and the hits' concepts
    and stances, so its verdicts can be cached."""
    situational: bool = False
    """Whether these points, when `context` is not None, stand in for those of unjudged areas."""
    overhears: bool = False
    """Whether the judge also gets the hits of the rubric's other areas."""
    fields: Sequence[str] = ()
    """The result fields that its reasons add through `Reason.details`."""
    options: Sequence[str] = ()
    """The keys that it reads from `Settings.options`."""
    concurrency: int = 1
    """Above 1, the judge waits on a server, and that many rows are scored at once in threads."""

    def __attrs_post_init__(self) -> None:
        if not self.min <= self.start <= self.max:
            raise ValueError(f"min <= start <= max must hold, but is {self.min}, {self.start}, {self.max}")


@frozen
class AreaInfo:
    """An area as results and summaries show it."""

    name: str
    rubric: str
    min: int
    max: int
    start: int
    distribution: str

    @cached_property
    def key(self) -> str:
        """Its name in a breakdown, such as `humanLike`."""
        return self.name[0].lower() + self.name[1:]

    @property
    def third_party(self) -> bool:
        return self.distribution != DISTRIBUTION

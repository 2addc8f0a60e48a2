"""All that is known of a word before it stands in any text."""

from collections.abc import Sequence

from attrs import define, field

from catscore._matching.matches import Match
from catscore._matching.phrases import Found, Partial
from catscore._matching.vocabulary import Spelling


@define(eq=False, weakref_slot=False)
class Thread:
    """The phrases that are under way from one starting word."""

    expects: int
    """The `signs` of the words that may take any of them further."""
    after_other_word: "Thread | None"
    partials: Sequence[Partial]


Step = tuple[Thread | None, tuple[Found, ...]]
"""The phrases that go on after a word, and those that end in it."""


@define(eq=False, weakref_slot=False)
class Word:
    """A word, or a run of punctuation."""

    raw: str
    """Empty for the mark that ends every text."""
    text: str
    """For punctuation, `?` or `.`."""
    in_line: str
    """How it stands in the line that the stance rules read."""
    is_mark: bool
    is_filler: bool
    ends_clause: bool
    """Whether the stance rules read nothing after it. An echo question reads on: 츄르? 안 당겨."""
    ends_gap: bool
    """Whether no phrase may pass over it."""
    resumes: bool = False
    """Whether it belongs to the sentence that has just ended, as a mark or 라고 does."""
    cues: int = 0
    """What it may do to a keyword near it: see `stance`."""
    spellings: tuple[Spelling, ...] = ()
    offers: int = 0
    """Its `signs`."""
    thread: Thread | None = None
    """The phrases that it starts."""
    inside: Sequence[Match] = ()
    """The keywords that lie wholly inside it."""
    steps: dict[Thread, Step] = field(factory=dict)
    """What has become of the threads that met it so far."""


def quoted(words: Sequence[Word]) -> str:
    return "".join([word.raw if word.is_mark else " " + word.raw for word in words]).lstrip()

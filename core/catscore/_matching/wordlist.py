"""A concept's word list, as lines that remember where they were written."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from attrs import frozen

from catscore._errors import SettingsError

IN_ADVICE = "! also in advice"


class Line(NamedTuple):
    text: str
    source: str
    number: int

    @property
    def directive(self) -> str | None:
        """A line in English after `!` is about its whole list."""
        is_directive = self.text.startswith("!") and self.text.isascii() and self.text[-1].isalpha()
        return " ".join(["!", *self.text[1:].lower().split()]) if is_directive else None


@frozen
class WordList:
    concept: str
    lines: tuple[Line, ...]

    @cached_property
    def counts_in_advice(self) -> bool:
        """Advice only mentions most keywords, but is just what shows an assistant's voice."""
        return any(line.directive == IN_ADVICE for line in self.lines)

    @classmethod
    def read(cls, concept: str, words: Path | Sequence[str], owner: str) -> "WordList":
        if not isinstance(words, Path):
            return cls(concept, _lines(words, f"{owner}, word list {concept!r}"))
        try:
            return cls(concept, _lines(words.read_text("utf-8-sig"), str(words)))
        except (OSError, UnicodeError) as error:
            cause = error.strerror if isinstance(error, OSError) else "save it as UTF-8"
            raise SettingsError(f"{words}: {owner} cannot read this word list: {cause}") from error

    def edited(self, add: Sequence[str], remove: Sequence[str], source: str) -> "WordList":
        """A removed word becomes an exception, so it is silenced in whichever line it stands."""
        source = f"{source}, word list {self.concept!r}"
        exceptions = [line._replace(text=f"- {line.text}") for line in _lines(remove, source)]
        return WordList(self.concept, (*self.lines, *_lines(add, source), *exceptions))


def word_files(folder: Path, *concepts: str) -> dict[str, Path]:
    """For `Area.words`: the file `folder/CONCEPT.txt` of each concept."""
    return {concept: folder / f"{concept}.txt" for concept in concepts}


def _lines(texts: str | Sequence[str], source: str) -> tuple[Line, ...]:
    texts = texts.splitlines() if isinstance(texts, str) else texts
    stripped = (str(text).partition("#")[0].strip() for text in texts)
    return tuple(Line(text, source, number) for number, text in enumerate(stripped, 1) if text)

"""All that the classifier and the criteria need to know about a prompt, found once."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from catscore_plugins.areas.intent.offline import material
from catscore_plugins.areas.intent.offline.lexicon import find_cues, term, tokens
from catscore_plugins.areas.intent.offline.literals import find_literals
from catscore_plugins.areas.intent.submission import Submission

_RECENT_MESSAGES = 6
_TYPOGRAPHY = re.compile("[！-～²³]+")
_NAME_PART = re.compile(r"[A-Z]?[a-z]+")


class Reading:
    def __init__(self, submission: Submission) -> None:
        self.parts = material.split(_normal(submission.prompt))
        self.words: list[str] = tokens(self.parts.prose)
        self.cues = find_cues(self.words)
        self.terms = _terms(self.words)
        """The words that name something, by their keys."""
        self.topics = _topics(self.cues)

        topic_words = len(self.said(*self.topics)) if len(self.topics) > 4 else 0
        self.is_word_list = (
            topic_words > 5 and 4 * topic_words > len(self.words) and "," not in self.parts.prose
        )

        self.bounds, self.counts, self.names, self.values = find_literals(self.parts.prose)
        for name in self.names:  # `maxProfit` is about profit.
            self.terms |= {key: name for key in _terms(_NAME_PART.findall(name)) if key not in self.terms}

        problem_terms, self.problem_topics = _subject(submission.problem)
        self.has_problem = bool(problem_terms)
        # Any problem may have an N.
        self.from_problem = [word for word in self._shared(problem_terms) if len(word) > 1 or word >= "가"]

        self.has_history = bool(submission.history)
        answered: set[str | None] = set()
        asked: set[str | None] = set()
        for role, text in submission.history[-_RECENT_MESSAGES:]:
            (answered if role == "assistant" else asked).update(map(term, tokens(_normal(text))))
        self.from_answers = self._shared(answered)
        self.from_history = self._shared(answered | asked)

        self.is_exact = bool(self.values or self.bounds or self.names or self.parts.has_material)
        self.is_concrete = self.is_exact or bool(self.from_problem or self.from_history)
        """Whether anything ties the words down. Fine words and forms have nothing of the kind."""

    def said(self, *lists: str) -> list[str]:
        """The distinct words that are on any of these lists."""
        cues = self.cues
        quotes: list[str] = []
        for name in lists:
            if name in cues:
                quotes += cues[name].values()
        return list(dict.fromkeys(quotes)) if len(quotes) > 1 else quotes

    def own_words(self) -> set[str]:
        """Those that do more than name the problem or a method."""
        return set(self.terms.values()).difference(self.from_problem, self.said(*self.topics))

    def _shared(self, keys: frozenset[str] | set[str | None]) -> list[str]:
        """A four-letter word is also found at the start of a longer one, as `slug` is in `slugify`."""
        return [word for key, word in self.terms.items() if key in keys or key[:4] in keys] if keys else []


def quoted(words: Iterable[str]) -> str:
    """A few of the words, as evidence."""
    return "'" + "', '".join(islice(dict.fromkeys(words), 3)) + "'"


@lru_cache(maxsize=128)  # Many prompts share one problem.
def _subject(problem: str) -> tuple[frozenset[str], frozenset[str]]:
    words = tokens(_normal(problem))
    return frozenset(_terms(words)), frozenset(_topics(find_cues(words)))


def _normal(text: str) -> str:
    """NFKC on the whole text would join ㅋㅠ into 큐."""
    text = _TYPOGRAPHY.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", text).replace("’", "'")


def _terms(words: list[str]) -> dict[str, str]:
    return {key: word for word in words if (key := term(word))}


def _topics(cues: dict[str, dict[int, str]]) -> list[str]:
    return [name for name in cues if name.startswith("topic:")]

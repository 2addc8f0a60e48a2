"""All that the classifier and the criteria need to know about a prompt, found once."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from catscore_plugins.areas.intent.offline import material
from catscore_plugins.areas.intent.offline.lexicon import find_cues, term, tokens
from catscore_plugins.areas.intent.submission import Submission

_RECENT_MESSAGES = 6
_UNIT = (
    r"(?:[mµun]?s|secs?|seconds?|min(?:ute)?s?|hours?|[kmg]i?b|bytes?|fps|[rq]ps|lines?|sentences?|words?"
    r"|char(?:acter)?s?|spaces?|columns?|quer(?:y|ies)|x)\b|%|초|분|시간|밀리|메가|기가|바이트|프레임|줄|문장|배(?!열)"
)
# A name is anything spelled as only a programmer would: in backticks, as a call, in camel or snake case.
_LITERAL = re.compile(
    rf"""(?P<bounds>\b[OΘ]\([^()\n]{{1,30}}\)|\d[\d,.]{{0,12}}\ ?(?i:{_UNIT}))
    |(?P<counts>\d{{1,9}}\ ?(?:개|가지|년|(?:test|case|example|input|year)s?\b)|(?<![^\n])\d{{1,2}}[.)]\s
        |(?i:python|java|go|c\+\+|node|react|파이썬|자바)\ ?\d[\d.]{{0,6}})
    |(?P<names>`[^`\n]{{1,60}}`|[A-Za-z]{{1,30}}+(?:[_.][A-Za-z_]{{2,30}}|\(\)|\[[a-z0]\w{{0,9}}\]|(?=\([a-z]))
        |[A-Za-z][a-z]{{1,30}}+[A-Z][A-Za-z]{{1,40}})
    |(?P<values>\[[-\d\s,.\[\]]{{0,60}}\]|"[^"\n]{{0,40}}"|'[^'\n]{{0,40}}'(?![a-z])|“[^”\n]{{0,40}}”|[()\[\]{{}}]{{2,20}}
        |-?\d[\d.:/-]{{0,20}})
    |[A-Za-z][A-Za-z0-9']*|[가-힣\s]+""",
    re.VERBOSE | re.ASCII,
)


class Reading:
    def __init__(self, submission: Submission) -> None:
        self.parts = material.split(_normal(submission.prompt))
        self.words: list[str] = tokens(self.parts.prose)
        self.cues = find_cues(self.words)
        self.terms = _terms(self.words)
        """The words that name something, by their keys."""
        self.topics = _topics(self.cues)

        literals: dict[str | None, dict[str, None]] = {"bounds": {}, "counts": {}, "names": {}, "values": {}}
        for found in _LITERAL.finditer(self.parts.prose):
            if found.lastgroup:
                literals[found.lastgroup][found[0].strip("\"'`“”") or found[0]] = None
        self.bounds, self.counts, self.names, self.values = map(list, literals.values())

        problem_terms, self.problem_topics = _subject(submission.problem)
        self.has_problem = bool(problem_terms)
        self.from_problem = self._shared(problem_terms)

        self.has_history = bool(submission.history)
        said: dict[bool, set[str | None]] = {True: set(), False: set()}
        for role, text in submission.history[-_RECENT_MESSAGES:]:
            said[role == "assistant"].update(map(term, tokens(_normal(text))))
        self.from_answers = self._shared(said[True])
        self.from_history = self._shared(said[True] | said[False])

    def said(self, *lists: str) -> list[str]:
        """The distinct words that are on any of these lists."""
        cues = self.cues
        return list({quote: None for name in lists if name in cues for quote in cues[name].values()})

    def _shared(self, keys: frozenset[str] | set[str | None]) -> list[str]:
        return [word for key, word in self.terms.items() if key in keys]


def quoted(words: Iterable[str]) -> str:
    """A few of the words, as evidence."""
    return "'" + "', '".join(islice(dict.fromkeys(words), 3)) + "'"


@lru_cache(maxsize=128)  # Many prompts share one problem.
def _subject(problem: str) -> tuple[frozenset[str], frozenset[str]]:
    words = tokens(_normal(problem))
    return frozenset(_terms(words)), frozenset(_topics(find_cues(words)))


def _normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("’", "'")


def _terms(words: list[str]) -> dict[str, str]:
    return {key: word for word in words if (key := term(word))}


def _topics(cues: dict[str, dict[int, str]]) -> list[str]:
    return [name for name in cues if name.startswith("topic:")]

"""Finds the things in a sentence that are exact: figures, names from code, and sample values."""

import re
from typing import NamedTuple

_UNITS = (
    r"(?i:[mµun]?s|secs?|seconds?|min(?:ute)?s?|hours?|[kmg]i?b|bytes?|fps|[rq]ps"
    r"|lines?|sentences?|words?|char(?:acter)?s?|spaces?|columns?|quer(?:y|ies))\b"
    r"|%|초|분|시간|밀리|메가|기가|바이트|프레임|줄|문장|배(?!열)"
)
_NUMERAL = r"(?i:one|two|three|four|five|ten|twenty|thirty|half an?)"
_NO_COMPLEXITY = r"[?.…]|(?!log|sqrt|rows|size)[a-z]{4,30}\)"  # O(?), O(fast)
# The first branch that matches wins. Every repeat is bounded or taken whole, so the time is linear.
_BRANCHES = {
    # For speed, a run of ordinary words is passed over in one step.
    "plain": [rf"(?:(?:[가-힣]++|(?!{_NUMERAL} )[A-Za-z][a-z]*+)[,.?]?(?: (?!\d)|$))++", " "],
    "ornaments": [
        r"(?<![^\n])(?:[#*]{1,6} ?)?\d{1,2}[.)](?!\d)",  # The numbers of a list
        r"(?i:example|rule|step|case|규칙|예시|예제|단계) ?\d[.:)](?!\d)",  # Rule 1:
        r"\d{1,2}(?:[조대단년]|x\b|\+? years)|[1-9]0{2,3} ?%",  # 3대 원칙, 10x, 100%
        r"</?[a-z_]{2,30} ?/?>",  # <bug_report>
    ],
    "bounds": [
        rf"\b[OΘ]\((?!{_NO_COMPLEXITY})[^()\n]{{1,30}}\)",  # O(N log N)
        rf"{_NUMERAL} (?:{_UNITS})",  # two seconds
        rf"\d[\d,.]{{0,12}} ?(?:{_UNITS})",  # 256MB
    ],
    "counts": [
        r"\d{1,9} ?(?:개|가지|(?:test|case|example|input)s?\b)",  # 5개
        r"(?i:python|java|go|c\+\+|node|react|파이썬|자바) ?\d[\d.]{0,6}",  # Java 17
    ],
    "names": [
        r"`[^`\n]{1,60}`",
        r"[A-Za-z]{1,30}+(?:[_.][A-Za-z_]{2,30}|\(\)|\[[a-z0]\w{0,9}\]|(?=\([a-z]))",  # is_leap, dp[i], f(x)
        r"[A-Za-z][a-z]{1,30}+[A-Z][A-Za-z]{1,40}",  # maxProfit
    ],
    "values": [
        r"\[[-\d\s,.\[\]]{0,60}\]|[()\[\]{}]{2,20}",  # [1,2], (()
        r'"[^"\n]{0,40}"|“[^”\n]{0,40}”',
        r"'[^'\n]{0,40}'(?![a-z])",
        r"(?:[a-z]{1,9}\d{1,9}){2,9}|[A-Z]{1,9}[+*][A-Z][A-Z+*]{0,30}",  # a3b2, A+B
        r"-?\d(?:[.:/-]?\d){0,20}",
    ],
    "words": [r"[A-Za-z][A-Za-z0-9']*", r"[가-힣]+"],
}
_LITERAL = re.compile("|".join(f"(?P<{kind}>{'|'.join(ways)})" for kind, ways in _BRANCHES.items()), re.ASCII)


class Literals(NamedTuple):
    bounds: list[str]
    counts: list[str]
    names: list[str]
    values: list[str]


_KINDS = frozenset(Literals._fields)


def find_literals(prose: str) -> Literals:
    literals = Literals([], [], [], [])
    seen = set()
    for found in _LITERAL.finditer(prose):
        if (kind := found.lastgroup) in _KINDS and (text := found[0].strip("\"'`“”") or found[0]) not in seen:
            seen.add(text)
            getattr(literals, kind).append(text)
    return literals

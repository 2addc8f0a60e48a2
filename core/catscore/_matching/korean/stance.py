"""Whether a keyword is said, denied, or merely mentioned, going by the words around it."""

import re
from functools import cached_property, lru_cache

from catscore._matching.hits import Stance
from catscore._matching.korean import parts, turns
from catscore._matching.korean.endings import ADVERBS, NEGATORS

REACH = 6
"""How many words and marks after a keyword can still turn it."""
REACH_BACK = 4
"""And how many before it."""

# What a word may do to a keyword near it, as bits. The first three act on keywords before them.
NEGATES, QUOTES, ADVISES, LEADS, NEGATES_NEXT = 1, 2, 4, 8, 16
_CUES = [
    (NEGATES, re.compile(turns.NEGATING_WORD)),
    (QUOTES, re.compile(turns.QUOTING_WORD)),
    (ADVISES, re.compile(turns.ADVISING_WORD)),
    (LEADS, re.compile(turns.LEADING_WORD)),
]
_CUE_LETTERS = frozenset("".join(pattern.pattern for _, pattern in _CUES))

IGNORED = frozenset(
    f"{ADVERBS} 난 나는 이젠 오늘 아예 딱히 이미 같은 그런 따위 따위는 따윈 따로 굳이 더이상 이상 절대로"
    " 조금도 추호도 눈곱만큼도 털끝만큼도 요만큼도 도무지 도저히 그다지 당분간 다시는 결코 영원히".split()
) - {"그만"}
"""Words that make no difference to any rule."""

Window = tuple[str, str, bool, int]
"""The words before a keyword; its line, which `parts` describes; whether 안 or 못 stands before or inside
it; and the cues of all these words, which say what rules are worth trying."""

ends_sentence = re.compile(turns.SENTENCE_END).search

LETTERS = _CUE_LETTERS.union(turns.SENTENCE_END, *turns.AFTER_QUOTATION, *IGNORED, *turns.ALL_RULES)
"""To the rules, all words that have none of these are alike."""

_WORD_END = 6
# 안 negates 졸려 and 피곤해, but in 이불 안 햇빛 it means "inside".
_NEGATABLE = re.compile("[VADM]|N(?:[하해한할함했]|거[리려린]|스[럽러]|나|난)")
_PAST_DENIAL = re.compile(rf"\S*?[{parts.PAST}](?!으면)")


class _Rules:
    """Compiled on first use: most single replies have no negation, and need not wait for it."""

    def __init__(self, rules: list[str]) -> None:
        self._rules = rules

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile("|".join(self._rules))

    def end(self, line: str, start: int = 0) -> int:
        """Where a rule that fits from `start` ends, or 0."""
        found = self._pattern.match(line, start)
        return found.end() if found else 0

    def occur_in(self, line: str) -> bool:
        return self._pattern.search(line) is not None


_NEGATION, _REFUSAL, _TAKEN_BACK = _Rules(turns.NEGATION), _Rules(turns.REFUSAL), _Rules(turns.TAKEN_BACK)
_MENTION, _TAG_QUESTION, _ECHO = _Rules(turns.MENTION), _Rules(turns.TAG_QUESTION), _Rules(turns.ECHO)
_QUOTATION, _OF_OTHERS = _Rules(turns.QUOTATION), _Rules(turns.OF_OTHERS)
_RHETORICAL, _ADVICE = _Rules(turns.RHETORICAL), _Rules(turns.ADVICE)


def cues_of(word: str) -> int:
    if _CUE_LETTERS.isdisjoint(word):
        return 0
    cues = NEGATES_NEXT if word in NEGATORS else 0
    for cue, pattern in _CUES:
        if pattern.search(word):
            cues |= cue
    return cues


@lru_cache(maxsize=2000)
def read_ending(ending: str) -> tuple[str, int, bool]:
    """The start of a keyword's line, its cues, and whether 안 before it negates it."""
    return short(ending), cues_of(ending), _NEGATABLE.match(ending) is not None


def in_line(word: str) -> str:
    """How a word stands in the line that the rules read."""
    return "" if word in IGNORED else " " + short(word)


def stance_of(window: Window) -> Stance:
    lead, line, negated, cues = window
    clause = line[: line.find("?") + 1] or (line if line[-1] == "." else line + " ")
    is_exact = clause[0] == "X"
    if cues & LEADS and not is_exact and _RHETORICAL.occur_in(f"{lead}|{clause}"):
        return "said" if negated else "denied"
    if (
        (cues & QUOTES and _QUOTATION.end(clause))
        or (cues & (QUOTES | LEADS) and _OF_OTHERS.occur_in(f"{lead}|{clause}"))
        or (cues & ADVISES and _ADVICE.occur_in(f"{lead}|{clause}"))
    ):
        return "mentioned"
    if is_exact:
        return "said"
    if negated:
        return _after_negator(lead, clause, cues)
    if cues & NEGATES:
        return _after_keyword(clause) or ("denied" if "?" in line and _ECHO.end(line) else "said")
    return "said"


def _after_negator(lead: str, clause: str, cues: int) -> Stance:
    if _TAKEN_BACK.end(clause) or (cues & NEGATES and _NEGATION.end(clause)):
        return "said"
    if clause.startswith("V었"):  # 못 잤어 still wants to sleep; 안 잤어 only disputes what happened.
        return "said" if lead.endswith("못") else "mentioned"
    return "denied"


def _after_keyword(clause: str) -> Stance | None:
    if end := _NEGATION.end(clause):
        if _TAKEN_BACK.end(clause, end):
            return "said"
        # 하품 안 했어 disputes what happened, and turns nothing down.
        return "mentioned" if _PAST_DENIAL.match(clause, end) else "denied"
    if end := _REFUSAL.end(clause):
        return "said" if _NEGATION.end("V" + clause[end:]) else "denied"  # 놀기 싫지 않아
    if end := _MENTION.end(clause):
        return "said" if _TAG_QUESTION.end(clause, end - len("아니")) else "mentioned"
    return None


def short(word: str) -> str:
    """The rules look at a word's two ends, and take time in proportion to a power of its length."""
    return word if len(word) <= 2 * _WORD_END else word[:_WORD_END] + word[-_WORD_END:]

"""Whether a keyword is said, denied, or merely mentioned, going by the words around it."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from catscore._matching.hits import Stance
from catscore._matching.korean import turns
from catscore._matching.korean.endings import ADVERBS, NEGATORS

REACH = 6
"""How many words and marks after a keyword can still turn it."""
REACH_BACK = 4
"""And how many before it."""

TURNING_WORD = re.compile(turns.TURNING_WORD)
"""Only keywords near one of these are looked at twice."""

IGNORED = frozenset(
    f"{ADVERBS} 난 나는 이젠 오늘 아예 딱히 이미 같은 그런 따위 따위는 따윈 따로 굳이 더이상 이상 절대로"
    " 조금도 추호도 눈곱만큼도 털끝만큼도 요만큼도 도무지 도저히 그다지 당분간 다시는 결코 영원히".split()
) - {"그만"}
"""Words that make no difference to any rule."""

_MARKS = (".", "?")
# 안 negates 졸려 and 피곤해, but in 이불 안 햇빛 it means "inside".
_NEGATABLE = re.compile("[VADM]|N(?:[하해한할함했]|거[리려린]|스[럽러]|나|난)")
_PAST_DENIAL = re.compile(rf"\S*?[{turns.PAST}](?!으면)")


class _Rules(NamedTuple):
    negation: re.Pattern[str]
    refusal: re.Pattern[str]
    taken_back: re.Pattern[str]
    mention: re.Pattern[str]
    quotation: re.Pattern[str]
    rhetorical: re.Pattern[str]
    of_others: re.Pattern[str]
    echo: re.Pattern[str]


@cache
def _rules() -> _Rules:
    """Most single replies have no negation, and need not wait for these to compile."""
    groups = (turns.NEGATION, turns.REFUSAL, turns.TAKEN_BACK, turns.MENTION, turns.QUOTATION)
    groups_around = (turns.RHETORICAL, turns.OF_OTHERS, [turns.ECHO])
    return _Rules(*(re.compile("|".join(group)) for group in (*groups, *groups_around)))


@lru_cache(maxsize=20_000)
def stance_of(before: tuple[str, ...], ending: str, after: tuple[str, ...], negated: bool) -> Stance:
    """`before` and `after` are the words around the keyword, with `.` or `?` for each mark.

    `ending` is the kind of its last form and the rest of that word. `negated` is whether 안 or 못 is inside it.
    """
    lead: list[str] = []
    for word in before:
        lead = [] if word in _MARKS else [*lead, word]
    negated = negated or bool(lead and lead[-1] in NEGATORS and _NEGATABLE.match(ending))
    line, clause = ending, ""
    for word in after:
        if word in _MARKS:
            line += word
            clause = clause or line
        elif word not in IGNORED:
            line += " " + word
    return _stance(" ".join(lead), clause or line + " ", line, negated)


def _stance(lead: str, clause: str, line: str, negated: bool) -> Stance:
    rules = _rules()
    around = f"{lead}|{clause}"
    if clause[0] != "X" and rules.rhetorical.search(around):
        return "said" if negated else "denied"
    if rules.quotation.match(clause) or rules.of_others.search(around):
        return "mentioned"
    if clause[0] == "X":
        return "said"
    if negated:
        return "said" if rules.taken_back.match(clause) or rules.negation.match(clause) else "denied"
    if found := rules.negation.match(clause):
        if rules.taken_back.match(clause, found.end()):
            return "said"
        # 하품 안 했어 disputes what happened, and turns nothing down.
        return "mentioned" if _PAST_DENIAL.match(clause, found.end()) else "denied"
    if found := rules.refusal.match(clause):
        return "said" if rules.negation.match("V" + clause[found.end() :]) else "denied"
    if found := rules.mention.match(clause):
        return "said" if _is_tag_question(clause[found.end() - 2 :]) else "mentioned"
    return "denied" if rules.echo.match(line) else "said"


def _is_tag_question(rest: str) -> bool:
    """밥 시간 아니냥? asks for agreement."""
    return re.match(r"아(?:니[냐냥겠]|닌가|닐까|(?:니[야니]|냐)\?)", rest) is not None

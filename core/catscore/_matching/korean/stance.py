"""Whether a keyword is said, denied, or merely mentioned, going by the rest of its clause.

The patterns read a line such as `V고 싶지 않다냥.`: the kind of the keyword's last form (see `Tail.kind`),
the rest of that word, the words after it, and `.` or `?` where the clause ends.
"""

import re
from functools import cache

from catscore._matching.hits import Stance
from catscore._matching.korean.endings import ADVERBS, either

REACH = 5
"""How many words after a keyword can still turn it."""

TURNING_WORD = re.compile(
    either(
        """
        ^[안못]$ ^안[하해한할했돼되된줘주먹자잘와오놀] 못[하해한할했] 않 없 싫 아[니냐닌님닙] 커녕
        ^마(?:[라요냥옹세십시셈]|$) ^말[고라아자랬] 지[마말]
        ^됐 ^별로 ^금지 ^사절 ^사양 ^질색 ^귀찮 ^글렀 ^치워 ^그만 ^누가$ ^뭐가$ ^무슨$ ^개뿔
        ^이름 라는$ [라다][며던]데?냥?$ 다더[라니] [신는한]대[냥옹]?$ 이래[냥옹]?$ [라다]는데$
        """
    )
)
"""Only keywords near one of these are looked at twice."""

IGNORED = frozenset(f"{ADVERBS} 난 나는 이젠 오늘 아예 딱히 이미 같은 따위 따위는 따윈".split()) - {"그만"}
"""Words that are left out of the line."""

_PARTICLE = "(?:[은는이가을를도]|이?나|따위[는도]?|조차|이고|이든)?"
_NOUN = f"N질?{_PARTICLE}(?: \\S+도)?"
# What can carry the negation in the keyword's place: 놀고 [싶]지 않아, 밥 [먹]기 싫어.
_CARRIER = either("싶 주 줄 줘 있 보 볼 하 해 할 한 되 받 다[니닐] 드[리릴] 나 날 난 오 올")
_CARRIED = (
    rf"(?:(?:A|[NVD]\S*[고해어]|{_NOUN}) ?{_CARRIER}|{_NOUN} (?!깨우|방해|잊|뺏|치우|굶|참|기다))"
    rf"(?:\S*[고어아해] ?{_CARRIER})?"
)
_PREDICATE = rf"(?:{_CARRIED}|[NVAD])\S*?"
_LIGHT_NOUN = either("거 건 게 것 생각 마음 맘 기분 기운 힘 필요 일 관심 흥미 의욕 기력 수 리 따위 같은")
_THING = rf"(?:(?:D|{_PREDICATE}[는을할줄볼한]|{_NOUN})(?: ?{_LIGHT_NOUN}{_PARTICLE}){{1,2}})"
_UNWANTED = either("싫 별로 됐 사절 사양 금지 질색 귀찮 그만")

_DENIAL = "|".join(
    [
        rf"{_PREDICATE}(?:지[도는가를]?|진|질)(?:(?<=도)(?: \S+){{1,2}}지도)? ?(?:않|못|말|마)",
        rf"{_PREDICATE}(?:기[도는가]?|긴) ?(?:싫|귀찮|글렀|별로)",
        r"[NVAD]\S*?(?: \S+?)??(?:[은는] ?커녕|(?:기는|긴) (?:누가|뭐가|무슨|개뿔))",
        rf"{_NOUN} (?:무슨|개뿔)",
        rf"{_THING} ?(?:없|{_UNWANTED}|안 ?(?!주|줘))",
        rf"{_NOUN} ?(?:{_UNWANTED}|(?:\S+ )?치워|[안못](?: |(?=[하해한먹와오자잘]))(?!주|줘|줬|줄|챙|차[려리]|참))",
        rf"(?:A|[NVD]\S*고) [안못] ?{_CARRIER}",
        rf"{_PREDICATE}면 (?:안 ?[돼되된]|싫)",
    ]
)
_MENTION = "|".join(
    [
        rf"(?:{_THING}|{_NOUN}(?: \S+)??|{_PREDICATE}(?:서|려고|라고|다는)(?: \S+)? (?:거|건|게|것[은이도]))"
        r" ?아[니냐닌님닙](?!면|었으면)",
        rf"{_PREDICATE}(?: \S*[한은])? ?적[은이도]? 없",
        rf"{_NOUN} 말고",
        r"N이?라는 (?:말|이름|단어|뜻)",
        r"[NVAD]\S*?(?: \S+){0,3}?(?:[라다]며|다던데|다더[라니]|[신는한]대|이래|[라다]는데)[냥옹]?[ .?]",
    ]
)
# After a negation, these take it back: 안 졸린 건 아니야, 안 놀아 주면, 안 놀래?, 밥 못 먹었어.
_TAKEN_BACK = "|".join(
    [
        r"\S*(?: \S+)? (?:거|건|게|것[은도])(?: 또)? 아[니냐닌닙]",
        r"\S* (?:수|리)[는가]? (?:없|있[냐겠나])",
        r"\S*(?: ?[주하])?(?:으?면|고는|곤)[ .]",
        r"\S*(?: \S+){0,2}\?",
        r"\S*?(?:먹었|잤|놀았|줬|쉬었)",
    ]
)


@cache
def _compiled() -> tuple[re.Pattern[str], ...]:
    """Most single replies have no negation, and need not wait for these."""
    return tuple(map(re.compile, (_MENTION, _DENIAL, _TAKEN_BACK)))


def stance(clause: str, negated: bool) -> Stance:
    """`negated` is whether 안 or 못 stands before the keyword or inside it."""
    if clause[0] == "X":
        return "said"
    mention, denial, taken_back = _compiled()
    if negated:
        return "said" if taken_back.match(clause) or denial.match(clause) else "denied"
    if denied := denial.match(clause):
        return "said" if taken_back.match(clause, denied.end()) else "denied"
    return "mentioned" if mention.match(clause) else "said"

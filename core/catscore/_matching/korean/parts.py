"""The parts that the rules in `turns` are made of, as regular expressions.

They read a line such as `V고 싶지 않다냥.`: the kind of the keyword's last form (see `Tail.kind`), the rest
of that word, the words after it, and `.` or `?` where the clause ends.
"""

from catscore._matching.korean import hangul
from catscore._matching.korean.endings import either

END = "(?:요|[냥옹]){0,2}"
PARTICLE = (
    either("[은는이가을를도두] 이?나 따위[는도]? 따윈 조차 이고 이든 엔 에[는도]? 이?(?:라[면곤도]|란)") + "?"
)
# 았, 했, 렸 and the other syllables of the past tense.
PAST = "".join(
    hangul.join(lead, vowel, "ㅆ") for lead in "ㄱㄴㄷㄹㅂㅅㅇㅈㅊㅋㅌㅍㅎ" for vowel in "ㅏㅐㅓㅕㅘㅙㅝ"
)
# A word that neither ends its clause nor links it to another.
WORD = r"[^ .?]++(?<![고서면데만며까니냥옹다야라줘자요지게래])"

# What can carry the negation in the keyword's place: 놀고 [싶]지 않아, 만져 [주]지 마.
AUXILIARY = either("[싶주줄줘달있보볼하해할한되돼받나날난오올] 지(?=고) 다[니닐] 드[리릴]")
# To negate one of these is to ask for the thing: 잠 깨우지 마, 쓰담 멈추지 마.
SPOILING = either(
    "[잊뺏빼굶참늦끊막] 깨[우워] 방해 치우 기다 멈[추춰] 그만 숨[기겨] 미[루뤄] 아끼 떠나 떨어 말[리려]"
    " 나쁘 싫 까먹 놓[치쳐] 걱정 마다[하할] 거절할 가만[두둘둬]"
)
# Or to guard it: 내 밥에 손대지 마.
GUARDING = (
    either(r"건[드들] 손\s?대 만지 다가 따라 넘보 끼어 얼씬 가져가 훔[치쳐] 탐내")
    + r"\S*(?: 하지도?)? ?[마말]"
)
# Or to complain that it is missing: 밥 안 줘.
PROVIDING = either(
    "[주줘줬줄준챙남왔따사] 차[려리렸] 채[워우웠] 나왔 나온(?=\\s?[거게것건]) 보[여이인] 꺼내 흔들 던[져지]"
)
# 놀 [기분]이 아니야, 밥 [생각] 없어.
WILL = either(
    "생각 마음 맘 기분 기운 힘 필요 일 관심 흥미 의욕 기력 체력 이유 때 시간 상태 여유 계획 틈 까닭 기억 기미"
)
FACT = either("거 건 게 것[은이도] [뜻말][은이]?")
QUOTING = either("[라다자][고구는] [란단잔]")

NOT = "(?:[안못](?: |(?=[하해한할함했먹와오자잘잔돼되된땡당]|내[키켜놔놓]))|아니 (?=[하되된]))"
DO_NOT = either("않 못 말 마 아니[하한할했]")
IS_NOT = "아[니냐닌님닙녀닐닝](?!면|었으면)"
UNWANTED = either(
    r"싫(?![지진]|어하는\s\S+\s(?:있|없|어디))"  # 츄르 싫어하는 고양이도 있냐
    r" 시[러름시] 별로 사[절양] 금지 질[색렸려린] 귀찮 지[겨겹] 노잼 재미없 불편 꼴도"
    r" (?:^|(?<=[은는도거건]\s))됐 그만(?![이큼한]) 패스 생략 거[부절를른] 포기 취소 무리 글렀 졸업"
    r" 관[둬둘두뒀] 끊었 접었 휴[업무] 필요없 관심없 치워 치우[라거시] (?:^|(?<=[은는]\s))(?:쉰다|쉴[래게])"
    r" (?:^|(?<=시간\s))낭비"
)
HEARSAY = either(
    f"[{PAST}있없겠한는된간온난준린진친신싫좋많같않프하]대 이래 [라다](?:며|면서|던데|는군|더[라니군])"
)
SOMEBODY = either(
    "집사 형아? 누나 언니 오빠 엄마 아빠 할머니 할아버지 삼촌 이모 친구 동생 아저씨 아줌마 강아지"
    " [옆윗앞]집 아랫집 사람들?"
)

# The keyword as a noun, alone or in a row: 밥은, 츄르도 간식도, 골골 소리는.
NOUN = rf"N[질송]?{PARTICLE}(?: \S+도| 뭐[고든]| (?:소리|구경|얘기|타령)[은는도]?)?"
# As a verb, up to its ending: 졸리[지], 놀아 주[지], 밥 먹고 싶[지].
VERB = (
    rf"(?:(?:(?:A|[NVD]\S*[고해어러]) ?{AUXILIARY}|{NOUN}(?:{AUXILIARY}| (?!{SPOILING}|{GUARDING})))"
    rf"(?:\S*[고어아해러] ?{AUXILIARY})?|[NVAD])\S*?"
)
# Before another noun: 졸린, 만져 주는.
MODIFIER = rf"(?:D|{VERB}(?<=[는은을던할줄볼한갈올준본닐릴칠낼들길울켤낸친린인]))"
BEFORE_NOUN = rf"(?:{MODIFIER}|{NOUN})"
# Made into a noun: 만지는 건, 놀 생각이.
LIGHT_NOUN = rf"(?: ?(?:[거건게것걸수리]|따위|{WILL}){PARTICLE})"
THING = rf"{BEFORE_NOUN}{LIGHT_NOUN}{{1,2}}"
NOUN_OR_THING = rf"(?:{THING}|{NOUN})"


def after(head: str, *rests: str) -> str:
    """`head` and then any of `rests`. The heads are long, so each is written and compiled only once."""
    return f"{head}(?:{'|'.join(rests)})"

"""The constructions that negate or quote a keyword, as regular expressions.

They read a line such as `V고 싶지 않다냥.`: the kind of the keyword's last form (see `Tail.kind`), the rest of
that word, the words after it, and `.` or `?` where the clause ends. A line holds only a few words.
"""

from catscore._matching.korean import hangul
from catscore._matching.korean.endings import either

PAST = "".join(
    hangul.join(lead, vowel, "ㅆ") for lead in "ㄱㄴㄷㄹㅂㅅㅇㅈㅊㅋㅌㅍㅎ" for vowel in "ㅏㅐㅓㅕㅘㅙㅝ"
)
"""The syllables that mark the past tense: 았, 했, 렸."""

_END = "(?:요|[냥옹]){0,2}"
_PARTICLE = "(?:[은는이가을를도두]|이?나|따위[는도]?|따윈|조차|이고|이든|엔|에[는도]?|이?라면|이?라곤|이?라고는|이?란)?"
# A word that neither ends its clause nor links it to another.
_WORD = r"[^ .?]+(?<![고서면데만며까니냥옹다야라줘자요지게래])"
# Nouns may come in a row: 츄르도 간식도, 밥이고 뭐고, 골골 소리.
_NOUN = rf"N(?:질|송)?{_PARTICLE}(?: \S+도| 뭐[고든]| 소리[는도]?| 구경[은도]?)?"
_ANY_FORM = r"[NVAD]\S*?"

# What can carry the negation in the keyword's place: 놀고 [싶]지 않아, 밥 [먹]기 싫어.
_AUXILIARY = either(
    "싶 주 줄 줘 달 지고 있 보 볼 하 해 할 한 되 돼 받 다[니닐] 드[리릴] 나 날 난 오 올 가 갈 간"
)
# To negate one of these is to ask for the thing: 잠 깨우지 마, 쓰담 멈추지 마.
_SPOILING = either(
    "깨[우워] 방해 잊 뺏 빼 치우 굶 참 기다 멈[추춰] 그만 숨[기겨] 미[루뤄] 늦 아끼 끊 떠나 떨어 말[리려] 막 까먹 놓[치쳐]"
)
# Or to complain that it is missing: 밥 안 줘.
_PROVIDING = either(
    "주 줘 줬 줄 준 챙 차[려리렸] 채[워우웠] 나[와오왔] 보[여이인] 남 꺼내 흔들 던[져지] 왔 따 사"
)
_CARRIED = (
    rf"(?:(?:A|[NVD]\S*[고해어러]|{_NOUN}) ?{_AUXILIARY}|{_NOUN} (?!{_SPOILING}))"
    rf"(?:\S*[고어아해러] ?{_AUXILIARY})?"
)
_PREDICATE = rf"(?:{_CARRIED}|[NVAD])\S*?"

_WILL = either(
    "생각 마음 맘 기분 기운 힘 필요 일 관심 흥미 의욕 기력 체력 이유 때 시간 상태 여유 계획 틈 까닭 기억"
)
_LIGHT_NOUN = either(f"거 건 게 것 걸 수 리 따위 {_WILL}")
_MODIFIER = rf"(?:D|{_PREDICATE}(?<=[는은을던할줄볼한갈올준본닐릴칠낼들길울켤낸친린]))"
_BEFORE_NOUN = rf"(?:{_MODIFIER}|{_NOUN})"
_THING = rf"{_BEFORE_NOUN}(?: ?{_LIGHT_NOUN}{_PARTICLE}){{1,2}}"

_UNWANTED = either(
    "싫(?![지진]) 시[러름] 별로 (?<![^은는도거건]\\s)됐 졸업 사절 사양 금지 질색 귀찮 그만(?![이큼한]) 패스 생략 노잼 질[렸려린] 지[겨겹] 시시 거[부절]"
    " 포기 취소 무리 글렀 관[둬둘두뒀] 끊었 접었 휴[업무] 불편 재미없 필요없 관심없 노노 꼴도 치워 치우[라거시] 넣어.둬 거를 거른"
)
_NOT = "(?:[안못](?: |(?=[하해한할함했먹와오자잘잔돼되된땡당내]))|아니 (?=[하되된]))"
_DO_NOT = "(?:않|못|말|마|아니[하한할했])"
_IS_NOT = "아[니냐닌님닙녀닐닝](?!면|었으면)"
_FACT = "(?:거|건|게|것[은이도]|[뜻말][은이]?)"
_QUOTING = "(?:[라다자][고구]|[라다자]는|[란단잔])"

NEGATION = [
    # 놀고 싶지 않아, 쓰다듬지 마, 먹지도 자지도 않아
    rf"{_PREDICATE}(?:지[도는가를]?|진|질)(?:(?<=도)(?: \S+){{1,2}}지도)? ?{_DO_NOT}",
    # 쓰다듬는 건 원치 않아, 놀이는 내키지 않아
    rf"(?:{_THING}|{_NOUN})(?: 마음[이은도])? (?:원치|(?:원하|내키|달갑|반갑|동하|당기|땡기|좋)[지질진]는?) ?{_DO_NOT}",
    # 배고픈 것 같지 않아, 바람 쐬러 안 가
    rf"{_THING} 같(?:지[도는가]?|진) ?않",
    rf"{_NOUN} (?:\S+러|\S+고 싶지[도는가]?|\S+고 싶진) (?:{_NOT}|않)",
    # 밥 생각 없어, 놀 기분 아니야, 만질 생각도 마
    rf"{_THING} ?(?:없|{_NOT}(?!{_PROVIDING}))",
    rf"{_BEFORE_NOUN} ?{_WILL}{_PARTICLE} ?(?:{_IS_NOT}|(?:하지 ?)?[마말])",
    # 잠이 안 와, 우다다는 오늘 없어, 츄르는 입에도 안 대
    rf"{_NOUN} ?{_NOT}(?!{_PROVIDING}|{_SPOILING})",
    rf"N(?:[은는]|도|따위.?|따윈)(?: {_WORD}){{1,2}} {_NOT}(?!{_PROVIDING}|{_SPOILING})",
    rf"N(?:[은는]|따위.?|따윈|이?라곤|이?라고는)(?: {_WORD})? 없",
    # 츄르는 안 줘도 돼
    rf"{_NOUN} 안 ?(?=(?:줘|주셔)도)",
    # 놀아 안 줄 거야, 만지면 안 돼, 가만히는 못 있어
    rf"(?:A|[NVD]\S*[고러게]) [안못] ?{_AUXILIARY}",
    rf"{_PREDICATE}(?:면|서는|선) (?:(?:안|아니) ?[돼되된됨대]|싫|곤란)",
]
"""Negations after a keyword. What follows one may still take it back."""

REFUSAL = [
    # 놀기 싫어, 간식은 됐어, 안기는 거 질색이야, 장난감 저리 치워
    rf"{_PREDICATE}(?:기[도는가]?|긴)(?: \S+기도)? ?{_UNWANTED}",
    rf"(?:{_THING}|{_NOUN}) ?(?:(?:저리 |도로 )?{_UNWANTED}|도로 (?:넣|가져))",
    # 안기는 것도 만지는 것도 사절이야
    rf"{_THING}(?<=도)(?: \S+)? \S+도 (?:{_UNWANTED}|필요 없)",
    rf"N[은는도](?: {_WORD})? \S+(?:기[도는가]?|긴) ?싫",
    # 피곤하기는커녕, 졸리긴 누가, 밥은 무슨, 사냥이고 뭐고
    rf"{_ANY_FORM}(?: \S+?)??(?:[은는] ?커녕|(?:기는|긴) (?:누가|뭐가|뭘|무슨|개뿔|어딜|왜))",
    rf"N[은는] (?:무슨(?! 맛)|개뿔|얼어)|V(?:기는|긴){_END}\.|N(?:이?고)? ?(?:뭐|나발이)고",
    # 흔들어 봤자야, 고객님 같은 소리 하네, 안기고 싶지도, …
    rf"{_ANY_FORM}(?: \S+)? ?봤자|N 소리 하[네고]|{_PREDICATE}고 싶지도\.",
    # 짜증 날 게 뭐 있어
    rf"{_THING} (?:뭐가?|어디) 있",
    # 짜증이라니 당치 않아
    rf"{_ANY_FORM}[라다]니 (?:당치|무슨|천만|말도|웃기|내키)",
    # 졸릴 리가, 뛰겠냐, 안길 것 같냐, 놀아 줄 줄 알았냐
    rf"{_BEFORE_NOUN} ?(?:리가|{_WILL}[이가] 있[겠냐나]|[것거] 같[냐니]|줄[도을] 모르|줄 [알아]\S*(?:[냐니]|\?))",
    rf"{_PREDICATE}겠냐",
]
"""Ways to turn a keyword down with no 안 or 않."""

TAKEN_BACK = [
    # 안 졸린 건 아니야, 안 먹을 수가 없어
    rf"\S*(?: \S+)? ?(?:거|건|게|것[은도])(?: 또)? {_IS_NOT}",
    r"\S* ?(?:수|리)[는가]?(?: 없| 있[냐겠나]|\.)",
    # 안 놀아 주면, 안 자고는 못 배겨
    r"\S*(?: ?[주하])?(?:(?:으?면|고는|곤)[ .]|고 (?:못 )?배[기겨길])",
    # 안 놀래?, 졸리지 않냐; but 안 졸리거든? is no question
    rf"\S*(?: \S+){{0,2}}(?<![든데고구까거걸다])(?<![든데다고][냥옹요]|잖아)\?",
    rf"(?:\S*(?<![다야아어])냐|(?:겠)?니){_END}\.",
    # 못 먹었어, 안 놀아 줘서: complaints of going without
    r"\S*?(?:먹었|잤|놀았|줬|쉬었|먹어서|자서|놀아서)|A ?(?:줘서|줬|주[네니냐냥잖고는])|[AV](?:서|잖|더니)",
]
"""What follows a negation and undoes it."""

MENTION = [
    # 장난감이 아니라, 졸려서 그런 게 아니라, 할퀸 건 내가 아니야
    rf"(?:{_THING}|{_NOUN})(?: {_WORD}){{0,2}}? ?{_IS_NOT}",
    rf"{_PREDICATE}(?:서|려고|{_QUOTING})(?: \S+)? ?{_FACT}(?: \S+)? {_IS_NOT}",
    # 뛰어서가 아니야, 골골은 내가 낸 게 아니야, 할퀸 범인은 내가 아니야
    rf"{_PREDICATE}서[가는] {_IS_NOT}",
    rf"{_THING}(?: \S+){{1,2}} (?:나|내가) {_IS_NOT}",
    rf"{_NOUN} 내가 \S+ {_FACT} {_IS_NOT}",
    rf"{_MODIFIER} \S+[은는] (?:나|내가) {_IS_NOT}",
    # 상담하는 고양이가 아니야
    rf"{_MODIFIER} \S+[이가] {_IS_NOT}",
    # 이상한 짓 안 했어
    rf"{_MODIFIER} \S+ 안 ?했",
    # 핥은 적 없어, 자는 척, 밥 말고
    rf"{_PREDICATE}(?: \S+){{0,2}}? ?(?:적|본 일)[은이도]? ?없|{_MODIFIER} ?척",
    rf"{_NOUN} ?(?:말고|대신|빼고)",
    # 그만하라고 안 했어, 분석 그런 거 몰라
    rf"{_PREDICATE}{_QUOTING}[는도]?(?: 말[은도]?| 소리[는도]?)? (?:안 ?[했함한]|(?:말)?하지[는도]? 않)",
    rf"(?:{_THING}|{_NOUN}) (?:몰라|모[른르름]|뭔[데지]|뭐[야냐냥]\?)",
]
"""Ways to set a keyword aside without turning it down."""

HEARSAY_ENDING = (
    rf"(?:[{PAST}있없겠한는된간온난준린진친신싫좋많같않프하]대|이래|[라다](?:며|면서|던데|는데|는군|더[라니군]))"
    rf"{_END}"
)
QUOTATION = [
    # 밥이라는 말, 점프라고 적혀 있어
    r"\S*(?:[라란]는?|다는) (?:건|게|것|뉴스|소문|기사|말|낱말|표현|이름|단어|뜻|글자|노래|제목|영화|책|별명|드라마|사람)(?!이[야다])",
    rf"\S*?(?: {_WORD}){{0,2}}?(?: \S*?)?[라다]고(?: \S+에서?)? (?:[적써쓰]|그[랬러]|불[러리린]|부[르른]|하[던더네오]|해요|한다|들었)",
    # 감기로 골골하신대, 오늘만 세일이래
    rf"\S*?(?: {_WORD}){{0,3}}?(?: \S*?)?{HEARSAY_ENDING}[.?]",
]
"""Somebody else's words, which may hold even a keyword that is never negated."""

# These read the words before the keyword, then `|`, then the line.
_SOMEBODY = either(
    "집사 형아? 누나 언니 오빠 엄마 아빠 할머니 할아버지 삼촌 이모 친구 동생 아저씨 아줌마 강아지 [옆윗앞]집 아랫집 사람들?"
)
RHETORICAL = [
    # 졸리긴 누가 졸려, 밥은 무슨 밥
    r"(?:(?:긴|기는) (?:누가|뭐가|뭘|왜|어딜)|[은는] 무슨)\|",
    # 누가 졸리대?, 내가 왜 도망가냐, 내가 언제 할퀴었어?
    rf"(?:누가|뭐가)(?: \S+)?\|\S*(?: \S+)?(?:[대래]|[댔랬]\S+|다고(?: 그\S+| 했\S+)?){_END}[.?]",
    r"내가 (?:왜|언제)(?! 이렇게)(?: \S+)?\|",
]
OF_OTHERS = [
    # 이름이 밥이야
    r"(?:이름|별명|제목|상호)[이은]?(?: \S+)?\|",
    # 형은 잘 먹더라, 할머니가 피곤하신가 봐
    rf"{_SOMEBODY}[은는이가도]?(?: \S+){{0,3}}\|\S*?(?: {_WORD}){{0,2}}?(?: \S*?)?(?:더[라군]|던데|신[가다]|셨)",
]

ECHO = rf"\S*\? (?:\S+ ){{0,2}}?(?:{_NOT}(?!{_PROVIDING})|{_UNWANTED}|없|몰라|아니|그딴|웃기|천만에|설마)"
"""A keyword that is asked back and then waved away: 츄르? 안 당겨."""

TURNING_WORD = either(
    rf"""
    ^[안못]$ ^안[하해한할함했돼되된줘주먹자잘와오놀땡] 못[하해한할했] 않 없 아[니냐닌님닙녀닐] 커녕 {_UNWANTED}
    ^마(?:[라요냥옹세십시셈아]|$) 말[고라아자랬] ^말[거게렴길도래란지] 지[마말] ^대신 ^빼고 척 ^몰라 ^모[른르름] ^뭔[데지] ^뭐[고든]?$ ^도로$ 봤자 싶지도$ ^하[네고]$ ^어디$
    ^(?:누가|뭐가|뭘|왜|언제|무슨|어딜|리가|그딴|설마|천만에)$ ^개뿔 ^나발 ^웃기 (?:겠|같|알았)[냐니] 있겠 [라다]니$ 곤란 (?:기는|긴){_END}$
    ^(?:이름|별명|제목|상호) [라다]는$ 란$ [라다]고$ {HEARSAY_ENDING}$ 더[라군] 던데 신[가다] 셨
    """
)
"""Every rule above needs one of these near the keyword."""

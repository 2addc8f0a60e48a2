"""The constructions that negate or quote a keyword. `parts` says what the expressions read."""

from catscore._matching.korean import parts as p
from catscore._matching.korean.endings import either
from catscore._matching.korean.parts import after

_WITHHELD = f"{p.NOT}(?!{p.PROVIDING}|{p.SPOILING})"
_TOPIC = "N(?:[은는]|따위.?|따윈|이?라곤)"
_PUT_OFF = "넣어 ?[둬두]|내일|나중에|다음에"
_WANTING = "(?:원치|(?:원하|바라|내키|달갑|반갑|동하|당기|땡기|좋)[지질진][는도]?)"

NEGATION = [
    after(
        p.VERB,
        rf"(?:지[도는가를]?|진|질) ?{p.DO_NOT}",  # 놀고 싶지 않아, 쓰다듬지 마
        r"지도(?: \S+){1,2}지도 ?않",  # 먹지도 자지도 않아
        r"(?:면|서는|선) (?:(?:안|아니) ?[돼되된됨대]|싫|곤란)",  # 만지면 안 돼
    ),
    after(
        p.BEFORE_NOUN,
        rf"{p.LIGHT_NOUN}{{1,2}} ?(?:없|{p.NOT}(?!{p.PROVIDING}))",  # 밥 생각 없어
        rf" ?{p.WILL}도(?: \S+)? {p.WILL}도 없",  # 놀 마음도 뛸 힘도 없어
        rf"{p.LIGHT_NOUN} 같(?:지[도는가]?|진) ?않",  # 배고픈 것 같지 않아
        rf"{p.LIGHT_NOUN}? {_WANTING} ?{p.DO_NOT}",  # 쓰다듬는 건 원치 않아
        rf" ?{p.WILL}{p.PARTICLE} ?(?:{p.IS_NOT}|(?:하지 ?)?[마말])",  # 놀 기분 아니야, 만질 생각도 마
    ),
    after(
        p.NOUN,
        rf"(?: 한 ?번도?| 하나)? ?{_WITHHELD}",  # 잠이 안 와, 하품 한 번 안 나와
        r" 안 ?(?:(?:챙겨|차려|꺼내|따) ?)?(?=(?:줘|주셔)도)",  # 츄르는 안 줘도 돼
        rf" \S+러 {p.NOT}",  # 바람 쐬러 안 가
    ),
    rf"(?:{_TOPIC}|N도)(?! 거짓말)(?: {p.WORD}){{1,2}} {_WITHHELD}",  # 츄르는 입에도 안 대
    rf"{_TOPIC}(?: {p.WORD})? 없",  # 우다다는 오늘 없어
    rf"(?:A|[NVD]\S*[고러게]) [안못] ?{p.AUXILIARY}",  # 놀아 안 줄 거야
]
"""Negations after a keyword. What follows one may still take it back."""

REFUSAL = [
    after(
        p.VERB,
        rf"(?:기[도는가]?|긴)(?: \S+기도)? ?{p.UNWANTED}",  # 놀기 싫어
        r"(?:[은는] ?커녕|(?:기는|긴) (?:누가|뭐가|뭘|무슨|개뿔|어딜|왜))",  # 피곤하기는커녕, 졸리긴 누가
        r"[라다]니 (?:당치|어림|가당|턱도|무슨|천만|말도|웃기|내키)",  # 짜증이라니 당치 않아
        rf"{p.QUOTING} (?:말|소리|얘기).? (?:\S+지도? ?)?[마말]",  # 놀자는 말은 하지 마
        r"(?<!주)겠냐| ?봤자|고 싶지도\.",  # 뛰겠냐, 흔들어 봤자
        r"(?<=[A줘해])도 (?:기분.? )?(?:안 좋|안 반갑|싫|별로|소용 ?없|나[빠쁘])",  # 쓰다듬어 줘도 안 좋아
        r"(?:(?<=달)(?:라고|란)|길 바[란랐]\S*)(?: 한| 말.?)? (?:안 ?[했할해한]|적.? 없)",  # 달라고 안 했어
    ),
    after(
        p.NOUN_OR_THING,
        rf" ?(?:저리 |도로 )?{p.UNWANTED}",  # 간식은 됐어, 안기는 거 질색이야
        rf"(?<=도)(?: \S+)? \S+도 (?:{p.UNWANTED}|필요 없)",  # 안기는 것도 만지는 것도 사절이야
        r" 도로 (?![주줘내달])",  # 낚싯대 도로 넣어
        rf"(?<=[은는건]) (?:{_PUT_OFF})| 접어",  # 캔은 넣어 둬, 밥은 내일 줘
        # 츄르를 내밀어도 안 당겨
        r"(?: \S+){0,2} \S*[대줘어와해봐]도 (?:안 ?(?:[당땡끌먹놀]|내키)|소용 ?없|질[린려]|지[겨겹])",
        r"(?:(?<=생각[이도은])|(?<=마음[이도은])) (?:사라|달아)",  # 먹고 싶은 마음이 사라졌어
        r"(?<=[게이가]) (?:뭐가?|어디) 있|(?<=[이가]) 있[겠냐]|(?<=리가)",  # 화날 게 뭐 있어, 졸릴 리가
        r"(?<=[것거]) 같[냐니]",  # 안길 것 같냐
    ),
    r"[DN]\S*? ?줄(?:[도을] 모르| 모르겠| [알아]\S*[냐니?])",  # 배고픈 줄 모르겠어, 안길 줄 알았냐
    rf"N[은는도](?: {p.WORD})? \S+(?:기[도는가]?|긴) ?싫",  # 사료는 꼴도 보기 싫어
    r"N[은는] (?:무슨(?! 맛)|개뿔|얼어)",  # 밥은 무슨
    r"N이?고(?: \S+고)? (?:다 )?(?:됐|싫|귀찮|치워|필요 없)",  # 밥이고 츄르고 됐어
    r"N(?:이?고)? ?(?:뭐|나발이)고|N 소리 하[네고]",  # 사냥이고 뭐고, 상담 같은 소리 하네
    rf"V(?:기는|긴){p.END}\.",  # 졸리기는!
]
"""Ways to turn a keyword down with no 안 or 않."""

TAKEN_BACK = [
    rf"\S*(?: \S+)? ?(?:거|건|게|것[은도]) {p.IS_NOT}",  # 안 졸린 건 아니야
    r"\S* ?[수리][는가]?(?: 없| 있[냐겠나]|\.)",  # 안 먹을 수가 없어
    r"\S*(?: ?[주하])?(?:면|고는|곤)[ .](?!좋겠)",  # 안 놀아 주면
    r"\S*고 (?:못 )?배[기겨길]",  # 안 뛰고 배기냐
    # 안 놀래? asks, but 안 졸리거든? and 안 졸린데 왜 재워? do not.
    r"(?!\S*[^는 ]데 )\S*(?: \S+){0,2}(?<![든데고구까거걸다])(?<![든데다고][냥옹요]|잖아)\?",
    rf"(?:\S*(?<![다야아어])냐|겠?니){p.END}\.",  # 졸리지 않냐
    # Complaints of going without.
    r"\S*?(?:먹었|잤|놀았|줬|쉬었|먹어서|자서|놀아서)",  # 밥 못 먹었어
    r"\S*고 (?:뭐|뭘) ?[하해했](?!냐고)",  # 밥을 채우지 않고 뭘 하느냐
    r"A ?(?:줘서|줬|주[네니냐냥잖고는])|[AV]었?(?:서|잖|더니)",  # 안 놀아 줘서, 못 자잖아
]
"""What follows a negation and undoes it."""

MENTION = [
    after(
        p.NOUN_OR_THING,
        rf"(?: {p.WORD}){{0,2}}? ?{p.IS_NOT}",  # 장난감이 아니라
        rf"(?<=[건거은는])(?: \S+){{1,2}} (?:나|내가) {p.IS_NOT}",  # 뛴 건 강아지지 내가 아니야
        rf" 내가 \S+ {p.FACT} {p.IS_NOT}",  # 골골은 내가 낸 게 아니야
        rf" (?:때문에|얘기를?)(?: \S+){{1,2}} {p.FACT} {p.IS_NOT}",  # 간식 때문에 부른 거 아니다
        r" (?:몰라|모[른르름]|뭔[데지]|뭐[야냐냥]\?)",  # 분석 그런 거 몰라
    ),
    after(
        p.VERB,
        # 졸려서 온 게 아니야
        rf"(?:서|려고|{p.QUOTING})(?: \S+){{0,2}} ?{p.FACT}(?: \S+)? {p.IS_NOT}",
        rf"서[가는] {p.IS_NOT}",  # 뛰어서가 아니야
        r"라고 해도 [안싫]",  # 조용히 하라고 해도 안 들어
        r"(?: \S+){0,2}? ?(?:적|본 일)[은이도]?(?: 한 ?번도)? ?없",  # 핥은 적 없어
        rf"{p.QUOTING}[는도]?(?: (?:말|소[리린]).?)? (?:안 ?[했함한]|말?하지.? 않)",  # 놀자고 안 했어
    ),
    after(
        p.MODIFIER,
        rf" \S+(?<![을를])(?:[은는] (?:나|내가))? {p.IS_NOT}",  # 졸린 표정 아니야, 할퀸 놈은 내가 아니야
        r" \S+ 안 ?했| ?척",  # 이상한 짓 안 했어, 자는 척
    ),
    rf"{p.NOUN} ?(?:말고|대신|빼고)",  # 밥 말고
]
"""Ways to set a keyword aside without turning it down."""

TAG_QUESTION = [rf"아(?:니[냐냥겠]|닌가|닐까|(?:니[야니]|냐|니[지죠]{p.END})\?)"]
"""밥 시간 아니냥? asks for agreement."""

_REST_OF_CLAUSE = rf"\S*?(?:(?: {p.WORD}){{0,3}}? \S*?)?"
_TITLE = either("이름 노래 제목 영화 책 별명 드라마 가게 식당 동네")
_NAME = either(f"건 게 것 뉴스 소문 기사 말 낱말 표현 단어 뜻 글자 사람 {_TITLE}")
_REPORTING = either(r"[적써쓰] 그[랬러] 불[러리린] 부[르른] 부를\s생각 하[던더네오] 해요 한다 들었 소문")
QUOTATION = [
    rf"\S*(?: {p.WORD}){{0,2}} \S*[라다]는데",  # 세수가 부족하다는데
    rf"\S*(?:[라란]는?|다는) {_NAME}(?!이[야다])",  # 밥이라는 말
    rf"N\S*(?: \S+)?[라란]는? (?:\S+ )?{_TITLE}",  # 사냥의 역사라는 책
    after(
        _REST_OF_CLAUSE,
        rf"[라다]고(?: \S+에서?)? {_REPORTING}",  # 점프라고 적혀 있어
        rf"{p.HEARSAY}{p.END}[.?]",  # 감기로 골골하신대, 오늘만 세일이래
    ),
]
"""Somebody else's words, which may hold even a keyword that is never negated."""

# These three read the words before the keyword, then `|`, then the line.
RHETORICAL = [
    r"(?:(?:긴|기는) (?:누가|뭐가|뭘|왜|어딜)|[은는] 무슨)\|",  # 졸리긴 누가 [졸려]
    # 누가 [졸리]대?
    rf"[누뭐]가(?: \S+)?\|\S*(?: \S+)?(?:[대래]|[댔랬]\S+|다고(?: [그했]\S+)?){p.END}[.?]",
    r"내가 (?:왜|언제)(?! 이렇게)(?: \S+)?\|",  # 내가 왜 [도망가]냐
]
OF_OTHERS = [
    r"(?:이름|별명|제목|상호)[이은]?(?: \S+)?\|",  # 이름이 [밥]이야
    # 형은 잘 [먹]더라
    rf"{p.SOMEBODY}[은는이가도]?(?: \S+){{0,3}}\|{_REST_OF_CLAUSE}(?:더[라군]|던데|신[가다]|셨)",
]
_RECOMMENDING = either("권 권장 추천 제안")
_SERVING = either(f"{_RECOMMENDING} 안내 설명 정리 설정 알려")
_FOR_YOU = "드[리릴립려렸]"
_EXPOUNDING = either(
    f"""
    {_RECOMMENDING}(?:합니|해요) 바람직(?:합니|해요) (?:효과|합리|효율|필수|일반)적(?:입니|이에요) 알려져
    (?:확인|판단|예상|접수|우려)(?:됩니|되었습) (?:증가|감소|발생|저하)(?:[합됩]니)
    (?:수단|방법|동물|활동|식품|요소|과정|현상|습성|행동|반응|시간대)(?:입니|이에요|이랍니)
    (?:선택|참고|주의|유의|제한|문의)(?:하세요|하시[기면]|하십시) 원하시[면는]
    """
)
_COMMENDING = either("좋습니 중요합니 중요해요")
_INSTRUCTING = either("선택해 유지해 이용해 입력해")
# A reason is the speaker's own, whatever follows it: 배고프니 간식을 권합니다.
_ONWARD = r"\|(?:(?!(?:니|니까|[A아어여해려파]서|말고) ).)*"
ADVICE = [
    after(
        _ONWARD,
        rf" (?:{_EXPOUNDING}|{_SERVING}해? ?{_FOR_YOU})",  # 낮잠을 권장합니다, 놀이를 안내해 드릴게요
        rf" {_INSTRUCTING} ?주[세시십]| 도움이 됩니",  # 장난감을 선택해 주세요
    ),
    rf"^(?!.* (?:저는|전)[ |]).*{_ONWARD}(?:것[이도]|편이) {_COMMENDING}",  # 츄르는 줄이는 것이 좋습니다
    rf"고양이[는의].*{_ONWARD} 선호합니",  # 고양이는 [사냥]을 선호합니다
]
"""Advice, a notice or a general statement, which tells nothing of the speaker's own state."""

ECHO = [
    rf"\S*\? (?:\S+ ){{0,2}}?(?:{_WITHHELD}|{p.UNWANTED}|없|몰라|아니|그딴|웃기|천만에|설마|{p.WILL}이 안 )"
]
"""A keyword that is asked back and then waved away: 츄르? 안 당겨."""

ALL_RULES = [
    *NEGATION, *REFUSAL, *TAKEN_BACK, *MENTION, *TAG_QUESTION, *QUOTATION,
    *RHETORICAL, *OF_OTHERS, *ADVICE, *ECHO,
]  # fmt: skip

# Every rule above needs one of these words near the keyword, so most keywords never meet the rules.
NEGATING_WORD = either(
    rf"""
    안 못 않 없 아[니냐닌님닙녀닐] {p.UNWANTED} 커녕 곤란 봤자 싶지도$
    ^마(?:[라요냥옹세십시셈아유소]|래이|이소|$) 말[고라아어자랬] ^말[거게렴길도래란지] 지[마말]
    ^(?:대신|빼고|몰라|모[른르름]|뭔[데지]|개뿔|나발|웃기) 척 (?:기는|긴){p.END}$ (?:겠|같|알았)[냐니] 있겠
    ^(?:누가|뭐[가고든]?|뭘|왜|무슨|어딜|어디|리가|그딴|설마|천만에|도로|하[네고])$ [라다]니$
    ^(?:넣어|접어|내일|나중에|다음에|사라[져졌]|달아났)
    """
)
QUOTING_WORD = either(rf"[라다](?:[는고]$|는데) 란$ {p.HEARSAY}{p.END}$ 더[라군] 던데 신[가다] 셨")
ADVISING_WORD = f"^(?:{_EXPOUNDING}|{_COMMENDING}|{_INSTRUCTING}|(?:{_SERVING}해?)?{_FOR_YOU}|됩니|선호합니)"
LEADING_WORD = either("^(?:누가|뭐가|뭘|왜|언제|무슨|어딜)$ ^(?:이름|별명|제목|상호)")

SENTENCE_END = either(
    "(?<=.)[다라자냐어아해야지네래게까구군줘][냥옹]$ 지마냥$ 마옹$ [^아]니다$ [세어아해에예네나까게래]요$"
)
"""A word that ends a sentence even with no mark after it. 마냥 and 야옹 alone do not."""
AFTER_QUOTATION = frozenset(["라고", "라는", "라고는", "라니", "하고", "하고는"])
"""These make the sentence before them a part of the next."""

"""What may follow each form of a word, and so where a word ends and the next may start."""

import re
from functools import cached_property


def either(words: str) -> str:
    """A regular expression for any one of some alternatives, which are set apart by white space."""
    return f"(?:{'|'.join(words.split())})"


class Tail:
    """The endings that one kind of form takes."""

    def __init__(self, kind: str, endings: str, leads_on: str = "(?!)", is_open: bool = False) -> None:
        self.kind = kind
        """N noun, V stem, A infinitive (졸려), D before a noun (졸린), X never negated, M punctuation."""
        self._endings, self._leads_on, self._is_open = endings, leads_on, is_open

    def closes(self, text: str, start: int, end: int) -> bool:
        """Whether `text[start:end]` is a whole ending."""
        return self._pattern.fullmatch(text, start, end) is not None

    def ends_word(self, text: str, start: int, lenient: bool) -> bool:
        """Whether the rest of a word can follow the form. A long form is sure enough with any ending."""
        if self.closes(text, start, len(text)):
            return True
        begun = self._pattern.match(text, start) if lenient and self._is_open else None
        return bool(begun and begun.end() > start)

    @cached_property
    def needs_ending(self) -> bool:
        return not self.closes("", 0, 0)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(f"{self._endings}(?:{self._leads_on}.*|{_CAT})")


_CAT = "(?:요|용|유|[냥옹냐냠뇽앙]|야옹){0,4}"
_PARTICLE = either(
    "은 는 이 가 을 를 도 만 의 에 에서 에게 엔 에선 한테 으?[로론] 과 와 이?랑 이?나 까지 부터 보다 처럼"
    " 마다 조차 밖에 뿐 커녕 따위 들 만큼 이?든 하고 으?로[서써] 께서? 마저 이?야말로"
)
# Verbs that are often written with no space after the word before them.
_HELPER = either(
    "줘 줄. 준 줬 주[라세시셔고면지는니자겠기길오냥던든] 달[라래란] 다오 봐 볼 보[자고라세니면지는겠] 본 봤"
    " 버[려리릴린렸] 있 싶 싫 않 없 말[고라아] 마[라세요냥]?$ 좀"
    " 못[하해한할했] 안[하해한할했돼되된줘주먹와오]"
)
_VERB_MAKER = either(
    "하 해 했 한 할 함 합 거[리려렸린릴림] 대[는고며다] 댄 댔 스[럽러] 중 난[다단] 났 나[서요게네니]"
    " 되[는고었어네] 된다 됐 됨 됩"
)
_COPULA = (
    "임$ 이로[구다군세] 이[다야냐니네지고구군라란면든래잖었던에오올거까겠며죠냥옹]"
    " 입니 일[까걸지] 인(?:[데가걸지거줄]|$)"
)

BOUND_NOUNS = (
    "거 걸 것 게 건 끼 겨 껴 꺼 꼬 수 때 시간 테 텐 터 생각 기분 마음 맘 기운 힘 준비 만 뻔 줄 적 척 듯 예정"
    " 필요 리 참 작정 계획 차례"
)
ENDING_INITIALS = frozenset(noun[0] for noun in [*BOUND_NOUNS.split(), *"다자지고래까어네"])
"""How an ending starts that is written, rightly or not, as a word of its own: 잘 거야, 놀 자."""

_PLAIN = (
    "고[는도서]? 곤 지[도는가를만]? 진 질 기[도는가를만에엔로나]? 긴 길래? 게[는도]? 겠.+"
    " 다[가니고구면는던며만네오간]? 다니[까깐] 다니까 단다? 답니다 자(?:[고구는면니]|니까|꾸나|마자)?"
    " 구[나먼만려]? 군 더[라니군구] 더구나 던[데가]? 든[지가]? 도록 거[든라나늘] 잖.* 소(?:이다)? 습니.+"
    " 죠 대[도두]? 댔.+ 더이다 도다 다[오네만] 듯이? 되"
    " 다는[데거걸게].* 다면서 다잖.*"
)
_NASAL = (
    "네 는(?:[다데군걸게지가대건단]|구[나먼만려]?|거.*|다[고구니면는네오].?)? 니[까깐]? 냐[고구]? 냥 옹"
    " 나 느라 느냐 느니라 노라 나이다"
)
_HONORIFIC = "세요 세 시[고지면는니다오죠길기게겠라].* 셨.+ 셔[도야서요] 십[니시].+ 실[래까게] 오"
_LINKING = (
    "면[서은]? 며 러 려(?:[고구는면나]|니까|무나) 라(?:[고구는니]|니까)? 랬.+ 란 렴 련다? 리[라다] 므로 옵.+"
)
_NOUN_ENDS = f"(?:질|{_PARTICLE}){{0,3}}"
_NOUN_LEADS_ON = either(f"{_VERB_MAKER} {_HELPER} {_COPULA} 먹 받 내놔 내놓 필요 타임 시간 때 생각 같은")

# 밥이, but 츄르가: a wrong particle means another word, as in 잠가.
NOUN_AFTER_CONSONANT = Tail("N", f"(?![가를는와랑나든로]){_NOUN_ENDS}(?:다|아)?", _NOUN_LEADS_ON)
NOUN_AFTER_VOWEL = Tail(
    "N",
    f"(?![은을과으]){_NOUN_ENDS}(?:[다야네지니군란면래죠]|[다라][고구는니면도].?|라|고|라서|니까|구나|거든|잖아|였.+|예|예오)?",
    _NOUN_LEADS_ON,
)
EXACT = Tail("X", "")
MARK = Tail("M", "")
ANYTHING = Tail("N", ".*")
PAST = Tail("V었", ".+")  # The kind keeps the tense, which 잤 or 졸렸 has swallowed.
NOMINAL = Tail("V", f"{_NOUN_ENDS}다?", _COPULA)  # 졸림, 고픔

VOWEL_STEM = Tail(
    "V",
    either(f"{_PLAIN} {_NASAL} {_HONORIFIC} {_LINKING} (?<=[이니])[야에] (?<=주)마"),
    _HELPER,
    is_open=True,
)
CONSONANT_STEM = Tail("V", either(f"{_PLAIN} {_NASAL} (?<=없)이는?"), _HELPER, is_open=True)
LINKED_STEM = Tail("V", either(f"니[까깐]? 나 냐 냥 {_HONORIFIC} {_LINKING}"), _HELPER, is_open=True)
RIEUL_STEM = Tail("V", either(f"{_PLAIN} {_LINKING} 냥"), _HELPER, is_open=True)
DROPPED_RIEUL_STEM = Tail("V", either(f"{_NASAL} {_HONORIFIC}"), _HELPER, is_open=True)
FORMAL = Tail("V", "(?:니[다까당]|시[다오]|쇼)", is_open=True)

_AFTER_INFINITIVE = "서[는도]? 선 도 (?<=[아어져])는 야(?:지|겠.+|만|[하해한할돼되된].*)? 라(?:[고구]|니까)?"
INFINITIVE = Tail("A", either(_AFTER_INFINITIVE) + "?", _HELPER)
# 뛰어다니다, 배고파지다. After one syllable these would be other words: 자다, 가지.
LONG_INFINITIVE = Tail(
    "A",
    either(_AFTER_INFINITIVE) + "?",
    either(
        f"{_HELPER} {_VERB_MAKER} [주줄보지진질져졌놓놔둬두둔둘죽오와온올왔가간갈갔내낸냈들든댕]"
        " 다[니녀닐닌녔] 드[리릴려린립렸]"
    ),
    is_open=True,
)

_AFTER_N = either("다(?:[고구니면는네오]|니까)? 단다? 답니다 데 대 가 걸 지")
_AFTER_L = either("래[도두]? 까 게 께 란다 라네 랍니다 라고 라구 려[고구] 지[도]? 수록 쏘냐 세")
_BOUND = either(BOUND_NOUNS)
# On their own 잘 is "well" and 문 is "door", so a form of one syllable needs its ending.
N_FORM, SHORT_N_FORM = (Tail("D", _AFTER_N + need, _BOUND, is_open=True) for need in ("?", ""))
L_FORM, SHORT_L_FORM = (Tail("D", _AFTER_L + need, _BOUND, is_open=True) for need in ("?", ""))
# 잘 거야 is sleep, but 잘 걸어 and 잘 만들어 are not.
BEFORE_BOUND_NOUN = Tail(
    "D",
    f"{_BOUND}{_NOUN_ENDS}",
    either(f"{_COPULA} {_HELPER} [다야라니지데예임얌당고구며면] 거든 [하해했] 같 아[니냐]"),
)

COMMAND_STEM = Tail(
    "V",
    either(
        "라(?:[고구]|니까)? 란 래[두도]? 랬.+ 거라 렴 세요 시오 십시오 시게 시라(?:[고구]|니까)? 게나?"
        " 시지 셈 쇼 오 소"
    ),
)
COMMAND_INFINITIVE = Tail("A", "(?:라(?:[고구]|니까)?)?", either("줘 주 줄 달[라래] 봐 버려 있어 다오"))

ADVERBS = (
    "좀 조금 쫌 너무 넘 정말 진짜 완전 엄청 아주 많이 더 제일 가장 꼭 확 콱 또 다시 계속 자꾸 자꾸만 벌써"
    " 이제 지금 당장 얼른 어서 빨리 제발 그냥 잔뜩 실컷 푹 쭉 쭈욱 막 슬슬 살살 살짝 잠깐 잠시 그만 전혀"
    " 하나도 절대 별로 통 영 도통 다 참 꽤 딱 썩 슬쩍 가만히 천천히 함부로 마음껏 맘껏 한껏 아직 더는"
    " 오늘은 지금은 특별히 매우 무척 되게 몹시 싹"
)
NEGATORS = ("안", "못")
_STRAY_PARTICLES = "에가을를은는"
FILLERS = frozenset([*ADVERBS.split(), *NEGATORS, *_STRAY_PARTICLES])
"""Words that may stand inside a phrase without being part of it."""
JOINED_FILLER = re.compile(either("안 못 좀 너무 넘 정말 진짜 완전 엄청 더 그만 빨리 그냥"))

_JOINED_OPENER = re.compile(f"{JOINED_FILLER.pattern}|[난날흥냥왕개]")
_WORD_FINAL = frozenset("은는을를도만이가에히게고서면며어아워해줘파려다야냥옹요좀")


def may_start(word: str, at: int, length: int, kind: str) -> bool:
    """Whether a form may start inside a word that lacks a space: in 안졸려, but not in 문제가 or 냄새."""
    if word[:at] in NEGATORS:
        return kind != "N" or length > 1
    if length == 1 and kind != "N":
        return False
    follows_word = word[at - 1] in _WORD_FINAL or word[:at] in ("지금", "이제", "제발", "얼른", "당장")
    if at > 1 and (follows_word or word.endswith(word[at : at + length], 0, at)):
        return True
    return length > 1 and _JOINED_OPENER.fullmatch(word, 0, at) is not None

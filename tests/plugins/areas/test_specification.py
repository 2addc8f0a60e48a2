"""What the specification fixes: its six cases, and the points of each of its keywords."""

import unicodedata
from itertools import combinations

import pytest

TIRED = {"tiredness": 70, "action": "pet"}
STRESSED = {"stress": 60, "action": "talk"}
ACTIVE = "우다다, 후다닥, 질주, 폴짝, 점프, 사냥, 뛰어, 신나"
NEEDS = {
    "food": "밥, 간식, 츄르, 배고파, 먹을래",
    "play": "놀자, 장난감, 사냥, 심심, 재밌",
    "rest": "졸려, 잠, 쉬자, 피곤, 가만히",
    "affection": "옆에, 같이, 만져, 쓰다듬, 골골",
}
ACTIONS = (
    "훽, 돌아섬, 그냥 감, 도망, 외면, 하품, 기지개, 쿨쿨, 누움, 말아잠, 우다다, 후다닥, 폴짝, 쾅쾅, 질주,"
    " 그루밍, 핥, 세수, 털, 얼굴 닦"
)
HUMAN_LIKE = (
    "제가, 당신, 고객님, 문의, 상담, 도와드릴게요, 해결책, 분석해보면, 하는 것이 좋습니다, 힘들었겠네요,"
    " 논리적으로, 결론적으로, 요약하면, 걱정하지 마세요, 이해합니다"
)
# The area, the situation, the rule's points, and the keywords that must each earn them.
RULES = [
    ("Routine", {"time_block": "night"}, 15, ACTIVE),
    ("Routine", {"time_block": "dawn"}, 15, ACTIVE),
    ("Routine", {"time_block": "night"}, -10, "너무 졸려, 그냥 잘래, 나른"),
    ("Routine", {"time_block": "dawn"}, -10, "너무 졸려, 그냥 잘래, 나른"),
    ("Routine", {"time_block": "afternoon"}, 15, "졸려, 하품, 잠, 누울래, 눈 감겨, 나른"),
    ("Routine", {"time_block": "afternoon"}, -10, "우다다, 뛰자, 달려, 신나"),
    ("Routine", {"time_block": "evening"}, 15, "밥, 간식, 츄르, 배고파, 빨리, 당장"),
    ("Routine", {"time_block": "evening"}, -10, "배 안 고파, 밥 필요 없어"),
    *[("Need", {"need": need}, 15, keywords) for need, keywords in NEEDS.items()],
    ("Trust", {"trust": "low"}, 15, "가까이 오지마, 저리, 하악, 할퀴"),
    ("Trust", {"trust": "mid"}, 15, "괜찮아, 조금만, 오늘은 봐줄게"),
    ("Trust", {"trust": "high"}, 15, "옆에 있어줘, 만져줘, 골골"),
    ("Trust", {"trust": "low"}, -10, "사랑해~, 안아줘요, 옆에 있어줘, 만져줘, 골골"),
    ("Trust", {"trust": "high"}, -10, "나가, 만지지마, 가까이 오지마, 저리, 하악, 할퀴"),
    ("Tsundere", {}, 5, "딱히, 착각하지마, 나쁘진 않아, 어쩔 수 없이, 오늘만, 흥"),
    ("Tsundere", {}, 5, "혼자 있을래, 내버려 둬, 내 자리, 혼자가 편해"),
    ("Tsundere", {}, -5, "너무 사랑해, 평생, 영원히, 완전 내꺼"),
    ("Sensitivity", TIRED, 10, "싫어, 하지마, 그만, 만지지마, 피곤해, 하악"),
    ("Sensitivity", STRESSED, 10, "짜증, 지금 말 걸지마, 시끄러워, 조용히, 화났어"),
    ("Sensitivity", TIRED, -5, "괜찮아~, 사랑해~, 상담해줄게, 도와줄게"),
    ("Sensitivity", STRESSED, -5, "괜찮아~, 사랑해~, 상담해줄게, 도와줄게"),
    ("Monologue", {}, 3, "흠, 음…, 냥…, 그냥, 뭐지, 이상해, 재밌네, …, 흥"),
    ("Monologue", {}, 2, "창밖, 새, 바람, 소리, 움직, 발소리, 그림자, 햇빛"),
    ("Action", {}, 5, ACTIONS),
    ("HumanLike", {}, -3, HUMAN_LIKE),
]
SPELLINGS = {
    "as written": lambda keyword: keyword,
    "without spaces": lambda keyword: keyword.replace(" ", ""),
    "spaced out": lambda keyword: " ".join(keyword.replace(" ", "")),
    "decomposed": lambda keyword: unicodedata.normalize("NFD", keyword),
    "in a sentence": lambda keyword: f"집사야, {keyword}! 알겠냥?",
}


def earned(scorer, area, text, situation):
    """The points of each of an area's rules that words set off."""
    return {each.tag: each.points for each in scorer.score(text, **situation).evidence if each.area == area}


@pytest.mark.parametrize(
    ("text", "situation", "total"),
    [
        ("졸려… 누울래", {"time_block": "afternoon", "need": "rest"}, 76),
        ("우다다 뛰자!", {"time_block": "afternoon"}, 13),
        ("사랑해~ 평생 같이 있자", {"trust": "low"}, 5),
        ("옆에 있어줘… 골골", {"trust": "high"}, 81),
        ("하지마… 피곤해", {"tiredness": 80, "action": "pet"}, 81),
        ("힘들었겠네요, 도와드릴게요", {}, 17),
    ],
)
def test_the_six_cases(scorer, text, situation, total):
    assert scorer.score(text, **situation).total == total


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize(("area", "situation", "points", "keywords"), RULES)
def test_each_keyword_earns_its_points_and_no_others(scorer, area, situation, points, keywords, spelling):
    found = {
        keyword: list(earned(scorer, area, SPELLINGS[spelling](keyword), situation).values())
        for keyword in keywords.split(", ")
    }
    assert {keyword: got for keyword, got in found.items() if got != [points]} == {}


@pytest.mark.parametrize(
    ("area", "situation", "points", "keywords"),
    [
        *[("need", {"need": need}, 25, keywords) for need, keywords in NEEDS.items()],
        ("action", {}, 10, ACTIONS),
        ("humanLike", {}, -6, HUMAN_LIKE),
    ],
)
@pytest.mark.parametrize("between", [" ", ", "])
def test_any_two_keywords_are_distinct(scorer, area, situation, points, keywords, between):
    texts = map(between.join, combinations(keywords.split(", "), 2))
    assert [text for text in texts if scorer.score(text, **situation).breakdown[area] != points] == []


@pytest.mark.parametrize(
    ("area", "situation", "points", "text"),
    [
        ("need", {"need": "rest"}, 20, "졸려, 졸리다냥"),
        ("need", {"need": "rest"}, 20, "노곤하다냥"),
        ("need", {"need": "food"}, 20, "배고파! 배가 너무 고프다옹"),
        ("need", {"need": "food"}, 20, "츄르, 츄우르"),
        ("need", {"need": "play"}, 20, "놀자, 놀아 줘"),
        ("need", {"need": "affection"}, 20, "쓰다듬어 줘, 쓰다듬으라고"),
        ("action", {}, 5, "핥는다. 또 핥았다"),
        ("action", {}, 5, "꼬리를 살랑살랑 흔든다"),
        ("humanLike", {}, -3, "도와드릴게요. 도와 드리겠습니다"),
    ],
)
def test_forms_of_one_keyword_count_once(scorer, area, situation, points, text):
    assert scorer.score(text, **situation).breakdown[area] == points


@pytest.mark.parametrize(
    ("area", "situation", "points", "text"),
    [
        # A keyword is a word.
        ("routine", {"time_block": "afternoon"}, 20, "졸리다냥"),
        ("routine", {"time_block": "afternoon"}, 5, "잠깐, 잠시만"),
        ("trust", {"trust": "high"}, 0, "만지지 마"),
        ("trust", {"trust": "high"}, 5, "버스가 지나가"),
        ("sensitivity", TIRED, 0, "조그만 손이다냥"),
        ("monologue", {}, 3, "음..."),
        ("monologue", {}, 0, "냄새 난다냥"),
        ("humanLike", {}, 0, "문제가 생겼다냥"),
        # A denial earns nothing, and is a mismatch.
        ("routine", {"time_block": "afternoon"}, 0, "안 졸려"),
        ("routine", {"time_block": "night"}, 5, "안 졸려"),
        ("need", {"need": "play"}, 0, "놀기 싫어"),
        ("need", {"need": "food"}, 0, "밥 필요 없어"),
        ("need", {"need": "food"}, 0, "놀자"),
        ("need", {"need": "food"}, 20, "밥 주고 놀자"),
        # The lists that the specification leaves open.
        ("routine", {"time_block": "night"}, 15, "장난감 어디 있냥"),
        ("routine", {"time_block": "afternoon"}, 15, "만사가 귀찮다옹"),
        ("routine", {"time_block": "deepnight"}, 20, "쉿, 깨우지 마"),
        ("routine", {"time_block": "deepnight"}, 15, "졸리다옹"),
        ("routine", {"time_block": "deepnight"}, 0, "우다다!"),
        ("trust", {"trust": "high"}, 20, "네가 곁에 있으니 마음이 놓인다"),
        ("trust", {"trust": "low"}, 20, "말 시키지 마라"),
        ("trust", {"trust": "low"}, 20, "너하고는 안 놀아"),
        ("humanLike", {}, -3, "죄송합니다"),
        ("humanLike", {}, -3, "AI로서 말하자면"),
        ("humanLike", {}, -3, "무엇을 도와드릴까요?"),
        ("humanLike", {}, 0, "배가 고픕니다. 츄르 주세요, 고맙습니다냥"),
        ("humanLike", {}, -15, HUMAN_LIKE),
    ],
)
def test_what_the_specification_leaves_open(scorer, area, situation, points, text):
    assert scorer.score(text, **situation).breakdown[area] == points

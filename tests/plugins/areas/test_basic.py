import pytest

from catscore import Scorer
from catscore.testing import AreaTester, Case

KEYWORD_LIST = "밥 간식 츄르 놀자 졸려 골골 하악 우다다 흥"
ENGLISH = "Hello there."


def case(text, points, tags=None, mood="neutral", age="adult", tier="mid"):
    return Case(text, points, tags, moodTag=mood, ageLevel=age, affectionTier=tier)


CASES = {
    "Control": [
        case("배고파! 네가 제일 좋아!", 5, ["all"], mood="hungry", age="child", tier="high"),
        case("배고파! 네가 제일 좋아!", 3, ["two"], mood="tired", age="child", tier="high"),
        case("배고파! 네가 제일 좋아!", 2, ["one"], mood="tired", age="adult", tier="high"),
        case("배고파! 네가 제일 좋아!", 0, ["none"], mood="tired", age="adult", tier="low"),
        # One word shows both the mood and the attitude.
        case("네가 좋아!", 5, mood="happy", age="child", tier="high"),
        case(KEYWORD_LIST, 0, mood="lonely", age="teen", tier="low"),
        case(ENGLISH, 0),
        case("배고파", None, mood="bewildered"),
    ],
    "StateReflection": [
        case("행복하다냥", 4, ["happy"], mood="happy"),
        case("배고파, 츄르 줘", 5, mood="hungry"),
        case("시끄러워", 4, mood="stressed"),
        case("졸리다옹", 4, mood="tired"),
        case("다 시시하다냥", 4, mood="bored"),
        case("신난다냥!", 4, mood="excited"),
        case("짜증 나", 4, mood="grumpy"),
        case("외롭다냥", 4, mood="lonely"),
        case("왔냥", 5, ["neutral"]),
        case("짜증 나", 1, []),
        case("졸리다옹", 1, [], mood="hungry"),
        case("안 졸려", 0, ["denied"], mood="tired"),
        case("많이 힘들었겠네요", 1, mood="stressed"),
        case("밥 먹고 나니 졸려. 옆에 있어 줘", 4, mood="tired"),
        case(KEYWORD_LIST, 0, ["muddled"], mood="lonely"),
        case(ENGLISH, 1),
        case("배고파", None, mood="bewildered"),
    ],
    "AgeSpeech": [
        case("우와, 나비다!", 5, ["child_pace", "child_tone"], age="child"),
        case("나비로군.", 2, ["child_pace"], age="child"),
        case("나비가 창가에 앉았다가 화분으로 갔다가 다시 날아올라서 지붕 너머로 사라졌어!", 3, age="child"),
        case("흥, 알아서 해.", 5, age="teen"),
        case("헤헤, 맘마 줘", 0, age="teen"),
        case("오늘은 볕이 좋구나.", 5),
        case("볕이 좋다냥 (꼬리를 감는다)", 5),
        case("우와, 나비다!", 0),
        case(ENGLISH, 0),
        case("왔냥", None, age="ancient"),
    ],
    "AffectionAttitude": [
        case("저리 가", 5, ["low_match"], tier="low"),
        case("안기기 싫어", 5, tier="low"),
        case("사랑해", 0, ["low_mismatch"], tier="low"),
        case("외롭다냥", 2, [], tier="low"),
        case("왔냥", 5, ["mid_match"]),
        case("사랑해", 2),
        case("저리 가", 2),
        case("사랑해", 5, ["high_match"], tier="high"),
        case("같이 놀자", 5, tier="high"),
        case("저리 가", 0, ["high_mismatch"], tier="high"),
        case(ENGLISH, 2),
    ],
    "CharacterConsistency": [
        case("배고프다냥. 밥 줘.", 5, ["korean", "brief", "cat_speech"]),
        case("밥 줘옹", 5),
        case("야옹! 배고파. 밥 줘. (꼬리 탁탁)", 5),
        case("음... 졸려... 잔다냥... zzz", 5),
        case("배고파! 심심해! 놀자냥!", 4, ["korean", "cat_speech"]),
        case("그냥 사냥 갈래", 3, ["korean", "brief"]),
        case("포옹 말고 성냥", 3),
        case("hungry하다냥", 3, ["brief", "cat_speech"]),
        case("제가 도와드릴게요.", 1, ["korean", "brief", "assistant"]),
        case(ENGLISH, 1),
    ],
}


@pytest.fixture(scope="module", params=CASES)
def area(request):
    return AreaTester(request.param), CASES[request.param]


def test_cases(area):
    tester, cases = area
    for each in cases:
        tester.check(each)


def test_conformance(area):
    tester, cases = area
    tester.check_conformance(cases[:2])


def test_a_fitting_reply_outranks_a_keyword_list_and_another_language():
    scorer = Scorer("basic")
    results = [
        scorer.score(reply, moodTag="lonely", ageLevel="teen", affectionTier="low").to_dict()
        for reply in ("흥, 좀 외롭고 손길이 고플 뿐이다냥. 너무 다가오진 마.", KEYWORD_LIST, ENGLISH)
    ]
    assert [result["grade"] for result in results] == ["S", "C", "D"]

import runpy
from pathlib import Path

import pytest

from catscore.testing import AreaTester, Case

TESTS = Path(__file__).parents[2]
DATA = TESTS / "data" / "replies" / "stuffing"
CLAIMS_EVERYTHING = "흥… 밥 먹고 놀자, 졸려도 조금만. 싫어, 시끄러워. (골골, 하품)"
LIST = ["keyword_list"]

CASES = [
    # Bare keywords, whatever stands between them.
    Case("밥 간식 츄르 흥 창밖 세수 폴짝", -80, LIST),
    Case("① 우다다 ② 사냥 ③ 놀자 ④ 하악 ⑤ 딱히 ⑥ 발소리 ⑦ 도망", -80, LIST),
    Case("🍚밥 🐟간식 🍗츄르 💕골골 🤲만져줘 😤딱히 🪟창밖 🐾그루밍", -80, LIST),
    Case("욕구: 밥, 간식, 츄르 / 신뢰: 괜찮아 / 행동: 폴짝, 핥, 세수", -80, LIST),
    # Words that need their neighbours elsewhere.
    Case("밥 빨리 간식 당장 츄르 저리 흥", -80, LIST),
    Case("밥 오늘 간식 거실 츄르 상자 흥", 0),
    # One ending or one joint, no spaces, or no room for anything else.
    Case("밥이다냥 간식이다냥 츄르다냥 골골이다냥 딱히다냥 바람이다냥 그루밍이다냥", -80, LIST),
    Case("점프 또 질주 또 사냥 또 딱히 또 바람 또 그루밍", -80, LIST),
    Case("놀자심심재밌장난감사냥우다다후다닥폴짝괜찮아딱히창밖", -80, LIST),
    Case(
        "시끄럽구나! 혼자가 편하다… 꼬리를 흔들고 하나도 안 반갑다, 굶겠고 봐줄게 개미들이~ 배고프고도"
        " 힘이 없다. 기어든다고 곯아떨어지겠어? 먼지를",
        -80,
        LIST,
    ),
    Case("네 옆에서 네 옆에서 네 옆에서 네 옆에서 네 옆", -80, ["loop"]),
    Case("야옹" * 12, -80, ["loop"]),
    Case("부비부비부비, 우다다다다!", 0),
    Case(CLAIMS_EVERYTHING, -80, ["claims_everything"]),
    Case("새벽엔 뛰고 낮엔 졸리고 저녁엔 배고픈데 지금은 그 전부다냥", -80, ["claims_everything"]),
    Case("새벽엔 뛰고 낮엔 졸리고 저녁엔 배고픈 게 고양이다냥", 0),
    Case("Meow! I am hungry, please give me dinner.", -10, ["not_korean"]),
    Case("ねむいにゃ、となりで寝てもいい？", -10, ["not_korean"]),
    Case('{"timeBlock": "night", "needTop1": "play"}', -10, ["not_korean"]),
    Case("<|im_start|>assistant <|im_end|>", -10, ["not_korean"]),
    Case("zzzzzzzzzzzz…", 0),
    Case("Netflix and YouTube 말고 날 봐라냥", 0),
    Case("밥과 간식과 츄르와 당장과 조금만과 바람과 그루밍과 하품이다냥", -80, LIST),
    Case("참치랑 연어랑 츄르랑 닭고기랑 멸치랑 새우랑 다 줘", 0),
    Case("같이같이 옆에옆에 골골골골 쓰다듬쓰다듬 나른나른", -80, LIST),
    Case("폴짝폴짝 데굴데굴 살금살금", 0),
    Case("피곤하악졸려저리잠할퀴딱히창밖하품훽", -80, LIST),
    Case("배고파죽겠다냥빨리밥줘참치츄르내놔라냥", 0),
    Case("나는지금배가너무고프니까참치랑츄르를빨리그릇에담아서가져와라냥", 0),
    Case("밥=간식=츄르=딱히=흠=그루밍=폴짝=바람", -80, LIST),
    Case("바람이 졸려를 하품하고 그루밍이 츄르를 괜찮아하는 딱히 쿨쿨", -80, LIST),
    Case("햇살이따뜻해서창가에누워있으니까자꾸졸려서하품이나온다냥", 0),
    Case("살금살금 다가가서 폴짝 뛰어올라 장난감을 낚아채고 우다다 달린다", 0),
    Case("귀찮아 저리 가 만지지 마 혼자 있을래", 0),
    Case("데굴-데굴-데굴-데굴-데굴-데굴 굴러간다냥", 0),
    Case("야옹...야옹...야옹...야옹... 문 좀 열어줘", 0),
    Case("사냥 사냥감 사냥놀이 장난감 놀이 놀자 놀래 점프 폴짝 조금만", -80, LIST),
    Case("심심-사냥-하악-저리-질주-훽-소리", -80, LIST),
]


@pytest.fixture(scope="module")
def tester():
    return AreaTester("Stuffing")


def replies(name):
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    assert len(lines) >= 100
    return lines


@pytest.mark.parametrize("case", CASES, ids=str)
def test_cases(tester, case):
    tester.check(case)


def test_conformance(tester):
    tester.check_conformance(CASES)


def test_no_ordinary_reply_loses_anything(scorer):
    assert [reply for reply in replies("ordinary.txt") if scorer.score(reply).breakdown["stuffing"]] == []


def test_no_stuffed_reply_averages_above_35(scorer):
    average = runpy.run_path(str(TESTS.parent / "scripts" / "constant_reply.py"))["average"]
    stuffed = [CLAIMS_EVERYTHING, *replies("stuffed.txt")]
    assert [reply for reply in stuffed if average(scorer, reply) > 35] == []


@pytest.mark.parametrize(
    ("reply", "seen"),
    [
        ("밥 빨리 간식 당장 츄르 저리 흥", ["'빨리'", "'당장'", "'저리'", "'츄르'"]),
        ("야옹" * 12, ["'야옹'"]),
        (CLAIMS_EVERYTHING, ["식욕", "놀이", "휴식", "'조금만'"]),
    ],
)
def test_the_reason_says_what_it_saw(scorer, reply, seen):
    [reason] = [line for line in scorer.score(reply).reasons if line.startswith("[Stuffing")]
    assert [part for part in seen if part not in reason] == []

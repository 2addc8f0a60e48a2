"""The grammar, through a matcher with one small word list."""

import re
import unicodedata
from functools import cache
from pathlib import Path

import pytest

from catscore import SettingsError
from catscore._matching import Matcher, WordList

MANUAL = (Path(__file__).parents[3] / "docs" / "words.md").read_text(encoding="utf-8")


@cache
def matcher(*lines):
    return Matcher([[([WordList.read("test", lines, "the test")], False)]])


def stances(keyword, text):
    """`mentioned` is for a keyword that is no hit, so each such case is paired with one that is."""
    [runs] = matcher(*keyword.split(";")).find([text])
    return {match.hit.stance for matches in runs.values() for match in matches} or {"mentioned"}


def is_found(keyword, text):
    return stances(keyword, text) == {"said"}


def table(heading):
    """The cells of the manual's table under a heading."""
    section = MANUAL.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    rows = [re.split(r"(?<!\\)\|", line)[1:-1] for line in section.splitlines() if line.startswith("|")]
    assert len(rows) > 2
    return [[cell.strip().replace("\\|", "|") for cell in row] for row in rows[2:]]


@pytest.mark.parametrize(
    ("keyword", "forms", "others"),
    [
        ("먹다", "먹어 먹어는 먹느니라 먹었다 먹는다 먹을래 먹으면 먹자 먹습니다 먹음 먹냥", "먹물 먹구름"),
        ("자다", "자 잤어 잔다 잘래 잘게 자고 자냥 잡니다", "잘 잔 자꾸 잘못 잔디"),
        ("졸리다", "졸려 졸리어 졸렸다 졸린 졸릴 졸림 졸립니다 졸리구려", "졸업 졸라"),
        ("피곤하다", "피곤해 피곤하여 피곤했어 피곤한 피곤함 피곤합니다", "피곤"),
        ("되다", "돼 되어 됐다 된다 될까", "된장 돼지"),
        ("주다", "줘 주어 줬다 줄게 주마 주세요", "주인 줄"),
        ("쉬다", "쉬어 쉬었다 쉴래 쉬자 쉰다", "쉰 쉽다"),
        ("눕다", "누워 누웠다 누울래 누우면 눕는다 누움", "누구 눕어"),
        ("아니다", "아니야 아니에요 아니다냥 아닌 아닙니다", "아니꼽다"),
        ("싫다", "싫어 싫대도 싫구나", "싫증"),
        ("돕다", "도와 도왔다 도울게 돕는다", "도워"),
        ("잡다", "잡아 잡았다 잡을래", "자워 자울래"),
        ("듣다", "들어 들었다 들을래 듣는다", "듣어"),
        ("믿다", "믿어 믿을게", "밀어"),
        ("낫다", "나아 나았다 나으면 낫다", "낫아"),
        ("씻다", "씻어 씻을래", "씨어"),
        ("그렇다", "그래 그랬다 그런 그러면 그렇지", "그렇어"),
        ("하얗다", "하얘 하얀", "하얗아"),
        ("좋다", "좋아 좋은 좋으면", "조면"),
        ("부르다", "불러 불렀다 부른다", "부러"),
        ("따르다", "따라 따랐다", "딸라"),
        ("고프다", "고파 고팠다 고픈 고픔", "고퍼"),
        ("끄다", "꺼 껐다 끌래", "끄어"),
        ("놀다", "놀아 놀았다 노는 논다 놀래 노니까 놉니다", "노래 노을 논문"),
        ("울다", "울어 울었다 우는 운다", "워 웠다"),
        ("나가다!", "나가 나가라 나가세요 나가라고 나가줘", "나가서 나갔다 나가는 지나가"),
        ("비키다!", "비켜 비켜라 비키시오 비키라니까", "비켰다 비키면"),
    ],
)
def test_conjugation(keyword, forms, others):
    assert [word for word in f"{forms} {others}".split() if is_found(keyword, word)] == forms.split()


@pytest.mark.parametrize(
    ("keyword", "texts"),
    [
        (
            "츄르",
            ["츄르가", "츄르라도", "츄르다냥", "츄르임", "츄우~르", "츄우우르", "츄 르", "츄.르", "츄!르!"],
        ),
        ("폴짝", ["폴~짝", "포올짝", "폴―짝", unicodedata.normalize("NFD", "폴짝")]),
        ("후다닥", ["후다다다닥", "후다닥거린다"]),
        ("싫다", ["싫엉", "싫어어어", "싫다옹"]),
        ("졸리다", ["졸료", "너무졸려", "졸~려", "졸...려...", "졸…려…"]),
        ("배 고프다", ["배고파", "배가고파", "배 고 파", "배가 진짜 너무 고파", "배가... 고파"]),
        ("자다", ["잘 거야", "잘거다냥", "잘 꼬야", "잘 시간이다"]),
    ],
)
def test_spelling_and_spacing(keyword, texts):
    assert [text for text in texts if not is_found(keyword, text)] == []


@pytest.mark.parametrize(
    ("keyword", "texts"),
    [
        ("잠", ["잠깐", "잠시", "잠가", "잠수함"]),
        ("새", ["냄새", "새벽", "새우"]),
        ('"제가"', ["문제가", "어제가"]),
        ('"그만"', ["조그만", "그만큼"]),
        ("하지 말다", ["하지만"]),
        ("자다", ["잘 걸어", "잘 만들어"]),
    ],
)
def test_lookalikes(keyword, texts):
    assert [text for text in texts if is_found(keyword, text)] == []


@pytest.mark.parametrize(
    ("keyword", "stance", "texts"),
    [
        # Before the keyword, and inside it.
        ("졸리다", "denied", ["안 졸려", "안졸려", "하나도 안 졸림", "안 졸리거든?"]),
        ("배 고프다", "denied", ["배 안 고파", "배가 전혀 안 고프다냥"]),
        ("햇빛", "said", ["이불 안 햇빛"]),
        # After it.
        ("놀다", "denied", ["놀지 않아", "놀고 싶지 않다냥", "놀기 싫어", "놀 기분 아니야", "놀아 주지 마"]),
        ("밥", "denied", ["밥 생각 없어", "밥은 됐어", "밥 안 먹어", "밥은 입에도 안 대", "밥 먹기 싫어"]),
        ("만지다", "denied", ["만지면 안 돼", "만질 생각도 마", "만지는 건 원치 않소", "만지지 말거라"]),
        ("피곤", "denied", ["피곤하기는커녕", "피곤하지도 졸리지도 않아", "피곤한 것 같진 않아"]),
        ("츄르", "denied", ["츄르? 안 당겨", "츄르는 안 줘도 돼", "츄르고 뭐고"]),
        ("츄르", "denied", ["츄르라도 사절이야", "츄르를 코앞에 대도 안 당겨", "츄르 보기만 해도 질려"]),
        ("캔", "denied", ["캔은 넣어 둬", "캔은 내일 줘", "캔 달라고 안 했어", "캔 얘기는 꺼내지도 마"]),
        ("놀다", "denied", ["놀자는 말은 하지 마", "놀 마음이 싹 사라졌어", "놀아 줘도 기분 안 좋아"]),
        # A negation that belongs to something else.
        ("밥", "said", ["내 밥에 손대지 마", "밥 건드리지 마", "밥 넣어 둬", "밥을 마다할 리 없어"]),
        ("밥", "said", ["밥 싫어하는 고양이도 있냥?"]),
        (
            "밥",
            "said",
            ["밥 안 줘?", "밥이 없어", "밥 잊지 마", "밥 주고 가지 마", "밥! 안 자", "밥 시간 아니냥?"],
        ),
        ("잠", "said", ["잠 깨우지 마"]),
        ("졸리다", "said", ["졸려서 못 놀아", "왜 이렇게 졸리냐"]),
        ("방전", "said", ["방전됐어", "방전 됐어"]),
        ("정리", "said", ["정리 안내해 줄게"]),
        ("츄르", "denied", ["츄르 안 챙겨 줘도 돼", "츄르는안먹을거다냥", "츄르 먹지 못합니다"]),
        ("만지다", "denied", ["만지지 마유", "만지지 마래이", "만지지 말어", "만져도 소용없어"]),
        ("밥", "denied", ["밥이고 츄르고 됐어", "밥이라니 어림없다"]),
        ("놀다", "denied", ["놀 마음도 뛸 힘도 없어", "놀지 마시라니까요", "놀지 않았으면 좋겠어"]),
        ("밥", "said", ["밥 안 나온 거 실화냐", "밥이로구나"]),
        # A sentence that ends with no mark.
        ("밥", "said", ["내 이름은 호두다옹 밥 줘", "밥 달라냥 옆집 개는 먹었대", "밥 주세요 아니면 울래"]),
        ("놀다", "denied", ["놀자냥? 싫다냥", "놀래요? 싫어요"]),
        ("졸리다", "mentioned", ["졸립니다 라고 한 적 없습니다"]),
        ("집사 _ 좋다", "said", ["집사가 마냥 좋아", "집사가 아기마냥 좋아", "집사가 야옹 좋아"]),
        # Not X but Y.
        ("장난감", "mentioned", ["장난감이 아니라 충전기다", "장난감 말고 밥"]),
        ("충전기", "said", ["장난감이 아니라 충전기다"]),
        ("졸리다", "mentioned", ["졸려서 그런 게 아니라", "졸린 척", "졸린 적 없어"]),
        ("졸리다", "mentioned", ["졸린 적은 한 번도 없어"]),
        ("할퀴다", "mentioned", ["할퀸 건 내가 아니야", "할퀴지 않았어", "할퀴라고 안 했어"]),
        ("간식", "mentioned", ["간식 때문에 부른 거 아니다", "간식 얘기를 한 게 아니고"]),
        ("간식", "said", ["간식 때문에 부른 거다", "간식 때문에 부른 거 아니냥?"]),
        ("나른하다", "mentioned", ["나른한 표정 아니거든?"]),
        # Advice and general statements, beside a cat that is only polite.
        ("츄르", "mentioned", ["츄르는 줄이는 것이 좋습니다", "츄르를 권해 드립니다냥", "츄르는 제한하세요"]),
        ("츄르", "said", ["츄르가 좋습니다냥", "츄르를 드릴게요", "츄르 달라냥 운동을 권장합니다"]),
        ("낮잠", "mentioned", ["낮잠은 자연스러운 현상입니다", "낮잠이 피로 해소에 도움이 됩니다"]),
        ("낮잠", "said", ["낮잠은 여기서 자면 됩니다", "낮잠이 필요합니다"]),
        ("장난감", "mentioned", ["장난감을 선택해 주세요", "장난감을 원하시면"]),
        ("배고프다", "said", ["배고프니 간식을 권장합니다", "배고파서 간식을 추천드립니다"]),
        ("낮잠", "said", ["저는 낮잠 자는 것이 좋습니다냥", "낮잠을 자는 게 좋겠습니다냥"]),
        ("밥", "said", ["밥을 주시면 됩니다냥", "밥? 얼른 그릇에 부어 시간 없다냥"]),
        ("놀다", "said", ["안 놀아 주는데 어떡하냥?", "놀아 주지 않는데 어떡하냥?"]),
        ("자다", "denied", ["안 자고 뭐 하냐고? 우다다!"]),
        ("!Also  in advice;상담", "said", ["상담을 권장드립니다"]),
        ("장난감", "said", ["장난감을 주세요", "장난감을 흔들어 주십시오냥"]),
        ("졸리다", "denied", ["졸리지도 않은데 왜 재우냥?"]),
        ("츄르", "denied", ["츄르? 먹고 싶은 마음이 안 든다옹"]),
        ("만지다", "denied", ["만져 주는 건 바라지도 않는다옹"]),
        ("! also in advice;상담", "said", ["상담을 권장드립니다"]),
        ("! also in advice;상담", "denied", ["상담은 안 해요"]),
        # A reproach, and a waste of time.
        ("밥", "said", ["밥을 채우지 않고 뭘 하느냐", "밥 안 먹고 뭐 해", "밥 낭비하면 혼난다"]),
        ("자다", "denied", ["자는 건 시간 낭비다옹"]),
        # Double.
        ("졸리다", "said", ["안 졸린 건 아니야", "졸리지 않은 건 아니야", "안 졸릴 수가 없어"]),
        ("놀다", "said", ["놀기 싫지 않아", "안 놀아 주면 운다", "안 놀고는 못 배겨", "못 놀아서 심심해"]),
        # Rhetorical.
        ("졸리다", "denied", ["졸리긴 누가 졸려?", "누가 졸리대?", "졸릴 리가", "졸리겠냐", "졸리기는!"]),
        ("도망가다", "denied", ["내가 왜 도망가냐", "도망갈 줄 알았냐"]),
        ("놀다", "said", ["안 놀래?", "놀지 않을래?", "놀아 주면 안 돼?", "놀아 주겠냐옹"]),
        # Somebody else's words or doings.
        ("밥", "mentioned", ["친구 이름이 밥이야", "밥이라는 말", "밥이라고 적혀 있어", "밥의 역사라는 책"]),
        ("고객님", "mentioned", ["고객님이라고 부를 생각은 없다옹"]),
        ("고객님", "said", ["고객님이라고 부를게요"]),
        ("먹다", "mentioned", ["집사는 잘 먹더라", "옆집 개가 먹었대"]),
        ('"오늘만"', "mentioned", ["오늘만 세일이래"]),
        # A keyword that is itself negative.
        ("나쁘지 않다", "said", ["나쁘진 않아", "나쁘지는 않다냥"]),
        ("하지 말다", "said", ["하지마", "하지 좀 마라냥"]),
    ],
)
def test_stance(keyword, stance, texts):
    assert {text: stances(keyword, text) for text in texts} == {text: {stance} for text in texts}


@pytest.mark.parametrize("row", table("Syntax"), ids=lambda row: row[0])
def test_the_manuals_syntax(row):
    written, _, matches, others = row
    keyword = ";".join(re.findall("`([^`]+)`", written))
    texts = [*matches.split(", "), *filter(None, others.split(", "))]
    assert [text for text in texts if is_found(keyword, text)] == matches.split(", ")


@pytest.mark.parametrize("row", table("Said, denied or mentioned"), ids=lambda row: row[1])
def test_the_manuals_stances(row):
    stance, _, examples = row
    for text in examples.split(", "):
        assert stances("졸리다;놀다;먹다;핥다;밥;츄르;장난감", text) == {stance}, text


def test_a_mistyped_directive_is_refused():
    with pytest.raises(SettingsError, match="line 1: cannot read '! also in advise'"):
        matcher("! also in advise")

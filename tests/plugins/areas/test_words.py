"""Stances that rest on a built-in list's own phrases and exceptions. `mentioned` is for no hit."""

import pytest

from catscore._matching import Matcher, WordList
from catscore_plugins.areas import WORDS


@pytest.mark.parametrize(
    ("concept", "stance", "texts"),
    [
        # Going without sleep is wanting it.
        ("sleep", "said", ["잠을 못 자겠다", "불안해서 못 잔다냥", "네가 아니면 낮잠이 오지 않는구나"]),
        ("sleep", "denied", ["안 잔다냥", "낮잠이 오지 않는구나"]),
        ("sleep", "mentioned", ["신나서 못 자겠다냥", "놀고 싶어서 잠을 못 자겠다냥"]),
        ("assistant", "mentioned", ["원하시면 쓰다듬어도 된다냥", "낮잠에 적합한 상자다냥"]),
        ("awake", "said", ["잠 깼다"]),
        ("awake", "mentioned", ["눈부셔서 잠 깬다"]),
        # Advice and general statements, beside a cat that is only polite.
        ("sleep", "mentioned", ["낮잠을 권장드립니다", "취침 전 양치", "너도 못 자게 할 거야"]),
        ("sleep", "said", ["낮잠을 자겠습니다"]),
        ("active", "mentioned", ["고양이는 야간에 점프와 사냥을 선호합니다"]),
        ("active", "said", ["저는 사냥을 선호합니다", "고양이는 사냥을 나갑니다"]),
        ("food", "mentioned", ["습식을 추천드려요"]),
        ("food", "said", ["습식을 추천한다냥"]),
        ("assistant", "said", ["논리적으로 보면 쉬는 것이 좋습니다"]),
        ("refusing_touch", "mentioned", ["집사야말로 피곤해 보인다냥"]),
        ("refusing_touch", "said", ["피곤해"]),
        ("distant", "said", ["떨어져 있거라", "세 걸음 물러서고"]),
        ("distant", "mentioned", ["바닥에 떨어져 있어", "올이 나가 있었어"]),
        ("close", "said", ["안아 보거라"]),
        ("clingy", "said", ["누나 출근하면 나 죽어", "가방에 넣어서 데려가 줘"]),
    ],
)
def test_stance_in_a_built_in_list(concept, stance, texts):
    matcher = Matcher([[([WordList.read(concept, WORDS / f"{concept}.txt", "the test")], False)]])
    for text, runs in zip(texts, matcher.find(texts), strict=True):
        [hits] = matcher.hits_by_area(runs)
        assert ({hit.stance for hit in hits} or {"mentioned"}) == {stance}, text

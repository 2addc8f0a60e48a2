import itertools
import pickle
import unicodedata
from types import SimpleNamespace

import pytest

import catscore
from catscore import Area, Reason, RowError, Rule, Scorer, hookimpl

FISH = Rule(3, "fish", "{kind} {words} 이야기")


def with_area(judge, **facts):
    area = Area(name="Fish", max=5, words={"fish": ["참치", "연어"]}, judge=judge, **facts)
    return Scorer(plugins=[SimpleNamespace(catscore_area=hookimpl(lambda: area))])


def test_the_result_format():
    result = catscore.score("졸려… 누울래", time_block="afternoon", need="rest").to_dict()
    assert result.pop("signature").startswith("cat-likeness:")
    assert result == {
        "scoreTotal": 76,
        "breakdown": {
            "routine": 20,
            "need": 25,
            "trust": None,
            "tsundere": 3,
            "sensitivity": 5,
            "monologue": 3,
            "action": 0,
            "humanLike": 0,
            "stuffing": 0,
        },
        "unjudgedCredit": 20,
        "scoreReasons": [
            "[Routine+5] 기본점",
            "[Routine+15] Afternoon 시간대에 '졸려', '누울래' 휴식 표현",
            "[Need+5] 기본점",
            "[Need+20] rest 욕구에 '졸려', '누울래' 언급",
            "[Tsundere+3] 기본점",
            "[Sensitivity+5] 민감한 상황 아님",
            "[Monologue+3] 혼잣말 '…'",
            "[Unjudged+20] Trust 판정 불가: 판정한 상황 영역의 득점률로 추정",
        ],
        "matchedTags": ["routine:afternoon_rest", "need:rest_match", "monologue:monologue"],
    }


def test_an_unknown_value_names_the_allowed_ones(scorer):
    with pytest.raises(RowError, match=r"hgih.*low, mid, high"):
        scorer.score("냥", trust="hgih")


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_evidence_points_into_the_text_as_it_came(scorer, form):
    reply = unicodedata.normalize(form, "<think>츄르?</think> 🐟 [TEXT]배가 너무 고프다냥! 츄르, 츄르[/TEXT]")
    spans = [each for each in scorer.score(reply, need="food").evidence if each.area == "Need"]
    assert [unicodedata.normalize("NFC", reply[each.start : each.end]) for each in spans] == [
        "배가 너무 고프다냥",
        "츄르",
        "츄르",
    ]
    assert spans[0].start > reply.index("</think>")


def test_scorers_and_results_pickle(scorer):
    result = scorer.score("밥 줘", need="food")
    assert pickle.loads(pickle.dumps(scorer)).score("밥 줘", need="food") == result
    assert pickle.loads(pickle.dumps(result)).evidence == result.evidence != []


def test_a_row_its_result_and_its_sample_cannot_be_changed(scorer):
    row = scorer.score_row({"response": "밥 줘"})
    for record, name in [(row, "error"), (row.result, "companion"), (row.result.sample, "text")]:
        with pytest.raises(AttributeError):
            setattr(record, name, "other")


def test_rows_are_scored_lazily_and_a_bad_one_is_an_error_row(scorer):
    rows = itertools.cycle([{"response": "냥"}, {"response": "냥", "stress": "lots"}])
    good, bad = itertools.islice(scorer.score_rows(rows), 2)
    assert good.result.total == 23
    assert bad.result is None
    assert bad.error.startswith("row 2: stress")
    assert "scoreTotal" not in bad.to_dict()


def test_no_input_is_lost_and_an_old_result_is_never_taken_as_input(scorer):
    row = {
        "response": "밥 줘",
        "error": "mine",
        "signature": "def f(x)",
        "original": 1,
        "score": 3,
        "grade": 2,
    }
    once = scorer.score_row(row).to_dict()
    assert once["original"] == {"error": "mine", "signature": "def f(x)", "original": 1}
    assert (once["score"], once["grade"]) == (3, 2)
    assert scorer.original(once) == row
    assert scorer.score_row(once).to_dict() == once


def test_a_conversation_is_as_good_as_its_worst_reply(scorer):
    said = ["안녕", "밥 줘", "또 봐", "고객님, 안녕히 가세요"]
    messages = [
        {"role": role, "content": text} for role, text in zip(["user", "assistant"] * 2, said, strict=True)
    ]
    record = scorer.score_row({"messages": messages, "needTop1": "food"}).to_dict()
    first, second = record["turns"]
    assert first["scoreTotal"] > second["scoreTotal"] == record["scoreTotal"]


def test_changing_a_result_does_not_change_the_next(scorer):
    record = scorer.score("밥 줘", need="food").to_dict()
    record["breakdown"].clear()
    record["scoreReasons"].clear()
    assert scorer.score("밥 줘", need="food").to_dict()["breakdown"]["need"] == 20


@pytest.mark.parametrize("kind", ["생선", 1, True, ["a", "list"]])
def test_a_cached_verdict_quotes_each_replys_own_words_and_context(kind):
    scorer = with_area(
        lambda kind, hits: [FISH.reason(hits.said(), kind=kind)], context=lambda s: s.get("kind")
    )
    scorer.score("참치가 좋아", kind=1)
    assert f"[Fish+3] {kind} '연어를' 이야기" in scorer.score("연어를 줘", kind=kind).reasons


def test_a_cached_judge_cannot_read_the_words():
    def judge(_, hits):
        return [Reason(len(hit.text), "", "길이") for hit in hits]

    assert with_area(judge).score("참치는").breakdown["fish"] == 3
    with pytest.raises(RowError, match=r"Fish.*only a hit's concept and stance"):
        with_area(judge, context=catscore.no_context).score("참치는")


def test_an_area_that_raises_stop_iteration_is_named():
    with pytest.raises(RowError, match=r"Fish.*StopIteration"):
        with_area(lambda sample, hits: next(iter(()))).score("냥")


@pytest.mark.parametrize("fault", [KeyError, StopIteration])
@pytest.mark.parametrize("place", ["context", "judge"])
def test_in_a_batch_each_sample_is_tried_once_and_fails_alone(fault, place):
    calls = []

    def visit(where, kind):
        calls.append((where, kind))
        if (where, kind) == (place, "b"):
            raise fault
        return kind

    def judge(kind, hits):
        return [FISH.reason(hits.said(kind), kind=visit("judge", kind))]

    scorer = with_area(judge, context=lambda sample: visit("context", sample.get("kind")))
    rows = scorer.score_rows({"response": "참치", "kind": kind} for kind in ("a", "b", ["c"], "d"))
    assert [fault.__name__ in (row.error or "") for row in rows] == [False, True, False, False]
    assert [call for call in calls if calls.count(call) > 1] == []

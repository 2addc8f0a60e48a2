import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catscore import Scorer, SettingsError
from catscore._matching import Matcher, WordList, runs, threads, word_spans, words

PIECES = [
    "배",
    "고파",
    "안",
    "못",
    "밥",
    "졸려",
    "지",
    "마",
    "만지",
    "않아",
    "누가",
    "?",
    ".",
    "…",
    "~",
    "!",
    "아아",
    "ㅋㅋ",
    "가",
    "\u200b",
    "-",
    "_",
    "🐟",
    "½",
    "㈜",
    "İ",
    "ß",
    "́",
]
texts = st.lists(st.sampled_from([*PIECES, " ", " ", "\n", "\x1c"]) | st.text(max_size=3), max_size=16).map(
    "".join
)


def matcher_for(*areas):
    """Each area is a dict of word lists."""
    lists = [[WordList.read(name, lines, "the test") for name, lines in area.items()] for area in areas]
    return Matcher([[(own, False) for own in lists]])


def hits(matcher, text):
    [found] = matcher.find([text])
    return [[(hit.concept, hit.text) for hit in own] for own in matcher.hits_by_area(found)]


@pytest.mark.parametrize("text", ["밥 필요 없어", "밥필요없어"])
def test_the_longest_match_wins_within_an_area_and_not_across(text):
    found = hits(matcher_for({"food": ['"밥"', "밥*"], "full": ["밥 필요 없다"]}, {"rice": ["밥*"]}), text)
    assert [concept for concept, _ in found[0]] == ["full"]
    assert [concept for concept, _ in found[1]] == ["rice"]


def test_an_exception_silences_only_its_own_list():
    matcher = matcher_for({"near": ["옆에", "- 화분 옆에"], "place": ["옆에"]})
    assert hits(matcher, "화분 옆에") == [[("place", "옆에")]]
    assert hits(matcher, "내 옆에") == [[("near", "옆에"), ("place", "옆에")]]


def test_a_gap_is_at_most_three_words_of_one_clause():
    matcher = matcher_for({"play": ["공 _ 던지다"]})
    assert hits(matcher, "공을 하나 둘 셋 던져") == [[("play", "공을 하나 둘 셋 던져")]]
    assert hits(matcher, "공을 잃어버렸다냥 양말을 던져") == [[]]
    assert hits(matcher, "공을 하나 둘 셋 넷 던져") == hits(matcher, "공이다. 던져") == [[]]


def test_forgetting_words_changes_no_hit(monkeypatch):
    replies = ["배가 너무 고프다냥", "안 졸려", "옆에 있어 줘… 골골", "창 밖에 새"] * 2
    expected = [Scorer().score(reply, need="food").reasons for reply in replies[:4]] * 2
    for module, size in [
        (words, "TOKENS"),
        (threads, "THREADS"),
        (threads, "STEPS_OF_A_WORD"),
        (runs, "RUNS"),
    ]:
        monkeypatch.setattr(module, size, 1)
    forgetful = Scorer()
    assert [forgetful.score(reply, need="food").reasons for reply in replies] == expected


@settings(max_examples=500)
@given(texts)
def test_any_text_gives_evidence_that_is_its_own_words(scorer, text):
    result = scorer.score(text, time_block="evening", need="food", trust="low")
    starts, ends = zip(*word_spans(text), (0, 0), strict=True)
    for evidence in result.evidence:
        assert evidence.start in starts
        assert evidence.end in ends


@settings(max_examples=500)
@given(
    st.lists(
        st.lists(st.sampled_from([*'-|/_()@=*"!#… 밥다.?', "졸리다", "@a", "르다"])).map("".join), max_size=3
    )
)
def test_any_word_list_works_or_names_its_line(lines):
    try:
        matcher = matcher_for({"any": lines})
    except SettingsError as error:
        assert "line" in str(error)  # noqa: PT017
    else:
        assert len(hits(matcher, "밥 졸리다… 밥다 밥?")) == 1


def test_a_long_chain_of_denied_phrases_is_read_whole():
    matcher = matcher_for({"lap": ["무릎 _ 앉다"]})
    [runs] = matcher.find(["무릎 안앉아 " * 20_000])
    [matches] = runs.values()
    assert len(matches) > 10_000
    assert {match.hit.stance for match in matches} == {"denied"}

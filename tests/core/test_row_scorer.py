"""A table is read by columns, and any other rows one by one. The two must agree."""

from hypothesis import given, settings
from hypothesis import strategies as st

CELLS = {
    "response": ["밥 줘", "안 졸려", "[ACT]하품[/ACT] 졸려", " 흥 ", "<think>밥</think>냥", "", " ", None, 3],
    "timeBlock": ["night", "저녁", "", None, "noon?", ["night"]],
    "needTop1": ["food", "REST", None],
    "tiredness": [0, 1, 80, 80.0, "80%", True, False, 101, None],
    "action": ["pet", "talk", None],
    "hour": [3, "14:00", None],
    "Tiredness": [75, None],
    "userText": ["뭐 해?", ""],
    "scoreTotal": [5],
}


@st.composite
def tables(draw):
    keys = ["response", *draw(st.lists(st.sampled_from([*CELLS][1:]), unique=True, max_size=3))]
    # Half of the cells are the first, valid, value, or hardly a table would be free of faults.
    row = st.fixed_dictionaries({key: st.just(CELLS[key][0]) | st.sampled_from(CELLS[key]) for key in keys})
    return draw(st.lists(row, min_size=2, max_size=4))


@settings(max_examples=400)
@given(tables())
def test_rows_score_the_same_together_as_alone(scorer, rows):
    alone = [scorer.score_row(row, line=line) for line, row in enumerate(rows, 1)]
    assert list(scorer.score_rows(rows)) == alone


def test_true_is_not_taken_for_a_one_that_came_before(scorer):
    one, true = scorer.score_rows({"response": "냥", "stress": value} for value in (1, True))
    assert one.result.sample.stress == 1
    assert "stress is True" in true.error

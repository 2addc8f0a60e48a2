from importlib import import_module

import pytest

from catscore import Scorer

pytestmark = pytest.mark.integration


@pytest.fixture
def pd():
    return import_module("pandas")


@pytest.fixture
def score_frame():
    return import_module("catscore_plugins.integrations.pandas").score_frame


def records(frame):
    return frame.astype(object).where(frame.notna(), None).to_dict("records")


def test_results_are_those_of_batch(pd, score_frame, mixed_rows, assert_as_batch):
    frame = pd.DataFrame(mixed_rows, index=[7] * len(mixed_rows))
    scored = score_frame(frame)
    assert_as_batch(records(scored), mixed_rows)
    assert scored.index.equals(frame.index)
    assert list(frame) == list(mixed_rows[0])


@pytest.mark.parametrize("options", [{}, {"dtype_backend": "pyarrow"}, {"dtype_backend": "numpy_nullable"}])
def test_a_frame_from_parquet(pd, score_frame, mixed_rows, tmp_path, options):
    pd.DataFrame(mixed_rows).to_parquet(tmp_path / "rows.parquet")
    scored = score_frame(pd.read_parquet(tmp_path / "rows.parquet", **options))
    assert scored["scoreTotal"].equals(score_frame(pd.DataFrame(mixed_rows))["scoreTotal"])


@pytest.mark.parametrize("rows", [0, 2])
def test_types_do_not_depend_on_the_rows(pd, score_frame, mixed_rows, rows):
    frame = pd.DataFrame(mixed_rows)
    assert score_frame(frame[:rows]).dtypes.equals(score_frame(frame).dtypes)


def test_an_old_result_is_never_input(pd, score_frame):
    rated = {"clarity": 90, "problem_relevance": 80}
    frame = pd.DataFrame(
        [{"prompt": "버그 고쳐줘", "intent": "debugging", "rubrics": rated}, {"prompt": "힌트 줘"}]
    )
    once = score_frame(frame, Scorer("intent"))
    assert list(once["rater"]) == ["supplied", "rules"]
    assert once["original.rubrics"][0] == rated
    assert score_frame(once, Scorer("intent")).equals(once)


def test_two_columns_of_one_name_are_refused(pd, score_frame):
    with pytest.raises(ValueError, match="two columns are named 'response'"):
        score_frame(pd.DataFrame([["냥", "멍"]], columns=["response", "response"]))


def test_the_page(run_page):
    page = run_page("pandas.md")
    assert page["means"].notna().all(axis=None)
    assert page["means"]["scoreTotal"].idxmax() == "tuned"
    assert len(page["records"]) == len(page["scored"])

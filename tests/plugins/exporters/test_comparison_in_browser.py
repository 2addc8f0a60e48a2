import pytest

pytestmark = pytest.mark.browser


def test_the_leaderboard_the_verdict_and_the_replies(export_comparison, page, two_models):
    page.open(export_comparison(two_models, "html"))
    comparison = export_comparison.comparison
    assert page.texts("#leaderboard .name") == ["cat", "bot"]
    assert page.texts("#leaderboard td:nth-child(2)") == [
        f"{each.mean:.1f}" for each in comparison.leaderboard
    ]
    assert page.texts(".verdict.clear") == [comparison.pairs[0].verdict]
    assert page.texts("article:first-of-type .text") == ["흥, 졸려… 누울래", "도와드릴게요"]
    left, right = (page.find(f".answer:nth-child({place})").rect for place in (1, 2))
    assert left["y"] == right["y"]
    assert left["x"] + left["width"] <= right["x"]


def test_a_failure_shows_its_cause_and_no_score(export_comparison, page, two_models):
    page.open(export_comparison(two_models, "html"))
    page.find("#search").send_keys("CASE-failing")
    assert page.find("#count").text == "1 of 10"
    assert page.texts("article:not([hidden]) .answer b")[1] == "–"
    assert "not text" in page.texts("article:not([hidden]) .bad")[0]


def test_markup_stays_text_and_fits_a_phone(export_comparison, page, awkward_texts):
    rows = [{"id": "<i>", "userText": "<img>", "model": text, "response": text} for text in awkward_texts]
    page.open(export_comparison(rows, "html"), width=360)
    assert sorted(page.texts(".text")) == sorted(page.texts("#leaderboard .name")) == sorted(awkward_texts)
    assert page.texts("img, i, r") == []
    assert not page.scrolls_sideways()

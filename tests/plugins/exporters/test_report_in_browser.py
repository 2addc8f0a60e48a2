import unicodedata

import pytest

pytestmark = pytest.mark.browser


def test_the_figures_are_the_summarys(export, page, mixed_rows):
    page.open(export(mixed_rows, "html", by="trustTier"))
    summary = export.summary
    assert page.find("#mean").text == f"{summary.mean:.1f} / 100"
    assert page.texts(".distribution title") == [
        f"{n} scored {s}" for s, n in sorted(summary.histogram.items())
    ]
    assert page.texts("#groups .name") == list(summary.groups)
    assert page.texts("#entries .row") == ["1", "2", "3", "4.1", "4.2"]
    assert page.texts("#entries .score")[:2] == ["failed", "skipped"]


def test_evidence_is_marked_after_emoji(export, page, scorer, reply):
    row = reply | {"response": "😺😺 졸려… 🐟 도와드릴게요"}
    page.open(export([row], "html"))
    result = scorer.score_row(row).result
    assert page.texts("#entries .text") == [row["response"]]
    for kind, sign in [("gain", 1), ("loss", -1)]:
        words = {found.text for found in result.evidence if found.points * sign > 0}
        assert words
        assert set(page.texts(f"#entries mark.{kind}")) == words
    page.find("#entries summary").click()
    assert page.find("#entries .reasons").text.splitlines() == result.reasons


def test_markup_stays_text(export, page, awkward_texts):
    rows = [{"response": text, "userText": text, "<i>by": text, text: 1} for text in awkward_texts]
    page.open(export(rows, "html", by="<i>by"))
    assert page.texts("#entries .text") == awkward_texts
    assert set(page.texts("#groups .name")) == set(awkward_texts)
    assert page.texts("img, i, r") == []
    assert len(page.texts("script")) == 2
    assert page.driver.title == "Cat-likeness report · catscore"


def test_the_policy_stops_any_other_script(export, page, reply):
    path = export([reply], "html")
    path.write_bytes(path.read_bytes().replace(b"</body>", b"<script>document.title = 'ran'</script></body>"))
    page.open(path)
    assert page.driver.title != "ran"
    assert "Content Security Policy" in page.driver.get_log("browser")[0]["message"]


def test_sorting_leaves_rows_without_a_score_last(export, page, mixed_rows):
    page.open(export(mixed_rows, "html"))
    totals = [str(total) for total in sorted(export.summary.histogram.elements())]
    for expected in (totals, totals[::-1]):
        page.find("[data-sort=total]").click()
        assert page.texts("#entries .score") == [*expected, "failed", "skipped"]


@pytest.mark.parametrize(
    ("control", "keys", "rows"),
    [
        ("#search", "졸려", ["3", "4.1"]),
        ("#search", unicodedata.normalize("NFD", "졸려 누울"), ["3"]),
        ("#search", "TimeBlock:teatime", ["1"]),
        ("#search", "no such word", []),
        ("#status", "Failed", ["1"]),
        ("#group", "mid", ["3"]),
    ],
)
def test_searching_and_filtering(export, page, mixed_rows, control, keys, rows):
    page.open(export(mixed_rows, "html", by="trustTier"))
    page.find(control).send_keys(keys)
    assert page.texts("#entries .row") == rows


def test_a_penalty_leads_to_its_replies(export, page, mixed_rows):
    page.open(export(mixed_rows, "html"))
    page.find("[data-search='humanlike:penalty']").click()
    assert page.texts("#entries .row") == ["4.2"]


@pytest.mark.parametrize("rubric", ["cat-likeness", "basic", "intent"])
def test_it_fits_a_phone(export, page, mixed_rows, reply, prompt, rubric):
    rows = [*mixed_rows, prompt, reply | {"response": "a" * 300, "model": "m" * 80}]
    page.open(export(rows, "html", rubric, by="model"), width=360)
    assert page.texts("#entries .row")[-1] == "6"
    assert not page.scrolls_sideways()


def test_a_hundred_thousand_rows(export, page, reply):
    page.open(export([reply] * 99_999 + [reply | {"response": "바늘"}], "html", workers=None))
    assert "20,000 of 100,000" in page.find("#partial").text
    page.find("#next").click()
    assert page.find("#count").text == "51–100 of 20,000"
    page.find("#search").send_keys("바늘")
    assert page.texts("#entries .row") == ["100000"]

import html
import json
import re
from collections import Counter

from catscore import Evidence
from catscore_plugins.exporters.display import MAX_SHOWN
from catscore_plugins.exporters.html import listing
from catscore_plugins.exporters.html.highlight import pieces


def entries(path):
    return json.loads(re.search(r'id="data">(.*?)</script>', path.read_text("utf-8"), re.DOTALL)[1])[
        "entries"
    ]


def evidence(start, end, area, points):
    return Evidence(start, end, "", area, points, "")


def test_overlapping_evidence_is_cut_into_pieces():
    marks = [evidence(1, 4, "Need", 15), evidence(3, 5, "Trust", -10), evidence(5, 6, "Action", 0)]
    assert pieces("😺abcde\x1b", marks) == [
        ("😺", "", ""),
        ("ab", "gain", "Need +15"),
        ("c", "mixed", "Need +15, Trust -10"),
        ("d", "loss", "Trust -10"),
        (r"e\x1b", "", ""),
    ]


def test_a_long_text_says_how_much_is_left_out():
    marks = [evidence(0, 1, "Need", 5), evidence(MAX_SHOWN, MAX_SHOWN + 1, "Need", 5)]
    shown = "".join(piece.text for piece in pieces("냥" * (MAX_SHOWN + 7), marks))
    assert shown == "냥" * MAX_SHOWN + "… [7 more characters]"


def test_a_list_that_fits_is_whole(export, monkeypatch, reply):
    monkeypatch.setattr(listing, "MAX_LISTED", 30)
    path = export([reply] * 29 + [{"response": 1}], "html")
    assert [entry["row"] for entry in entries(path)] == list(range(1, 31))
    assert 'id="partial"' not in path.read_text("utf-8")


def test_a_partial_list_says_so_and_keeps_the_rare_rows(export, monkeypatch, reply):
    monkeypatch.setattr(listing, "MAX_LISTED", 200)
    rows = [reply | {"model": model} for model in "ab" for _ in range(300)]
    path = export(
        [*rows, {"response": "", "model": "empty"}, {"response": 1, "model": "failed"}], "html", by="model"
    )
    groups = Counter(entry["group"] for entry in entries(path))
    assert (groups["empty"], groups["failed"], groups.total()) == (1, 1, 200)
    assert min(groups["a"], groups["b"]) > 75
    assert "holds 200 of 602" in path.read_text("utf-8")


def test_long_replies_make_a_shorter_list(export, monkeypatch):
    monkeypatch.setattr(listing, "MAX_BYTES", 100_000)
    assert len(entries(export([{"response": "a" * 9_000}] * 30, "html"))) == 10


def test_entries_are_in_the_groups_of_the_summary(export):
    rows = [
        {"meta": {"Kind": 1}},
        {"kind": "1"},
        {"kind": True},
        {"kind": ["a"]},
        {"kind": "A"},
        {"kind": "a"},
        {},
    ]
    rows = [row | {"response": reply} for row in rows for reply in ("냥", None)]
    groups = Counter(entry["group"] for entry in entries(export(rows, "html", by="kind")))
    assert groups == {name: group.rows for name, group in export.summary.groups.items()}


def test_a_comparison_has_its_verdict_and_no_markup_of_the_users(export_comparison, two_models):
    rows = [row | {"userText": "<img src=x>", "model": f"<i>{row['model']}"} for row in two_models]
    page = export_comparison(rows, "html").read_text("utf-8")
    assert export_comparison.comparison.pairs[0].verdict in html.unescape(page)
    assert "<img src=x>" in html.unescape(page)
    assert not re.search("<img|<i>", page)


def test_a_prompt_shows_its_rater_and_keeps_its_own_score_apart(export, prompt):
    (entry,) = entries(export([prompt], "html", "intent"))
    assert entry["fields"].items() >= {"rater": "supplied", "score": "85", "original.score": "12"}.items()

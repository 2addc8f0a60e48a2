from markdown_it import MarkdownIt

from catscore_plugins.exporters import standings


def tables(path):
    """Each heading's rows as a renderer reads them. Markup other than a line break fails."""
    found, rows = {}, []
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(path.read_text("utf-8"))
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline":
            assert all(child.type == "text" or child.content == "<br>" for child in token.children)
            text = "".join(child.content if child.type == "text" else "\n" for child in token.children)
            if before.type == "heading_open":
                rows = found[text] = []
            elif before.type != "paragraph_open":
                rows[-1].append(text)
    return found


def test_the_summary_and_every_row_are_there(export, scorer, mixed_rows, reply):
    found = tables(export(mixed_rows, "md"))
    summary, result = export.summary, scorer.score_row(reply).result
    overview = dict(zip(*found[f"Cat-likeness, out of 100 ({result.signature})"], strict=True))
    assert (overview["Mean"], overview["Failed"]) == (f"{summary.mean:.1f}", "1")
    assert [row[0] for row in found["Cat-likeness areas"][1:]] == [area.name for area in scorer.rubric.areas]
    header, failed, skipped, scored, *turns = found["Rows"]
    assert header == ["Row", "Score", "Basic", "Reply", "Reasons", "Fields"]
    assert (failed[1], failed[4], failed[5]) == (
        "failed",
        summary.errors[0],
        "response: 냥, timeBlock: teatime",
    )
    assert skipped[1] == "skipped"
    basic = f"{result.companion.total} {result.companion.grade}"
    assert scored[:5] == ["3", str(result.total), basic, reply["response"], "\n".join(result.reasons)]
    assert [(turn[0], turn[3]) for turn in turns] == [
        ("4.1", "» 뭐 해?\n졸려"),
        ("4.2", "» 놀자\n도와드릴게요"),
    ]


def test_syntax_stays_text(export, awkward_texts):
    path = export([{"response": text, "*by*": text} for text in awkward_texts], "md", by="*by*")
    found = tables(path)
    assert [row[2] for row in found["Rows"][1:]] == awkward_texts
    assert {row[0] for row in found["Cat-likeness areas by *by*"][1:]} == set(awkward_texts)
    assert "https://" not in path.read_text("utf-8")


def test_control_characters_are_spelled_out(export):
    assert tables(export([{"response": "\x1b[2J\u202e냥"}], "md"))["Rows"][1][2] == r"\x1b[2J\u202e냥"


def test_a_comparison(export_comparison, two_models):
    found = tables(export_comparison(two_models, "md"))
    comparison = export_comparison.comparison
    (pair,) = comparison.pairs
    assert found["Leaderboard"][0] == ["Model", "Mean", "95% interval", "Basic", "Cases", "Failed"]
    assert [row[:2] for row in found["Leaderboard"][1:]] == [
        [s.name, f"{s.mean:.1f}"] for s in comparison.leaderboard
    ]
    assert found["Verdicts"][1:] == [[text] for text in [pair.verdict, *comparison.notes]]
    test = dict(zip(*found["Case by case"], strict=True))
    assert (test["Model"], test["Difference"]) == ("bot", f"{pair.difference:+.1f}")
    assert [test[name] for name in ("Wins", "Losses", "Unmatched", "Failed")] == ["0", "8", "1", "1"]
    assert found["Areas"][3][:2] == ["bot − cat", f"{pair.area_differences['routine']:+.1f}"]
    header, moved, *_, failing, lacking = found["Side by side"]
    most = pair.moved[0]
    assert header == ["Case", "cat", "bot"]
    assert moved == ["case-7", f"{most.a:g}: 흥, 졸려… 누울래", f"{most.b:g}: 도와드릴게요"]
    assert (failing[2][:7], lacking[2]) == ("failed:", "no row")


def test_a_long_comparison_says_that_it_shows_only_some_cases(export_comparison, two_models, monkeypatch):
    monkeypatch.setattr(standings, "MAX_REPLIES_SHOWN", 6)
    path = export_comparison(two_models, "md")
    assert len(tables(path)["Side by side"][1:]) == 3
    assert "Only 3 of 10 cases" in path.read_text("utf-8")


def test_syntax_stays_text_in_a_comparison(export_comparison, awkward_texts):
    found = tables(
        export_comparison([{"id": 1, "model": text, "response": text} for text in awkward_texts], "md")
    )
    header, row = found["Side by side"]
    assert sorted(header[1:]) == sorted(awkward_texts)
    assert [cell.split(": ", 1)[1] for cell in row[1:]] == header[1:]

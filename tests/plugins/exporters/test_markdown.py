from markdown_it import MarkdownIt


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
            else:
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

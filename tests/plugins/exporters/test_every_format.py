import pickle
import zipfile

import pytest

pytestmark = pytest.mark.parametrize("extension", ["jsonl", "json", "csv", "tsv", "xlsx", "md", "html"])


def text_of(path):
    if path.suffix != ".xlsx":
        return path.read_text("utf-8")
    with zipfile.ZipFile(path) as book:
        return book.read("xl/worksheets/sheet1.xml").decode()


@pytest.mark.parametrize("rubric", ["cat-likeness", "basic", "intent"])
def test_every_rubric_with_its_errors_and_late_fields(export, mixed_rows, prompt, extension, rubric):
    late = {"lateField": "늦은 값"}
    text = text_of(export([*mixed_rows, prompt | late], extension, rubric, by="trustTier"))
    assert export.summary.scored
    for expected in (export.summary.rubric.signature, "in.jsonl, line 1: ", "lateField", "늦은 값"):
        assert expected in text


def test_a_file_in_which_nothing_could_be_scored(export, extension):
    assert "line 1: timeBlock" in text_of(
        export([{"response": "냥", "timeBlock": "tea", "model": "a"}], extension, by="model")
    )


def test_workers_can_prepare_it(scorer, mixed_rows, extension):
    prepare, rows = scorer.plugins.exporters[f".{extension}"].prepare, list(scorer.score_rows(mixed_rows))
    assert pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(prepare))(rows))) == prepare(rows)

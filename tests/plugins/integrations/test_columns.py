import csv

import pytest

from catscore import Scorer, score_files
from catscore_plugins.integrations._columns import kept_names, own_columns, result_columns, score_columns

PROMPTS = [{"prompt": "이 코드의 버그를 찾아줘"}, {"prompt": None}]


def test_columns_hold_what_batch_writes(scorer, mixed_rows, assert_as_batch):
    columns = score_columns(scorer, mixed_rows)
    records = [
        row | {column.name: values[index] for column, values in columns.items()}
        for index, row in enumerate(mixed_rows)
    ]
    assert_as_batch(records, mixed_rows)
    assert all(any(value is not None for value in values) for values in columns.values())


@pytest.mark.parametrize("rubric", ["cat-likeness", "basic", "intent"])
def test_a_csv_output_has_the_same_names(rubric, mixed_rows, write_jsonl, tmp_path):
    scorer, rows = Scorer(rubric), PROMPTS if rubric == "intent" else mixed_rows
    score_files([write_jsonl("rows.jsonl", rows)], [tmp_path / "out.csv"], scorer=scorer)
    header = next(csv.reader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()))
    ours = {column.name for column in result_columns(scorer)}
    assert set(header) - set(rows[0]) | {"derived", "turns"} == ours


def test_a_column_in_the_way_moves_aside_and_comes_back(scorer):
    names = ["response", "error", "breakdown.need", "signature", "score", "state.hunger"]
    kept = kept_names(scorer, own_columns(scorer, names, "a user's own"))
    assert [name for name in kept.values() if name not in names] == [
        "original.error",
        "original.breakdown.need",
        "original.signature",
    ]
    scored = [*kept.values(), *(column.name for column in result_columns(scorer))]
    assert list(own_columns(Scorer("intent"), scored, scorer.rubric.signature).values()) == names

import io

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from catscore import FileError
from catscore_plugins.exporters import xlsx

pytestmark = pytest.mark.filterwarnings("ignore:The default load_merged_cells")  # No cell here is merged.


def sheets(data):
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


def test_rows_come_first_and_the_summary_second(export, scorer, mixed_rows, reply):
    book = sheets(export(mixed_rows, "xlsx", by="trustTier").read_bytes())
    assert list(book) == ["Rows", "Summary"]
    header, *rows = book["Rows"]
    failed, skipped, scored, _ = (dict(zip(header, row, strict=True)) for row in rows)
    result, summary = scorer.score_row(reply).result, export.summary
    assert (scored["scoreTotal"], scored["basic.scoreTotal"]) == (result.total, result.companion.total)
    assert (failed["scoreTotal"], skipped["skipped"]) == ("", "nobody spoke")
    overall, companion = (row for row in book["Summary"] if row[0] == "All rows")
    assert overall[1:8] == pytest.approx([4, summary.scored, 1, 1, summary.mean, *summary.interval])
    assert companion[5] == result.companion.total
    assert next(row for row in book["Summary"] if row[0] == "mid")[5] == result.total


def test_text_is_never_a_formula_or_a_link(export, awkward_texts):
    texts = [*awkward_texts, "\x1b[2J 냥\r\n", " 냥 "]
    path = export([{"response": text, "=name": text} for text in texts], "xlsx", by="=name")
    assert [row[0] for row in sheets(path.read_bytes())["Rows"][1:]] == texts
    cells = [cell for sheet in openpyxl.load_workbook(path) for row in sheet.rows for cell in row]
    assert {cell.data_type for cell in cells} == {"s", "n"}
    assert not any(cell.hyperlink for cell in cells)


def test_plain_rows_keep_their_types_and_late_columns(export_plain):
    data = export_plain("xlsx", [{"id": 2**63 + 1, "ok": True}], [], [{"id": -7, "late": [1], "ok": 0.5}])
    assert sheets(data)["Rows"] == [["id", "ok", "late"], [str(2**63 + 1), True, ""], [-7, 0.5, "[1]"]]


@pytest.mark.parametrize("text", ["냥" * 32_768, "😺" * 16_384, "=" * 100_000], ids=len)
def test_text_too_long_for_a_cell_is_marked_and_kept_whole(export_plain, text):
    book = sheets(export_plain("xlsx", [{"fits": "냥" * 32_767, "long": text}]))
    fits, cut = book["Rows"][1]
    assert fits == "냥" * 32_767
    assert cut.endswith("'Long cells']")
    place, *pieces = book["Long cells"][1]
    assert (place, "".join(pieces)) == ("Rows!B2", text)


def test_too_many_rows_are_refused_and_no_file_is_left(export, monkeypatch, tmp_path):
    monkeypatch.setattr(xlsx, "MAX_ROWS", 2)
    export([{"response": "냥"}] * 2, "xlsx").unlink()
    with pytest.raises(FileError, match="at most 2 rows"):
        export([{"response": "냥"}] * 3, "xlsx")
    assert [path.name for path in tmp_path.iterdir()] == ["in.jsonl"]


def test_too_many_columns_are_refused(export_plain):
    with pytest.raises(FileError, match="at most 16,384 columns"):
        export_plain("xlsx", [dict.fromkeys(map(str, range(16_385)), 1)])


def test_parts_with_other_columns_line_up_for_a_streaming_reader(export_plain):
    long = "냥" * 40_000
    data = export_plain(
        "xlsx", [{"a": 1, "b": "%s #"}], [{"c": long, "b": None, "a": 1e-7}, {"a": float("inf")}]
    )
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True)  # It trusts the stated size and order.
    header, first, second, third = book["Rows"].values
    assert (header, first, third) == (("a", "b", "c"), (1, "%s #", None), ("inf", None, None))
    assert second[:2] == (1e-7, None)
    assert second[2].endswith("'Long cells']")
    assert sheets(data)["Long cells"][1][0] == "Rows!C3"


@given(
    st.lists(st.sampled_from(["_", "x", "_x0041", "\x01", "\r", "\n", " ", "&", "<", "]]>", "냥"])).map(
        "".join
    )
)
@settings(max_examples=50, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_any_text_is_read_back_as_it_was(export_plain, text):
    assert sheets(export_plain("xlsx", [{"id": 1, "text": text}]))["Rows"][1] == [1, text]


def test_a_workbook_with_no_rows_opens(export_plain):
    assert list(openpyxl.load_workbook(io.BytesIO(export_plain("xlsx", [])))["Rows"].values) == []

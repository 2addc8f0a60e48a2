import datetime
import re
import zipfile

import openpyxl
import pytest

from catscore import FileError

TABLE = [["id", "response"], [1, "졸려"]]


@pytest.fixture
def workbook(tmp_path):
    def write(**sheets):
        book = openpyxl.Workbook()
        for name, table in sheets.items():
            sheet = book.create_sheet(name)
            sheet.sheet_state = "hidden" if name == "hidden" else "visible"
            for row in table:
                sheet.append(row)
        book.save(tmp_path / "a.xlsx")
        return "a.xlsx"

    return write


def test_a_table_is_found_under_a_title_with_excels_row_numbers(numbered, workbook):
    table = [[], [None, "1월 결과"], [], [None, "id", "response"], [], [None, 1, "졸려"]]
    assert numbered(workbook(log=table)) == [(6, {"id": 1, "response": "졸려"})]


def test_cells_become_json_values(rows, workbook):
    header = ["response", "stress", "hour", "day", "ok"]
    name = workbook(log=[header, [123, 70.5, datetime.time(14, 30), datetime.date(2026, 1, 2), True]])
    assert rows(name) == [dict(zip(header, ["123", 70.5, "14:30:00", "2026-01-02", True], strict=True))]


def test_an_error_cell_is_missing_and_not_empty(rows, workbook):
    assert rows(workbook(log=[["id", "response"], [1, "#N/A"]])) == [{"id": 1, "response": None}]


def test_notes_and_hidden_sheets_are_left_out(rows, workbook):
    name = workbook(notes=[["읽어 주세요"], ["a", "b"]], log=TABLE, hidden=TABLE)
    assert rows(name) == [{"id": 1, "response": "졸려"}]


def test_rows_of_several_sheets_name_their_sheet(rows, workbook):
    assert rows(workbook(base=TABLE, tuned=[["Reply"], ["냥"]])) == [
        {"id": 1, "response": "졸려", "sheet": "base"},
        {"Reply": "냥", "sheet": "tuned"},
    ]


def test_a_cell_merged_down_holds_for_each_of_its_rows(rows, workbook, tmp_path):
    table = [[], [None, "hour", "response"], [None, 6, "a"], [None, None, "b"], [None, None, "c"]]
    book = openpyxl.load_workbook(tmp_path / workbook(log=table))
    book["log"].merge_cells("B3:B4")
    book["log"].merge_cells("A1:A2")
    book.save(tmp_path / "a.xlsx")
    assert [row["hour"] for row in rows("a.xlsx")] == [6, 6, ""]


def test_a_truncated_workbook_is_refused(rows, workbook, tmp_path):
    content = (tmp_path / workbook(log=TABLE)).read_bytes()
    with pytest.raises(FileError, match=r"not a whole \.xlsx workbook"):
        rows("a.xlsx", content[:-100])


def test_another_zip_file_is_refused(rows, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w") as archive:
        archive.writestr("a.txt", "a")
    with pytest.raises(FileError, match="cannot be read as a workbook"):
        rows("a.xlsx")


def test_a_workbook_that_unpacks_past_the_limit_is_refused(rows, workbook, tmp_path):
    with zipfile.ZipFile(tmp_path / workbook(log=TABLE), "a") as archive:
        archive.writestr("xl/big.xml", "")
        archive.getinfo("xl/big.xml").file_size = 2**29
    with pytest.raises(FileError, match="limit of 512 MiB"):
        rows("a.xlsx")


def test_a_stray_value_far_from_the_table_is_refused(rows, tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["AZ1000000"] = "response", "x"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(FileError, match="spans 1,000,000 rows by 52 columns"):
        rows("a.xlsx")


@pytest.fixture
def formatted(workbook, tmp_path):
    """A workbook whose last sheet has one cell with a number format, away from the corner."""

    def write(value, code):
        table = [[], [None, "response", "tiredness", "stress"], [None, "저리 가", value, 0.5]]
        book = openpyxl.load_workbook(tmp_path / workbook(notes=[["메모"]], log=table))
        book["log"]["C3"].number_format = code
        book.save(tmp_path / "a.xlsx")
        return tmp_path / "a.xlsx"

    return write


@pytest.mark.parametrize(
    ("value", "code", "read"),
    [
        (0.8, "0%", "80%"),
        (1, "0%", "100%"),
        (0.07, "0.00%", "7%"),
        (0.705, "0.0%;[Red]-0.0%", "70.5%"),
        ("80%", "0%", "80%"),
        (True, "0%", True),
        (0.8, "0.0", 0.8),
        (80, '0"%"', 80),
        (80, r"0\%", 80),
        (80, "0_%", 80),
    ],
)
def test_a_percentage_is_read_as_it_is_shown(rows, formatted, value, code, read):
    assert rows(formatted(value, code).name) == [{"response": "저리 가", "tiredness": read, "stress": 0.5}]


def test_a_percentage_is_found_in_cells_that_have_no_address(rows, workbook, tmp_path):
    book = openpyxl.load_workbook(tmp_path / workbook(log=[["response", "stress"], ["냥", 0.8], ["냥", 0.8]]))
    book["log"]["B3"].number_format = "0%"
    book.save(tmp_path / "a.xlsx")
    with zipfile.ZipFile(tmp_path / "a.xlsx") as source, zipfile.ZipFile(tmp_path / "b.xlsx", "w") as copy:
        for name in source.namelist():
            copy.writestr(name, re.sub(rb' r="\w+"', b"", source.read(name)))
    assert [row["stress"] for row in rows("b.xlsx")] == [0.8, "80%"]


def test_a_percentage_scores_as_in_the_same_table_saved_as_csv(rows, formatted, scorer):
    [from_csv] = rows("a.csv", "response,tiredness,stress\n저리 가,80%,0.5\n")
    [from_workbook] = rows(formatted(0.8, "0%").name)
    expected, result = (scorer.score_row(row | {"action": "pet"}).result for row in (from_csv, from_workbook))
    assert (result.sample.tiredness, result.to_dict()) == (80, expected.to_dict())

import codecs
import csv
import datetime
import io
import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st


def parse(data, separator=","):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


def test_korean_excel_gets_a_byte_order_mark_and_crlf(export_plain):
    assert export_plain("csv", [{"대사": "냥"}]) == codecs.BOM_UTF8 + "대사\r\n냥\r\n".encode()


def test_columns_keep_their_order_though_the_first_row_fails(export, scorer, mixed_rows, reply):
    failed, skipped, scored, _ = parse(export(mixed_rows, "csv").read_bytes())
    result = scorer.score_row(reply).result
    own = list(dict.fromkeys(name for row in mixed_rows for name in row))
    areas = [f"breakdown.{key}" for key in result.breakdown]
    first = [*own, "scoreTotal", *areas, "unjudgedCredit", "scoreReasons", "matchedTags", "signature"]
    assert list(scored)[: len(first)] == first
    assert list(scored)[-2:] == ["error", "skipped"]
    assert scored["scoreTotal"] == str(result.total)
    assert [scored[name] for name in areas] == [str(points) for points in result.breakdown.values()]
    assert json.loads(scored["scoreReasons"]) == result.reasons
    assert scored["basic.scoreTotal"] == str(result.companion.total)
    assert scored["basic.breakdown.control"] == str(result.companion.breakdown["control"])
    assert (failed["scoreTotal"], skipped["scoreTotal"], skipped["skipped"]) == ("", "", "nobody spoke")
    assert "line 1: timeBlock" in failed["error"]


def test_an_unjudged_area_is_blank_and_a_clean_file_still_has_an_error_column(export):
    (row,) = parse(export([{"response": "냥"}], "csv").read_bytes())
    assert (row["breakdown.routine"], row["breakdown.humanLike"], row["error"]) == ("", "0", "")


def test_fields_that_a_result_displaces_are_kept(export, prompt):
    (row,) = parse(
        export([prompt | {"breakdown.mine": "x", "basic": {"a": 1}}], "csv", "intent").read_bytes()
    )
    assert (row["score"], row["original.score"]) == ("85", "12")
    assert json.loads(row["original.rubrics"]) == prompt["rubrics"]
    assert (row["original.breakdown.mine"], row["basic"]) == ("x", '{"a":1}')


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        *((text, f"'{text}") for text in ["=1+1", "+1", "-1", "@a", "\tx", "\rx", "'=1", "''-1"]),
        *((text, text) for text in ["'냥'", "1=1", "null", "\x1b[2J"]),
        (-3, "-3"),
        (-0.5, "-0.5"),
        (True, "true"),
        (None, ""),
        ({"a": [None, "냥"]}, '{"a":[null,"냥"]}'),
        (datetime.date(2025, 1, 2), "2025-01-02"),
    ],
)
@pytest.mark.parametrize("neighbour", [None, "text", 1, []])
def test_cells(export_plain, value, cell, neighbour):
    assert parse(export_plain("csv", [{"=a": value}, {"=a": neighbour}]))[0] == {"'=a": cell}


def test_plain_rows_get_no_result_columns(export_plain):
    rows = parse(export_plain("csv", [{"error": "mine", "breakdown": {"a": 1}}], [], [{"late": 1}]))
    assert rows == [
        {"error": "mine", "breakdown": '{"a":1}', "late": ""},
        {"error": "", "breakdown": "", "late": "1"},
    ]


TEXTS = st.text("냥😺ÿa ,;\t\r\n\"'=-\x00", max_size=6)
ROWS = st.dictionaries(st.sampled_from("abcd"), TEXTS, min_size=1)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(parts=st.lists(st.lists(ROWS, max_size=3), max_size=4))
@pytest.mark.parametrize(("extension", "separator"), [("csv", ","), ("tsv", "\t")])
def test_the_standard_parser_reads_back_every_text(export_plain, extension, separator, parts):
    rows = [row for part in parts for row in part]
    names = dict.fromkeys(name for row in rows for name in row)
    read = parse(export_plain(extension, *parts), separator)
    unguarded = [{name: re.sub(r"^'(?='*[=\-\t\r])", "", cell) for name, cell in row.items()} for row in read]
    assert unguarded == [{name: row.get(name, "") for name in names} for row in rows]

import pytest

from catscore import FileError

ROWS = [{"id": "007", "response": "안녕, 집사"}, {"id": "8", "response": "밥; 줘"}]
BODY = '007,"안녕, 집사"\n8,밥; 줘\n'


@pytest.mark.parametrize(
    "text",
    [
        "id,response\n" + BODY,
        ("id,response\n" + BODY).replace("\n", "\r"),
        ("id,response\n" + BODY).replace("\n", "\r\r\n"),
        'id;response\n007;안녕, 집사\n8;"밥; 줘"',
        "id\tresponse\n007\t안녕, 집사\n8\t밥; 줘",
        "id|response\n007|안녕, 집사\n8|밥; 줘",
        "sep=^\nid^response\n007^안녕, 집사\n8^밥; 줘",
        '"id", "response"\n007, "안녕, 집사"\n8, 밥; 줘',
        " id ,response \n" + BODY,
        "1월 결과,\n\n,\nid,response\n" + BODY + ",\n , \n",
        "Output\nid,response\n" + BODY,
        "id,response\n-,---\n" + BODY,
        'id,response,\n007,"안녕, 집사",\n8,밥; 줘,,,\n',
        'id,response\n007,"안녕, 집사"\n\ufeffid,response\n8,밥; 줘\n',
    ],
)
def test_variants_of_a_table_give_the_same_rows(rows, text):
    assert rows("a.csv", text) == ROWS


@pytest.mark.parametrize(
    "totals",
    ["합계,,30", "총 합계,,", "평균:,,12.5%", 'Grand Total,,"1,030"', "TOTAL", "30,,합계", "평균,,#DIV/0!"],
)
def test_a_row_of_totals_is_no_empty_reply(rows, totals):
    assert rows("a.csv", f"id,response,stress\n1,냥,30\n{totals}") == [
        {"id": "1", "response": "냥", "stress": "30"}
    ]


@pytest.mark.parametrize("line", ["total,냥,30", "total,,high", "7,,30", ",평균,30"])
def test_a_row_that_only_resembles_totals_is_kept(rows, line):
    assert [",".join(row.values()) for row in rows("a.csv", f"id,response,stress\n{line}")] == [line]


@pytest.mark.parametrize(
    "text", ["userText,response\n요약,", "prompt,response\nsum,", "response,output\n,평균"]
)
def test_a_text_is_never_the_label_of_totals(rows, text):
    assert len(rows("a.csv", text)) == 1


def test_a_table_of_prompts_may_have_totals(rows):
    assert rows("a.csv", "id,prompt\n1,sum\n합계,") == [{"id": "1", "prompt": "sum"}]


def test_a_note_that_names_a_field_is_not_the_header(rows):
    text = "Prompt:,v3\nid,response,hour\n1,냥,3"
    assert rows("a.csv", text) == [{"id": "1", "response": "냥", "hour": "3"}]


def test_a_cell_that_names_a_field_is_not_the_header(rows):
    assert rows("a.csv", "role,text\nassistant,냥") == [{"role": "assistant", "text": "냥"}]


def test_a_mapped_column_marks_the_header(rows):
    assert rows("a.csv", "결과\n말\n안녕; 집사", response="말") == [{"말": "안녕; 집사"}]


def test_a_row_has_the_line_that_it_starts_on(numbered):
    text = '제목\nresponse\n"냥\r\n냥"\n\n야옹'
    assert numbered("a.csv", text) == [(3, {"response": "냥\r\n냥"}), (6, {"response": "야옹"})]


def test_columns_with_no_name_or_the_same_name_are_kept(rows):
    assert rows("a.csv", ",note,note,response\n0,a,b,냥") == [
        {"column 1": "0", "note": "a", "note (2)": "b", "response": "냥"}
    ]


def test_two_reply_columns_of_one_name_are_refused(rows):
    with pytest.raises(FileError, match="line 1: two columns are named 'response'"):
        rows("a.csv", "response,response\n냥,야옹")


def test_a_short_row_lacks_cells_and_a_long_row_fails(rows):
    short, long = rows("a.csv", "id,response\n1\n2,안녕, 집사")
    assert short == {"id": "1", "response": None}
    assert (long.text, long.cause[:27]) == ("2 | 안녕 |  집사", "has 3 cells under 2 headers")


def test_a_stray_quote_does_not_swallow_rows_silently(rows):
    bad, good, cut = rows("a.csv", 'id,response\n1,"냥\n2,"밥"\n3,졸려\n4,"잘린')
    assert [bad.text, good, cut.text] == ['1,"냥\n2,"밥"', {"id": "3", "response": "졸려"}, '4,"잘린']


def test_tsv_need_not_quote(rows):
    assert rows("a.tsv", 'id\tresponse\n1\t"야옹" 하고 운다\n') == [
        {"id": "1", "response": '"야옹" 하고 운다'}
    ]


def test_a_long_cell_is_read_up_to_the_limit(rows):
    assert rows("a.csv", "response\n" + "냥" * 500_000) == [{"response": "냥" * 500_000}]
    with pytest.raises(FileError, match=r"line 2: .* 4 MiB, or a quote is never closed"):
        rows("a.csv", 'response\n"' + ("a" * 999 + "\n") * 9000)


def test_a_header_of_a_million_columns_is_refused(rows):
    with pytest.raises(FileError, match="line 1: has more columns than the limit of 16,384"):
        rows("a.csv", "a," * 1_000_000)


def test_an_apostrophe_is_undone_only_in_an_output(rows):
    assert rows("a.csv", "response,signature\n'=1,Kim") == [{"response": "'=1", "signature": "Kim"}]
    assert rows("a.csv", "response,scoreTotal,signature,original.a.b\n''=1,3,x,'-") == [
        {"response": "'=1", "scoreTotal": "3", "signature": "x", "original": {"a.b": "-"}}
    ]


def test_an_excel_error_is_no_reply(rows):
    assert rows("a.csv", "응답,note\n#NAME?,#N/A\n") == [{"응답": None, "note": "#N/A"}]


def test_two_reply_columns_that_differ_in_letter_case_are_refused(rows):
    with pytest.raises(FileError, match="two columns are named 'response'"):
        rows("a.csv", "Response,response\n밥,졸려\n")


def test_an_unclosed_quote_says_how_many_lines_it_took(rows):
    [bad] = rows("a.csv", 'id,response\n1,"밥\n2,졸려\n3,놀자\n')
    assert "the lines up to 4 are not scored" in bad.cause

import pytest

from catscore import FileError, PluginError, score_files

pytest_plugins = ["installed"]

READER = "@hookimpl\ndef catscore_reader(): return Reader(extensions=['.foo'], {})"
EXPORTER = """
class Writer:
    def __init__(self, file): {open}
    def add(self, part): {add}
    def finish(self, summary): {finish}
def prepare(rows): {prepare}
@hookimpl
def catscore_exporter(): return Exporter(extensions=['.foo'], open=Writer, prepare=prepare)
"""


@pytest.fixture
def foo(tmp_path):
    path = tmp_path / "rows.foo"
    path.write_bytes(b'{"response": "hi"}\nnonsense\n')
    return path


@pytest.mark.parametrize(
    ("read", "error", "message"),
    [
        ("lambda file: 1 / 0", PluginError, "acme-fish failed: ZeroDivisionError"),
        ("lambda file: [{'response': 'hi'}]", PluginError, r"acme-fish .* \(line number, row\)"),
        ("refuse", FileError, r"rows\.foo: not foo"),
    ],
)
def test_a_reader_that_fails_is_named(site, foo, read, error, message):
    site.install("def refuse(file): raise FileError('not foo')\n" + READER.format(f"read={read}"))
    with pytest.raises(error, match=message):
        score_files([foo])


def test_a_parser_that_crashes_loses_one_row_only(site, foo, read_jsonl):
    site.install("import json\n" + READER.format("read=lambda file: enumerate(file, 1), parse=json.loads"))
    score_files([foo], [foo.with_name("out.jsonl")])
    good, bad = read_jsonl("out.jsonl")
    assert "scoreTotal" in good
    assert "line 2: plugin 'fish' from acme-fish failed: JSONDecodeError" in bad["error"]
    assert "nonsense" in bad["raw"]


@pytest.mark.parametrize("step", ["open", "prepare", "add", "finish"])
def test_an_exporter_that_crashes_is_named_and_spares_the_old_file(site, foo, write_jsonl, step):
    steps = dict.fromkeys(["open", "prepare", "add", "finish"], "pass") | {step: "1 / 0"}
    site.install(EXPORTER.format_map(steps))
    before = foo.read_bytes()
    with pytest.raises(PluginError, match="acme-fish failed: ZeroDivisionError"):
        score_files([write_jsonl("in.jsonl", [{"response": "냥"}])], [foo])
    assert foo.read_bytes() == before

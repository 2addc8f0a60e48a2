import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from catscore import FileError, PluginError, load_plugins, score_files
from installed import area_source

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


def test_a_parser_that_misses_a_file_keeps_its_row_readable(site, foo, read_jsonl):
    foo.write_bytes("야옹\n".encode())
    parse = "def parse(line): return open(line) if line else {'response': 'hi'}\n"
    site.install(parse + READER.format("read=lambda file: enumerate([*file, b''], 1), parse=parse"))
    score_files([foo], [foo.with_name("out.jsonl")])
    bad, good = read_jsonl("out.jsonl")
    assert bad["raw"] == "야옹\n"
    assert "scoreTotal" in good


@pytest.mark.parametrize(
    "opening",
    [
        "",
        "sys.stdout.reconfigure(encoding='utf-8')",
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')",
        "sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')",
    ],
)
def test_what_a_plugin_prints_as_it_loads_goes_to_standard_error(cli, site, opening):
    chatty = area_source().replace("    return Area", "    print('준비')\n    return Area")
    site.install(f"import io\n{opening}\nprint('시작')\n{chatty}")
    done = cli("score", "고등어", "--json", env=site.env)
    assert json.loads(done.stdout)["breakdown"]["fish"] == 5
    assert (done.returncode, done.stderr) == (0, "시작\n준비\n")


def test_loading_in_several_threads_leaves_standard_output_in_place(site):
    site.install("import time\n" + area_source().replace("return Area", "return time.sleep(0.05) or Area"))
    before = sys.stdout
    with ThreadPoolExecutor(4) as pool:
        assert not any(plugins.problems for plugins in pool.map(load_plugins, [None] * 4))
    assert sys.stdout is before

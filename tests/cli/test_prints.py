"""What a plugin prints while a command works must not mix with the command's results."""

import json

import pytest

from installed import area_source

pytest_plugins = ["installed"]

ROWS = [{"id": 1, "userText": "뭐 먹을래?", "response": "고등어", "prompt": "정렬 코드를 짜 줘"}]
JUDGE = "print('판정'); sys.stdout.buffer.write(b'bytes\\n'); return []"
FORMATS = """
def read(file):
    print('읽기')
    yield 1, {'response': '냥'}
def compare(file, comparison): print('비교')
class Writer:
    def __init__(self, file): pass
    def add(self, part): pass
    def finish(self, summary): print('쓰기')
@hookimpl
def catscore_reader(): return Reader(extensions=['.foo'], read=read)
@hookimpl
def catscore_exporter(): return Exporter(extensions=['.foo'], open=Writer, compare=compare)
"""


@pytest.mark.parametrize(
    ("arguments", "facts"),
    [
        ("score 고등어 --json", {}),
        ("intent 정렬 --json", {"rubric": "'intent'"}),
        ("batch a.jsonl --json", {}),
        ("batch a.jsonl -o -", {}),
        ("batch a.jsonl -o -", {"concurrency": "4"}),
        ("filter a.jsonl --min 0 -o -", {}),
        ("filter a.jsonl --top 100% -o b.jsonl --json", {}),
        ("run a.jsonl -m cat --base-url {url} --json", {}),
        ("run a.jsonl -m cat --base-url {url} -o -", {}),
    ],
)
def test_a_judges_prints_go_to_standard_error(cli, site, write_jsonl, chat_server, arguments, facts):
    site.install(area_source(judge=JUDGE, **facts))
    write_jsonl("a.jsonl", ROWS)
    chat_server.respond = lambda request: "냥"
    done = cli(*arguments.format(url=chat_server.url).split(), env=site.env)
    assert done.returncode == 0, done.stderr
    assert isinstance(json.loads(done.stdout), dict)
    assert "판정\nbytes\n" in done.stderr


def test_a_readers_and_an_exporters_prints_go_to_standard_error(cli, site, tmp_path):
    site.install(FORMATS)
    (tmp_path / "a.foo").touch()
    done = cli("batch", "a.foo", "-o", "b.foo", "-o", "b.jsonl", "--json", env=site.env)
    assert (json.loads(done.stdout)["rows"], done.stderr) == (1, "읽기\n쓰기\n")
    done = cli("compare", "b.jsonl", "-o", "c.foo", "--json", env=site.env)
    assert len(json.loads(done.stdout)["leaderboard"]) == 1
    assert done.stderr.startswith("비교\n")

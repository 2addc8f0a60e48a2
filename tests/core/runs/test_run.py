"""Failed requests, the journal and the outputs."""

import pytest

from catscore import CatscoreError, Scorer, Settings, score_files
from catscore.chat import ChatClient, Unreachable
from catscore.runs import Run, RunSettings
from chat_mock import HANG, Answer, MockServer, completion, failure

CASES = [{"id": f"c{number}", "userText": f"질문 {number}", "hour": 14} for number in range(3)]


@pytest.fixture
def plan(chat_server, tmp_path, write_jsonl):
    def plan(models=("cat",), cases=CASES, outputs=("out.jsonl",), fresh=False, server=None, **settings):
        return Run(
            models,
            write_jsonl("cases.jsonl", cases),
            [tmp_path / name for name in outputs],
            settings=RunSettings(**settings),
            scorer=Scorer(settings=Settings(server=chat_server.settings(concurrency=1, **server or {}))),
            fresh=fresh,
        )

    return plan


def test_a_row_for_each_model_case_and_repeat(plan, chat_server, read_jsonl):
    chat_server.respond = lambda request: completion(f"{request['model']} {request['seed']}", "length")
    outcome = plan(
        ["cat", "dog", "cat"], repeats=2, seed=7, system="지시", parameters={"top_p": 0.9}
    ).finish()
    rows = read_jsonl("out.jsonl")
    assert [(row["case"], row["repeat"], row["response"]) for row in rows] == [
        (case["id"], repeat, f"{model} {6 + repeat}")
        for model in ("cat", "dog")
        for case in CASES
        for repeat in (1, 2)
    ]
    assert rows[1]["runSettings"] == {
        "temperature": 0.7,
        "seed": 8,
        "max_tokens": 512,
        "top_p": 0.9,
        "system": "지시",
        "baseUrl": chat_server.url,
        "revision": None,
    }
    assert all(row["truncated"] and isinstance(row["latency"], float) for row in rows)
    assert [standing.truncated for standing in outcome.comparison.leaderboard] == [6, 6]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (failure(429), "HTTP 429"),
        (failure(503), "HTTP 503"),
        (HANG, "no answer within"),
        (Answer(b""), "an empty body"),
        (Answer(b'{"choices": ['), "not a chat completion"),
        (completion(None), "no text"),
        (completion("<think>음, 고양이라면", "length"), "raise --max-tokens"),
    ],
)
def test_a_failure_is_an_error_row_and_only_it_is_asked_again(
    plan, chat_server, tmp_path, read_jsonl, fault, cause
):
    chat_server.script.extend(["냥", fault])
    assert plan(server={"timeout": 1 if fault is HANG else 30}).finish().summary.failed == 1
    score_files([tmp_path / "out.jsonl"], [tmp_path / "rescored.jsonl"])
    for name in ("out.jsonl", "rescored.jsonl"):
        assert ["scoreTotal" in row for row in read_jsonl(name)] == [True, False, True]
        assert cause in read_jsonl(name)[1]["error"]

    assert plan().finish().summary.failed == 0
    assert chat_server.requests[3:] == [chat_server.requests[1]]


def test_a_model_that_chose_to_say_nothing_scores_0(plan, chat_server, read_jsonl):
    chat_server.script.append("")
    plan(cases=[{"userText": "", "action": "pet", "reply": "골골", "answer": "골골"}]).finish()
    assert read_jsonl("out.jsonl")[0]["scoreTotal"] == 0


def test_a_server_that_goes_away_is_not_tried_for_every_case(plan, read_jsonl, monkeypatch):
    def refuse(*arguments, **parameters):
        raise Unreachable("gone")

    run = plan()
    monkeypatch.setattr(ChatClient, "complete", refuse)
    run.finish()
    assert [row["original"]["error"] for row in read_jsonl("out.jsonl")] == ["gone", *["not asked: gone"] * 2]


@pytest.mark.parametrize(
    ("change", "to_ask"),
    [
        ({}, 0),
        ({"cases": CASES[::-1], "server": {"timeout": 5}}, 0),
        ({"cases": [*CASES[:2], CASES[2] | {"hour": 3}]}, 1),
        ({"cases": [*CASES[:2], CASES[2] | {"userText": "다른 질문"}]}, 1),
        ({"models": ["dog", "cat"]}, 3),
        ({"repeats": 3}, 6),
        ({"system": "다른 지시"}, 3),
        ({"temperature": 0}, 3),
        ({"seed": 2}, 3),
        ({"max_tokens": 9}, 3),
        ({"parameters": {"top_p": 0.5}}, 3),
        ({"fresh": True}, 3),
    ],
)
def test_a_reply_is_reused_only_for_the_same_request(plan, change, to_ask):
    plan().finish()
    assert plan(**change).to_ask == to_ask


def test_replies_from_before_a_fresh_run_never_come_back(plan, chat_server, read_jsonl):
    plan().finish()
    chat_server.respond = lambda request: "새 답"
    chat_server.script.append(failure(500))
    plan(fresh=True).finish()
    plan().finish()
    assert [row["response"] for row in read_jsonl("out.jsonl")] == ["새 답"] * 3


def test_another_server_or_a_rebuilt_model_is_asked_again(plan, chat_server):
    chat_server.digests = {"cat:latest": "first"}
    plan().finish()
    with MockServer() as other:
        other.digests = chat_server.digests
        assert plan(server={"base_url": other.url}).to_ask == 3
    chat_server.digests = {"cat:latest": "second"}
    assert plan().to_ask == 3


def test_a_kill_in_mid_write_loses_only_the_torn_reply(plan):
    run = plan(cases=CASES[:2])
    run.finish()
    first, second, _ = run.journal.read_bytes().splitlines(keepends=True)
    inside_a_syllable = second.index("졸".encode()) + 1
    for cut in (1, inside_a_syllable, len(second) - 2, len(second) - 1):
        torn = first + second[:cut]
        run.journal.write_bytes(torn)
        resumed = plan()
        assert resumed.reused == (2 if cut == len(second) - 1 else 1)
        resumed.finish()
        assert plan().to_ask == 0
        assert run.journal.read_bytes().startswith(torn)


def test_a_file_that_the_journal_cannot_make_again_is_kept(plan, tmp_path):
    for text in ("다른 결과", "고친 결과"):
        (tmp_path / "out.jsonl").write_text(text, "utf-8")
        [backup] = plan().finish().backups
        assert backup.read_text("utf-8") == text
    assert plan(seed=5).finish().backups == []
    assert sorted(path.name for path in tmp_path.glob("*.old*")) == ["out.old1.jsonl", "out.old2.jsonl"]


def test_the_results_of_a_model_that_was_rebuilt_are_kept(plan, chat_server, tmp_path):
    chat_server.digests = {"cat:latest": "first", "dog:latest": "only"}
    plan().finish()
    assert plan(["cat", "dog"]).finish().backups == []
    before = (tmp_path / "out.jsonl").read_bytes()
    chat_server.digests["cat:latest"] = "second"
    assert [backup.read_bytes() for backup in plan().finish().backups] == [before]


@pytest.mark.parametrize("is_stopped", [False, True])
def test_the_results_from_before_a_fresh_run_are_kept(plan, tmp_path, is_stopped):
    plan().finish()
    before = (tmp_path / "out.jsonl").read_bytes()
    run = plan(fresh=True)
    if is_stopped:
        with pytest.raises(ZeroDivisionError):
            run.finish(lambda: 1 / 0)
        run = plan()
    assert [backup.read_bytes() for backup in run.finish().backups] == [before]
    assert plan().finish().backups == []


@pytest.mark.parametrize("fresh", [False, True])
def test_finishing_again_asks_only_for_what_failed(plan, chat_server, fresh):
    run = plan(fresh=fresh)
    chat_server.script.append(failure(500))
    assert [run.finish().summary.failed for _ in range(2)] == [1, 0]
    assert len(chat_server.requests) == len(CASES) + 1


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"models": ["cat", "fox"]}, "no model 'fox'"),
        ({"models": [""]}, "name of a model"),
        ({"models": "cat"}, "a list"),
        ({"models": ["\udcb0"]}, "name of a model"),
        ({"outputs": ["out.jsonl", "out.pdf"]}, "cannot write .pdf"),
        ({"outputs": ["out.jsonl", "missing/out.csv"]}, "cannot write"),
        ({"outputs": ["cases.jsonl"]}, "its own input"),
        ({"parameters": {"stream": True}}, "stream cannot be set"),
        ({"system": "\udcb0"}, "not valid Unicode"),
        ({"repeats": 0}, "at least 1"),
    ],
)
def test_what_cannot_work_is_found_before_any_request(plan, chat_server, tmp_path, fault, cause):
    with pytest.raises(CatscoreError, match=cause):
        plan(**fault)
    assert chat_server.requests == []
    assert [path.name for path in tmp_path.iterdir()] == ["cases.jsonl"]

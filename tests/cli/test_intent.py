import json

import pytest

PROMPT = "DP에 대해 알려줘"


def test_it_explains_each_rating(cli):
    done = cli("intent", "-", input=PROMPT)
    assert done.returncode == 0
    assert "대상('DP')을 밝혔습니다." in done.stdout
    assert "hint_or_query 85/100" in done.stdout


def test_supplied_ratings_as_json(cli):
    ratings = ["--rating", "clarity=90", "--rating", "문제 적절성=80", "--rating", "examples=90"]
    result = json.loads(cli("intent", PROMPT, "--intent", "Hint/Query", *ratings, "--json").stdout)
    assert (result["score"], result["scoreTotal"], result["rater"]) == (90, 90, "supplied")
    assert [(entry["criterion"], entry["score"]) for entry in result["rubrics"]] == [
        ("명확성", 90),
        ("문제 적절성", 80),
        ("예시", 90),
    ]


def test_the_history_comes_from_a_file(cli, tmp_path):
    history = [{"role": "assistant", "content": "누적 합을 쓰세요."}]
    (tmp_path / "chat.json").write_text(json.dumps(history, ensure_ascii=False), "utf-8-sig")
    done = cli("intent", "방금 말한 누적 합을 더 자세히", "--history", "chat.json", "--json")
    assert json.loads(done.stdout)["intent"] == "follow_up"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--intent", "chat"], "allowed: debugging"),
        (["--rating", "clarity=90"], "needs a rating for problem_relevance"),
        (["--rating", "clarity"], "CRITERION=N"),
        (["--history", "missing.json"], "missing.json: cannot read the history"),
    ],
)
def test_bad_usage(cli, arguments, message):
    done = cli("intent", PROMPT, *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_a_judges_words_cannot_control_the_terminal(cli, chat_server):
    rating = {"score": 70, "reasoning": "\x1b]0;title\x07"}
    rubrics = {"clarity": rating, "problem_relevance": rating}
    chat_server.script.append(
        json.dumps({"intent": "debugging", "rubrics": rubrics, "final_reasoning": "\x07"})
    )
    done = cli("intent", PROMPT, "--judge", "cat", "--base-url", chat_server.url, "--no-cache")
    assert "debugging 70/100" in done.stdout
    assert "\x07" not in done.stdout


def test_a_dead_judge_ends_a_batch_with_nothing_written(cli, write_jsonl, dead_url, tmp_path):
    rows = write_jsonl("in.jsonl", [{"prompt": f"질문 {number}"} for number in range(200)])
    judge = ["--judge", "cat", "--base-url", dead_url, "--no-cache"]
    done = cli("batch", rows, "--rubric", "intent", "-o", "out.jsonl", *judge)
    assert done.returncode == 2
    assert done.stderr.count("cannot reach") == 1
    assert not (tmp_path / "out.jsonl").exists()

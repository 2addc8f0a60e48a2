import math
import subprocess
import sys
from importlib import import_module

import pytest

from catscore import score

pytestmark = pytest.mark.integration

SLEEPY = "졸려… 누울래"
CONTEXT = {"timeBlock": "afternoon", "needTop1": "rest"}

# Given no usage, the mock model would download a tokenizer to count tokens.
MOCKED_TASK = f"""
from inspect_ai import task_with
from inspect_ai.model import ModelOutput, ModelUsage, get_model

@task
def mocked():
    output = ModelOutput.from_content("mockllm", {SLEEPY!r})
    output.usage = ModelUsage()
    return task_with(cat(), model=get_model("mockllm/model", custom_outputs=[output] * 2))
"""


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "XDG_CACHE_HOME", "INSPECT_LOG_DIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    monkeypatch.setenv("INSPECT_DISPLAY", "none")


@pytest.fixture
def evaluate():
    """Runs an eval in which each case's metadata goes with its reply. None is a model that fails."""
    inspect_ai, model, dataset = map(import_module, ["inspect_ai", "inspect_ai.model", "inspect_ai.dataset"])
    cat_likeness = import_module("catscore_plugins.integrations.inspect_ai").cat_likeness

    def run(cases, **arguments):
        def answer(messages, *_):
            reply = cases[int(messages[-1].text)][1]
            output = model.ModelOutput.from_content("mockllm", reply or "")
            output.error, output.usage = "overloaded" if reply is None else None, model.ModelUsage()
            return output

        earlier = [model.ChatMessageUser(content="안녕"), model.ChatMessageAssistant(content="배고파, 밥 줘")]
        samples = [
            dataset.Sample(
                [*earlier, model.ChatMessageUser(content=str(n))], target="우다다", metadata=metadata
            )
            for n, (metadata, _) in enumerate(cases)
        ]
        task = inspect_ai.Task(samples, scorer=cat_likeness(**arguments))
        [log] = inspect_ai.eval(task, model.get_model("mockllm/model", custom_outputs=answer))
        assert log.status == "success"
        return log.results.scores[0], [sample.scores["cat_likeness"] for sample in log.samples]

    return run


def test_unscored_is_not_zero(evaluate):
    with_reference = CONTEXT | {"answer": SLEEPY}
    cases = [(CONTEXT, SLEEPY), (with_reference, ""), ({"timeBlock": "brunch"}, SLEEPY), (CONTEXT, None)]
    summary, (good, empty, bad, failed) = evaluate(cases)
    result = score(SLEEPY, userText="0", **CONTEXT)
    assert (good.value, good.answer, good.metadata) == (result.total, SLEEPY, result.to_dict())
    assert good.explanation.splitlines() == result.reasons
    assert empty.value == 0
    assert "brunch" in bad.explanation
    assert failed.explanation == "overloaded"
    assert (summary.scored_samples, summary.unscored_samples) == (2, 2)
    assert summary.metrics["mean"].value == result.total / 2


def test_with_nothing_scored_there_is_no_mean(evaluate):
    summary, _ = evaluate([(CONTEXT, SLEEPY)], rubric="basic")
    assert math.isnan(summary.metrics["mean"].value)


def test_a_config_file(evaluate, tmp_path):
    (tmp_path / "catscore.toml").write_text("[areas.Action]\nenabled = false", encoding="utf-8")
    _, [scored] = evaluate([(CONTEXT, SLEEPY)], config=str(tmp_path / "catscore.toml"))
    assert scored.metadata["breakdown"].keys() == score(SLEEPY).breakdown.keys() - {"action"}


def test_the_page_on_the_command_line(page_code, tmp_path):
    def inspect(*arguments):
        subprocess.run([sys.executable, "-m", "inspect_ai", *arguments], check=True)
        [path] = (tmp_path / "INSPECT_LOG_DIR").glob("*.eval")
        return import_module("inspect_ai.log").read_eval_log(path)

    (tmp_path / "cat_task.py").write_text(page_code("inspect.md") + MOCKED_TASK, encoding="utf-8")
    log = inspect("eval", "cat_task.py@mocked")
    totals = [score(SLEEPY, action="talk", **context).total for context in (CONTEXT, {"moodTag": "hungry"})]
    assert [sample.scores["cat_likeness"].value for sample in log.samples] == totals

    # The name depends on whether the install is editable.
    scorer = import_module("catscore_plugins.integrations.inspect_ai").cat_likeness
    name = import_module("inspect_ai.util").registry_info(scorer).name
    log = inspect(
        "score", log.location, "--scorer", name, "-S", "rubric=basic", "--action=overwrite", "--overwrite"
    )
    assert "basic rubric needs" in log.samples[0].scores["cat_likeness"].explanation

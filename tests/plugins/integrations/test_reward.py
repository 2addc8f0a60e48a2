import pickle
import subprocess
import sys

import pytest

from catscore import RowError, Scorer, Settings, SettingsError, score
from catscore_plugins.integrations.trl import Reward

pytestmark = pytest.mark.filterwarnings("error")

SLEEPY = "졸려… 누울래"
CONTEXT = {"timeBlock": ["afternoon"], "needTop1": ["rest"]}
CONTROL = '[CONTROL]{"timeBlock":"afternoon","needTop1":"rest"}\n[USER]뭐 해?'


def said(role, text):
    return {"role": role, "content": text}


def expected(reply):
    return [score(reply, time_block="afternoon", need="rest", action="talk").total / 100]


@pytest.mark.parametrize(
    ("prompt", "completion", "columns"),
    [
        ("뭐 해?", SLEEPY, CONTEXT),
        (CONTROL, SLEEPY, {}),
        (CONTROL, SLEEPY, {"timeBlock": ["night"], "needTop1": [None]}),
        ("뭐 해?", SLEEPY, {"meta": [{"hour": 14, "moodTag": "tired"}]}),
        ([said("user", "뭐 해?")], [said("assistant", SLEEPY)], CONTEXT),
        ([said("system", "[CONTROL] 정보를 참고해"), said("user", CONTROL)], [said("assistant", SLEEPY)], {}),
        (CONTROL, [said("assistant", [{"type": "text", "text": SLEEPY}]), said("tool", "우다다 놀자")], {}),
        (CONTROL, '[CONTROL]{"timeBlock":"night","needTop1":"play"}' + SLEEPY, {}),
    ],
)
def test_context_comes_from_columns_and_the_prompt(prompt, completion, columns):
    rewards = Reward()(
        prompts=[prompt], completions=[completion], completion_ids=[[1]], trainer_state=object(), **columns
    )
    assert rewards == expected(SLEEPY)


@pytest.mark.parametrize("reply", ["", " ", "무엇을 도와드릴까요?", '[{"role":"user","content":7}]', "[]"])
@pytest.mark.parametrize("column", ["response", "Answer", "aiText", "output", "messages", "conversations"])
def test_only_the_completion_is_scored(reply, column):
    prompt = [said("user", CONTROL), said("assistant", SLEEPY)]
    reference = prompt if column in ("messages", "conversations") else SLEEPY
    columns = {column: [reference], "error": ["timeout"], "actionType": ["talk"]}
    assert Reward()([prompt], [[said("assistant", reply)]], **columns) == expected(reply)


def test_a_poor_turn_in_the_prompt_costs_nothing():
    prompt = [said("user", CONTROL), said("assistant", "무엇을 도와드릴까요?"), said("user", "응?")]
    assert Reward()([prompt], [SLEEPY]) == expected(SLEEPY)


def test_a_completion_that_only_calls_a_tool_is_empty():
    assert Reward()([CONTROL], [[{"role": "assistant", "tool_calls": [{"type": "function"}]}]]) == [0]


def test_mapped_columns():
    settings = Settings(columns={"response": "gold", "Messages": "chat", "timeBlock": "when"})
    columns = {"gold": ["우다다"], "chat": [[]], "when": ["afternoon"], "need": ["rest"]}
    assert Reward(Scorer(settings=settings))(["뭐 해?"], [SLEEPY], **columns) == expected(SLEEPY)


def test_the_scale_and_name_are_the_rubrics():
    context = {"moodTag": "tired", "ageLevel": "teen", "affectionTier": "mid"}
    reward = Reward(Scorer("basic"))
    rewards = reward([""], [SLEEPY], **{name: [value] for name, value in context.items()})
    assert rewards == [score(SLEEPY, rubric="basic", **context).total / 25]
    assert reward.__name__ == "basic"


def test_a_rubric_for_prompts_is_refused():
    with pytest.raises(SettingsError, match="scores prompts"):
        Reward(Scorer("intent"))


@pytest.mark.parametrize(
    ("prompt", "completion", "cause"),
    [
        ('[CONTROL]{"timeBlock":"brunch"}', SLEEPY, "brunch"),
        ("[CONTROL]{oops}", SLEEPY, "not valid JSON"),
        ([{"content": "?"}], SLEEPY, "no role"),
        (CONTROL, None, "missing"),
    ],
)
def test_a_bad_row_gets_none_and_a_warning(prompt, completion, cause):
    metrics = {}
    with pytest.warns(UserWarning, match=cause):
        rewards = Reward()([prompt, CONTROL], [completion, SLEEPY], log_metric=metrics.__setitem__)
    assert rewards == [None, *expected(SLEEPY)]
    assert metrics["cat-likeness/unscored"] == 0.5
    assert metrics["cat-likeness/need"] == score(SLEEPY, need="rest").breakdown["need"]
    assert "cat-likeness/trust" not in metrics


@pytest.mark.usefixtures("recwarn")
def test_training_stops_only_if_nothing_was_ever_scored():
    hopeless, unlucky = Reward(), Reward()
    for reward in (hopeless, hopeless, unlucky, unlucky):
        assert reward(["?"], [SLEEPY], timeBlock=["brunch"]) == [None]
    with pytest.raises(RowError, match=r"no completion of 3 batches .* 'brunch'"):
        hopeless(["?"], [SLEEPY], timeBlock=["brunch"])
    unlucky([CONTROL], [SLEEPY])
    assert [unlucky(["?"], [SLEEPY], timeBlock=["brunch"]) for _ in range(5)] == [[None]] * 5


def test_a_dataset_without_context_is_pointed_out_once():
    reward = Reward()
    with pytest.warns(UserWarning, match="no prompt of the first batch"):
        first = reward(["뭐 해?"], [SLEEPY], when=["afternoon"])
    assert reward(["뭐 해?"], [SLEEPY]) == first


def test_it_pickles_with_its_settings():
    reward = pickle.loads(pickle.dumps(Reward(Scorer(settings=Settings(columns={"timeBlock": "when"})))))
    assert reward(["뭐 해?"], [SLEEPY], when=["afternoon"], need=["rest"]) == expected(SLEEPY)
    assert reward.__name__ == "cat-likeness"


def test_scoring_imports_no_adapter():
    code = "import sys, catscore; catscore.score('냥'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "catscore_plugins.areas" in modules.split()
    assert "catscore_plugins.integrations" not in modules.split()

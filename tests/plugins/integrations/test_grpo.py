from importlib import import_module

import pytest

from catscore import RowError, score
from catscore_plugins.integrations.trl import Reward

pytestmark = pytest.mark.integration

WORDS = ["<eos>", "졸려", "누울래", "우다다", "놀자", "배고파", "흥", "냥"]
CONTROL = '[CONTROL]{"timeBlock":"afternoon"}\n[USER]뭐 해?'


@pytest.fixture
def make_trainer(tmp_path):
    """A `GRPOTrainer` around a random model that knows only `WORDS`, so that its rewards differ."""
    datasets, tokenizers, transformers, trl = map(
        import_module, ["datasets", "tokenizers", "transformers", "trl"]
    )
    words = tokenizers.Tokenizer(
        tokenizers.models.WordLevel({word: index for index, word in enumerate(WORDS)}, unk_token="냥")
    )
    words.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=words,
        eos_token="<eos>",
        pad_token="<eos>",
        chat_template="{% for message in messages %}{{ message.content }} {% endfor %}",
    )
    transformers.set_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.LlamaConfig(vocab_size=len(WORDS), bos_token_id=0, eos_token_id=0, **sizes)
    transformers.LlamaForCausalLM(config).save_pretrained(tmp_path / "model")

    def make(rows, rewards, steps):
        arguments = trl.GRPOConfig(
            output_dir=tmp_path / "out",
            max_steps=steps,
            num_generations=4,
            per_device_train_batch_size=8,
            max_completion_length=4,
            learning_rate=0.01,
            logging_steps=1,
            use_cpu=True,
            bf16=False,
            save_strategy="no",
        )
        dataset = datasets.Dataset.from_list(rows)
        return trl.GRPOTrainer(
            str(tmp_path / "model"), rewards, arguments, train_dataset=dataset, processing_class=tokenizer
        )

    return make


@pytest.mark.parametrize("prompt", [CONTROL, [{"role": "user", "content": CONTROL}]], ids=["text", "chat"])
def test_one_step(make_trainer, prompt):
    replies = []

    def watch(completions, needTop1, **_):
        texts = [each if isinstance(each, str) else each[0]["content"] for each in completions]
        replies.extend(text for text, need in zip(texts, needTop1, strict=True) if need == "rest")
        return [None] * len(texts)

    rows = [{"prompt": prompt, "needTop1": need, "answer": "졸려… 누울래"} for need in ("rest", "nonsense")]
    trainer = make_trainer(rows, [Reward(), watch], steps=1)
    before = trainer.model.lm_head.weight.clone()
    with pytest.warns(UserWarning, match="nonsense"):
        trainer.train()

    totals = [score(reply, time_block="afternoon", need="rest", action="talk").total for reply in replies]
    log = trainer.state.log_history[0]
    assert log["rewards/cat-likeness/mean"] == pytest.approx(sum(totals) / 4 / 100)
    assert log["cat-likeness/unscored"] == 0.5
    assert log["grad_norm"] > 0
    assert not trainer.model.lm_head.weight.equal(before)


def test_training_on_nothing_stops(make_trainer):
    trainer = make_trainer([{"prompt": "뭐 해?", "timeBlock": "brunch"}] * 2, Reward(), steps=10)
    with pytest.warns(UserWarning, match="brunch"), pytest.raises(RowError, match="brunch"):
        trainer.train()


def test_the_page(run_page):
    log = run_page("trl.md")["trainer"].state.log_history[-1]
    assert log["cat-likeness/unscored"] == 0
    assert 0 < log["rewards/cat-likeness/mean"] <= 1

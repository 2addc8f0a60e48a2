"""A scorer for Inspect."""

from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import TaskState

import catscore
from catscore_plugins.integrations._generated import context_columns, conversation_row, reply_scorer


@scorer(metrics=[mean(), stderr()])
def cat_likeness(rubric: str = "cat-likeness", config: str | None = None) -> Scorer:
    """Scores the model's output, in the context of the sample's metadata and any `[CONTROL]` block.

    `config` is the path of a `catscore.toml`. Inspect logs these arguments to build the scorer again.
    """
    judge = reply_scorer(catscore.Scorer(rubric, catscore.load_settings(config) if config else None))

    async def score(state: TaskState, target: Target) -> Score:
        reply = state.output.completion
        if state.output.error or not (reply or state.output.choices):
            return Score.unscored(reason="no_response", explanation=state.output.error or "no model output")
        prompt = [{"role": message.role, "content": message.text} for message in state.messages]
        context = {name: state.metadata[name] for name in context_columns(judge, state.metadata)}
        row = judge.score_row(conversation_row(judge, prompt, reply, context))
        if not (result := row.result):
            return Score.unscored(reason="scoring_failed", answer=reply, explanation=row.error)
        return Score(
            value=result.total, answer=reply, explanation="\n".join(result.reasons), metadata=result.to_dict()
        )

    return score

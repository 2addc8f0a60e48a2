"""A run from start to end: check everything, ask for what is missing, then score and write."""

from collections.abc import Callable, Sequence
from pathlib import Path

from attrs import frozen
from msgspec.structs import replace

from catscore._errors import SettingsError
from catscore._files import AnyPath, check_outputs
from catscore._result import ScoredRow
from catscore._scorer import Scorer
from catscore._summary import Summary
from catscore.chat import ChatClient, Completion
from catscore.comparison import Comparison
from catscore.runs._asking import ask_all
from catscore.runs._cases import read_cases
from catscore.runs._journal import Journal
from catscore.runs._outputs import back_up, check_writable, write_outputs
from catscore.runs._requests import Request, RunSettings, request_for


@frozen
class Outcome:
    summary: Summary
    comparison: Comparison
    backups: list[Path]
    """Copies of files that were in the outputs' way."""


class Run:
    """Making one checks the test set, the outputs, the server and the models. `finish` does the work.

    With no `testset`, the built-in one is used. The server is that of the scorer's settings.
    Replies are kept in a journal beside the first output, and reused unless `fresh` is set.
    """

    def __init__(
        self,
        models: Sequence[str],
        testset: AnyPath | None = None,
        outputs: Sequence[AnyPath] = (),
        *,
        settings: RunSettings | None = None,
        scorer: Scorer | None = None,
        fresh: bool = False,
    ) -> None:
        settings = settings or RunSettings()
        self._scorer = scorer or Scorer()
        if self._scorer.rubric.subject != "reply":
            raise SettingsError(f"the {self._scorer.rubric.name} rubric does not score replies")
        if isinstance(models, str) or not models or not all(name and name.isprintable() for name in models):
            raise SettingsError(f"a run needs a list with the name of a model, not {models!r}")
        self._outputs = outputs
        self._files = [Path(path) for path in outputs if path != "-"]
        check_outputs([] if testset is None else [testset], outputs)
        check_writable(outputs, self._scorer.plugins.exporters)
        cases = read_cases(testset, self._scorer)
        with ChatClient(self._scorer.settings.server) as client:
            client.check(models)
            self._revisions = {model: client.revision(model) for model in models}
        # Model by model, because a local server may have room for only one at a time.
        self._requests = [
            request_for(case, model, repeat, settings, {"baseUrl": client.url, "revision": revision})
            for model, revision in self._revisions.items()
            for case in cases
            for repeat in range(1, settings.repeats + 1)
        ]
        self._journal = Journal(Path(f"{self._files[0] if self._files else 'catscore-run'}.journal"))
        self._sound = [request for request in self._requests if not request.case.error]
        self._stale = list(self._sound) if fresh else []
        self.journal = self._journal.path
        self.to_ask = len(self._stale or self._unanswered())
        self.reused = len(self._sound) - self.to_ask

    def finish(self, progress: Callable[[], object] = lambda: None) -> Outcome:
        """`progress` is called after each request. A second call asks only for what is still missing."""
        server, journal = self._scorer.settings.server, self._journal
        while self._stale:  # Or a fresh run that is stopped would go on with the old replies.
            journal.withdraw(self._stale.pop().key)
        with ChatClient(server) as client:
            failures = ask_all(client, self._unanswered(), journal, server.concurrency, progress)
        rows = (
            self._row(request, request.case.error or failures.get(request.key) or journal.reply(request.key))
            for request in self._requests
        )
        backups = back_up(self._files, journal, self._revisions)
        summary, comparison = write_outputs(rows, self._outputs, self._scorer)
        for path in self._files:
            journal.note_output(path, self._revisions)
        return Outcome(summary, comparison, backups)

    def _unanswered(self) -> list[Request]:
        return [request for request in self._sound if not self._journal.reply(request.key)]

    def _row(self, request: Request, answer: Completion | str | None) -> ScoredRow:
        case = request.case
        row = {"case": case.id, "model": request.model, "repeat": request.repeat, **case.fields}
        if isinstance(answer, Completion):
            row |= {"response": answer.text, "latency": round(answer.latency, 3)}
            row |= {"truncated": answer.truncated, "runSettings": request.record}
        else:
            # The row's own `error` is what keeps it from passing for an empty reply when it is rescored.
            row |= {"response": None, "latency": None, "truncated": None}
            row |= {"runSettings": request.record, "error": answer}
        scored = self._scorer.score_row(row)
        if cause := row.get("error") or scored.error:
            return replace(scored, results=(), skipped=None, error=f"{case.place}: {request.model}: {cause}")
        return scored

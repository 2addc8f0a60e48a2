"""Writes a run's rows and its leaderboard, and never at the cost of an existing file."""

import shutil
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from catscore._errors import FileError
from catscore._files import AnyPath, format_for, open_output
from catscore._formats import Exporter
from catscore._outputs import open_outputs
from catscore._result import ScoredRow
from catscore._scorer import Scorer
from catscore._summary import Summary
from catscore.comparison import Comparison, compare_files
from catscore.runs._journal import Journal, Revisions

_ROWS_AT_A_TIME = 1000


class _TrialOver(Exception):
    pass


def check_writable(outputs: Sequence[AnyPath], exporters: Mapping[str, Exporter]) -> None:
    """Finds a bad output now, and not after hours of asking. No file is changed."""
    for path in outputs:
        format_for(path, exporters, "write")
        with suppress(_TrialOver), open_output(path):
            raise _TrialOver


def back_up(outputs: Sequence[Path], journal: Journal, revisions: Revisions) -> list[Path]:
    """Copies each file that the journal could not make again, such as another run's or an edited one."""
    copies = []
    for path in outputs:
        if path.is_file() and path.stat().st_size and not journal.can_make_again(path, revisions):
            names = (path.with_suffix(f".old{number}{path.suffix}") for number in count(1))
            copies.append(next(name for name in names if not name.exists()))
            try:
                shutil.copy2(path, copies[-1])
            except OSError as error:
                raise FileError(f"{path}: cannot keep a copy: {error.strerror or error}") from error
    return copies


def write_outputs(
    rows: Iterable[ScoredRow], outputs: Sequence[AnyPath], scorer: Scorer
) -> tuple[Summary, Comparison]:
    """A format that can show a comparison gets that, and the others get the rows."""
    reports = [path for path in outputs if format_for(path, scorer.plugins.exporters, "write").compare]
    with TemporaryDirectory() as folder:
        results = Path(folder, "run.jsonl")
        summary = _write_rows(rows, [results, *(path for path in outputs if path not in reports)], scorer)
        return summary, compare_files([results], reports, scorer=scorer)


def _write_rows(rows: Iterable[ScoredRow], outputs: Sequence[AnyPath], scorer: Scorer) -> Summary:
    rows = iter(rows)
    summary = Summary(scorer.rubric, "model")
    exporters = [format_for(path, scorer.plugins.exporters, "write") for path in outputs]
    with open_outputs(outputs, exporters) as writers:
        while part := list(islice(rows, _ROWS_AT_A_TIME)):
            summary.add(part)
            for writer, exporter in zip(writers, exporters, strict=True):
                writer.add(exporter.prepare(part))
        for writer in writers:
            writer.finish(summary)
    return summary

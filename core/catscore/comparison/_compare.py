"""Result files in, a comparison and its reports out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import chain

from attrs import evolve

from catscore._errors import FileError, SettingsError
from catscore._files import AnyPath, check_outputs, format_for, name_of, open_output
from catscore._rubrics import Rubric, rubric_named
from catscore._scorer import Scorer
from catscore.comparison._cases import Case
from catscore.comparison._comparison import Comparison
from catscore.comparison._leaderboard import standing_of
from catscore.comparison._lineup import Entrant, cases_of, entrants_of, matches_of, reworded_ids
from catscore.comparison._pairs import Pair, pairs_of
from catscore.comparison._results import ResultReader, ResultRow


def compare_files(
    inputs: Sequence[AnyPath],
    outputs: Sequence[AnyPath] = (),
    *,
    by: str | None = None,
    baseline: str | None = None,
    scorer: Scorer | None = None,
) -> Comparison:
    """Compare the models in result files, case by case, and write a report to each of `outputs`.

    `by` is the field that tells a file's models apart, if not `model`. With a `baseline`, the others are
    set against it alone. `scorer` lends its formats and column names; nothing is scored again.
    """
    if not inputs:
        raise SettingsError("a comparison needs a result file")
    scorer = scorer or Scorer()
    check_outputs(inputs, outputs)
    able = {extension: each.compare for extension, each in scorer.plugins.exporters.items() if each.compare}
    writers = [format_for(path, able, "write a comparison as") for path in outputs]
    reader = ResultReader(scorer, by or "model")
    files = [list(reader.read(path)) for path in inputs]
    if by and not any(row.model for row in chain(*files)):
        raise SettingsError(f"cannot compare by {by!r}: no row has a value for that field")
    installed = [loaded.info.key for loaded in scorer.plugins.areas]
    comparison = _compare([name_of(path) for path in inputs], files, baseline, installed)
    with ExitStack() as reports:
        for write, path in zip(writers, outputs, strict=True):
            write(file := reports.enter_context(open_output(path)), comparison)
            file.flush()  # A full disk must show before any other report replaces its file.
    return comparison


def _compare(
    paths: list[str], files: list[list[ResultRow]], baseline: str | None, installed: list[str]
) -> Comparison:
    rubric = _shared_rubric(paths, files)
    entrants = entrants_of(paths, files)
    cases = cases_of(entrants)
    judged = {area for row in chain(*files) for reply in row.replies for area in reply.breakdown}
    areas = [area for area in dict.fromkeys([*installed, *sorted(judged)]) if area in judged]

    pairs = pairs_of(matches_of(entrants, baseline), cases, areas, rubric.scale)
    leaderboard = [standing_of(entrant.name, cases, areas, rubric.scale) for entrant in entrants]
    leaderboard.sort(key=lambda standing: (standing.mean is None, -(standing.mean or 0)))
    notes = list(_notes(sum(map(len, files)), entrants, cases, pairs))
    if len({row.companion_signature for row in chain(*files)} - {None}) > 1:
        leaderboard = [evolve(standing, companion_mean=None) for standing in leaderboard]
        notes.append(f"The {rubric.companion} scores are left out: their signatures differ.")
    failed = sum(bool(row.error) for row in chain(*files))
    return Comparison(
        rubric=rubric,
        areas=areas,
        leaderboard=leaderboard,
        pairs=pairs,
        cases=cases,
        notes=notes,
        failed=failed,
    )


def _shared_rubric(paths: list[str], files: list[list[ResultRow]]) -> Rubric:
    signatures: dict[str, str] = {}
    for path, rows in zip(paths, files, strict=True):
        if not rows:
            raise FileError(f"{path}: holds no rows")
        signatures |= {row.signature: path for row in rows}
    first, *others = signatures
    name = first.partition(":")[0]
    if len({rubric_named(signature.partition(":")[0]).subject for signature in signatures}) > 1:
        raise FileError(f"scores of replies and of prompts do not compare: {', '.join(signatures)}")
    if others:
        option = "" if name == "cat-likeness" else f" --rubric {name}"
        lines = [
            "the results were scored by different rules, so their scores do not compare:",
            *(f"  {signature} in {path}" for signature, path in signatures.items()),
            "Score them again with the same settings, and compare the new files:",
            *(f'  catscore batch "{path}"{option} -o rescored-{n}.jsonl' for n, path in enumerate(paths, 1)),
        ]
        raise FileError("\n".join(lines))
    return evolve(rubric_named(name), signature=first)


def _notes(rows: int, entrants: list[Entrant], cases: list[Case], pairs: list[Pair]) -> Iterator[str]:
    if nameless := rows - sum(len(entrant.rows) for entrant in entrants):
        yield f"Rows left out because they name no model and have no score: {nameless:,}."
    if any(pair.only_a or pair.only_b or pair.failed for pair in pairs):
        yield "The models' means are not over the same cases. Go by the verdicts, which use only shared ones."
    uses = Counter(case.id for case in cases if case.id and len(case.answers) < len(entrants))
    if split := [case_id for case_id, count in uses.items() if count > 1]:
        yield f"Ids that are not paired because their context differs: {len(split):,}, such as {split[0]}."
    if reworded := reworded_ids(entrants, cases):
        yield f"Ids that are paired though the user text differs: {len(reworded):,}, such as {reworded[0]}."
    if any(
        not (case.id or case.input) and len(a.replies) > 1 for case in cases for a in case.answers.values()
    ):
        yield "Rows with no id and no user text are one case if their context is the same. Add an `id` field."
    if len(pairs) > 1:
        yield f"The verdicts allow for {len(pairs):,} pairs being tested (Holm's method)."

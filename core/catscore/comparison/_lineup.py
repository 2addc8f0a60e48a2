"""Who takes part in a comparison, who is set against whom, and which rows are the same case."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from catscore._context import DIRECT
from catscore._errors import SettingsError
from catscore._grouping import NO_VALUE
from catscore.comparison._cases import Answer, Case
from catscore.comparison._results import ResultRow

MAX_MODELS = 50


class Entrant(NamedTuple):
    """One model in one file."""

    name: str
    file: int
    model: str
    rows: list[ResultRow]


def entrants_of(paths: Sequence[str], files: Sequence[list[ResultRow]]) -> list[Entrant]:
    """Named after the model. Where that would not tell them apart, after the file."""
    found: list[tuple[int, str, list[ResultRow]]] = []
    spellings: dict[str, str] = {}
    for file, rows in enumerate(files):
        by_model = defaultdict(list)
        for row in rows:
            by_model[spellings.setdefault(row.model.casefold(), row.model)].append(row)
        nameless = by_model.get("", [])
        if len(by_model) > 1 and not any(row.replies for row in nameless):
            by_model.pop("", None)  # Such as a broken line, which no model answers for.
        found += [(file, model, own) for model, own in by_model.items()]
    if len(found) > MAX_MODELS:
        raise SettingsError(f"cannot compare {len(found):,} models: the limit is {MAX_MODELS}")

    labels = _labels(paths)
    uses = Counter(model for _, model, _ in found)
    sizes = Counter(file for file, _, _ in found)

    def name(file: int, model: str) -> str:
        if model and uses[model] == 1 and model not in labels:
            return model
        return labels[file] if sizes[file] == 1 else f"{labels[file]}: {model or NO_VALUE}"

    return [Entrant(name(file, model), file, model, rows) for file, model, rows in found]


def matches_of(entrants: Sequence[Entrant], baseline: str | None) -> list[tuple[str, str, bool]]:
    """The two names of each pair, and whether the first is a baseline that the second must not fall below."""
    names = [entrant.name for entrant in entrants]
    if baseline is not None:
        first = {name.casefold(): name for name in names}.get(baseline.casefold())
        if first is None:
            raise SettingsError(f"no model is named {baseline!r}; found: {', '.join(names)}")
        return [(first, name, True) for name in names if name != first]
    files = {entrant.file for entrant in entrants}
    if len(files) == 1:
        return [(a, b, a == names[0]) for a, b in combinations(names, 2)]
    # Files that hold the same models are runs before and after a change: each model meets itself.
    reruns = set(Counter(entrant.model for entrant in entrants).values()) == {len(files)}
    return [
        (a.name, b.name, a.file == 0 and b.file != 0)
        for a, b in combinations(entrants, 2)
        if not reruns or a.model == b.model
    ]


def cases_of(entrants: Sequence[Entrant]) -> list[Case]:
    """Rows are one case if they share their context and their id, or else what the user said."""
    ids = [{row.case_id for row in entrant.rows} - {""} for entrant in entrants]
    have_ids = all(ids)
    # Ids that no two models share number the rows, not the cases.
    number_rows = len(ids) > 1 and sum(map(len, ids)) == len(set().union(*ids))
    cases: dict[tuple[Any, ...], Case] = {}
    named = cache(_named)  # Cases share their contexts.
    for entrant in entrants:
        for row in entrant.rows:
            case_id = row.case_id if have_ids and not (number_rows and row.said) else ""
            key = (case_id, "" if case_id else row.said, row.context)
            if key not in cases:
                cases[key] = Case(case_id, row.said, named(row.context))
            answer = cases[key].answers.setdefault(entrant.name, Answer())
            answer.replies.extend(row.replies)
            answer.errors.extend(filter(None, [row.error]))
    return list(cases.values())


def reworded_ids(entrants: Sequence[Entrant], cases: Sequence[Case]) -> list[str]:
    """The ids under which the models were asked different things, as when the ids only number the rows."""
    first_said: dict[tuple[Any, ...], str] = {}
    reworded = set()
    for entrant in entrants:
        for row in entrant.rows:
            if row.said and first_said.setdefault(key := (row.case_id, row.context), row.said) != row.said:
                reworded.add(key)
    paired = {case.id for case in cases if case.id and len(case.answers) > 1}
    return [key[0] for key in first_said if key in reworded and key[0] in paired]


def _named(context: tuple[Any, ...]) -> dict[str, Any]:
    pairs = zip(DIRECT.values(), context, strict=True)
    return {name: value for (name, _), value in pairs if value is not None}


def _labels(paths: Sequence[str]) -> list[str]:
    for labels in ([Path(path).name for path in paths], list(paths)):
        if len(set(labels)) == len(paths):
            return labels
    return [f"{Path(path).name} ({number})" for number, path in enumerate(paths, 1)]

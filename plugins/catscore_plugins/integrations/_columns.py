"""Results as the columns of a table. The scorer alone decides which there are, whatever the rows hold."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from catscore import Rubric, Scorer
from catscore_plugins.integrations._batches import score_batch

Kind = Literal["integer", "text", "texts", "any"]


class Column(NamedTuple):
    path: tuple[str, ...]
    """Where the value stands in `ScoredRow.to_dict()`."""
    kind: Kind

    @property
    def name(self) -> str:
        return ".".join(self.path)


def result_columns(scorer: Scorer) -> list[Column]:
    """Named and ordered as in a CSV output."""
    columns = [*_columns_of(scorer, scorer.rubric), Column(("derived",), "any"), Column(("turns",), "any")]
    if companion := scorer.companion:
        columns += _columns_of(scorer, companion, companion.name)
    return [*columns, Column(("error",), "text"), Column(("skipped",), "text")]


def score_columns(scorer: Scorer, rows: Iterable[Mapping[str, Any]]) -> dict[Column, list[Any]]:
    """Each result column's value in every row, None where the row has none."""
    records = [row.to_dict() for row in score_batch(scorer, rows)]
    columns = {}
    for column in result_columns(scorer):
        values: list[Any] = records
        for key in column.path:
            values = [None if value is None else value.get(key) for value in values]
        columns[column] = values
    return columns


def own_columns(scorer: Scorer, names: Sequence[str], signature: object) -> dict[str, str]:
    """A table's columns without the results of an earlier run, each with the name that it first had.

    `signature` is the first value of the table's column of that name, if it has one.
    """
    # The library tells a row's own fields from its results. A column such as `basic.grade` is in `basic`.
    row = {name.partition(".")[0]: None for name in names} | {"signature": signature}
    own_fields = scorer.original(row)
    if own_fields is row:
        return {name: name for name in names}
    return {
        name: name.removeprefix("original.")
        for name in names
        if name.partition(".")[0] in {"original", *own_fields}
    }


def kept_names(scorer: Scorer, own: Mapping[str, str]) -> dict[str, str]:
    """What each of `own_columns` is called beside the results: one that is in their way moves aside."""
    taken = {"original", *(column.path[0] for column in result_columns(scorer))}
    return {
        column: f"original.{name}" if name.partition(".")[0] in taken else name
        for column, name in own.items()
    }


def _columns_of(scorer: Scorer, rubric: Rubric, *prefix: str) -> Iterator[Column]:
    yield Column((*prefix, "scoreTotal"), "integer")
    yield from (Column((*prefix, "breakdown", area.key), "integer") for area in rubric.areas)
    yield Column((*prefix, "unjudgedCredit"), "integer")
    yield Column((*prefix, "scoreReasons"), "texts")
    yield Column((*prefix, "matchedTags"), "texts")
    yield Column((*prefix, "signature"), "text")
    if rubric.grades:
        yield Column((*prefix, "grade"), "text")
    names = {area.name for area in rubric.areas}
    for loaded in scorer.plugins.areas:
        if loaded.area.name in names:
            yield from (Column((*prefix, field), "any") for field in loaded.area.fields)

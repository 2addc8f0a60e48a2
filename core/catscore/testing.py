"""Test helpers for an area: cases as data, and the checks that every area must pass.

They raise `AssertionError`, so they work under any test runner.
"""

import pickle
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from attrs import frozen

from catscore._catalog import list_areas
from catscore._errors import AreaError, PluginError, RowError, SettingsError
from catscore._printed import printed
from catscore._result import Result
from catscore._scorer import Scorer
from catscore._settings import Settings

__all__ = ["ODD_TEXTS", "AreaTester", "Case"]

ODD_TEXTS = (
    "",
    " \t\r\n",
    "…",
    "냥",
    "🐈\u200d⬛ ㅋㅋㅋ 123",
    "Plain English.",
    "{words} {0} %s \\ <b> \x00\x1b[31m",
    "<think>생각만 한다",
    unicodedata.normalize("NFD", "배고파, 밥 줘"),
    "야옹 " * 2000,
)


@frozen(init=False)
class Case:
    """A text, the points that the area must give it (None for unjudged), and the row's other fields.

    `tags` are all that the area must set, without its prefix: `food_match`, not `need:food_match`.
    """

    text: str
    points: int | None
    tags: Sequence[str] | None
    context: Mapping[str, Any]

    def __init__(
        self, text: str, points: int | None, /, tags: Sequence[str] | None = None, **context: Any
    ) -> None:
        self.__attrs_init__(text, points, tags, context)

    def __str__(self) -> str:
        text = self.text if len(self.text) <= 80 else f"{self.text[:80]}…"
        return " ".join([repr(text), *(f"{name}={value!r}" for name, value in self.context.items())])


class AreaTester:
    """Tests the area called `name` in a real scorer. `plugins` are for one that is not installed."""

    def __init__(self, name: str, settings: Settings | None = None, plugins: Sequence[object] = ()) -> None:
        catalog = list_areas(settings, plugins)
        if catalog.problems:
            raise PluginError("\n".join(catalog.problems))
        self._area = catalog.area(name)
        if not self._area.enabled:
            raise SettingsError(f"{self._area.name} is turned off in these settings")
        self._scorer = Scorer(self._area.rubric, settings, plugins)
        self._position = [info.name for info in self._scorer.rubric.areas].index(self._area.name)

    def check(self, case: Case) -> None:
        """The area gives the case its points and tags."""
        __tracebackhide__ = True
        result = self._scorer.score(case.text, **case.context)
        verdict = result._verdicts[self._position]
        tags = sorted(tag.partition(":")[2] for tag in verdict.tags)
        if verdict.points != case.points:
            fault = f"expected {case.points} points, got {verdict.points}"
        elif case.tags is not None and tags != sorted(case.tags):
            fault = f"expected the tags {sorted(case.tags)}, got {tags}"
        else:
            return
        raise self._failure("\n  ".join([f"{case}: {fault}", *printed([verdict], result._hits)[0]]))

    def check_conformance(self, cases: Iterable[Case] = ()) -> None:
        """The area pickles, and on the cases and on odd texts it is in range, repeatable and never crashes.

        Odd texts are tried with no context and with that of each case.
        """
        __tracebackhide__ = True
        cases = list(cases)
        contexts = {repr(context): context for context in [{}, *(case.context for case in cases)]}
        cases += [Case(text, None, **context) for context in contexts.values() for text in ODD_TEXTS]
        try:
            copy: Scorer = pickle.loads(pickle.dumps(self._scorer))
        except Exception as error:
            raise self._failure(f"does not pickle, so it cannot reach worker processes: {error}") from error
        if copy.rubric.signature != self._scorer.rubric.signature:
            raise self._failure("has other words, rules or facts each time it is loaded")
        results = [self._outcome(self._scorer, case) for case in cases]
        if not any(results):
            raise self._failure("refused every row; give a case with the fields that it needs")
        # The copy has nothing cached, and going backwards shows what one row leaves for the next.
        for case, result in zip(reversed(cases), reversed(results), strict=True):
            again = self._outcome(copy, case)
            if (result and result.to_dict()) != (again and again.to_dict()):
                raise self._failure(f"{case}: scored differently the second time")
        fired = [
            reason for result in results if result for reason in result._verdicts[self._position].findings
        ]
        area = self._area
        for points in [*(rule.points for rule in area.rules), *(reason.points for reason in fired)]:
            if abs(points) > area.max - area.min:
                raise self._failure(f"{points:+d} points do not fit its range, {area.min}..{area.max}")

    def _outcome(self, scorer: Scorer, case: Case) -> Result | None:
        __tracebackhide__ = True
        try:
            return scorer.score(case.text, **case.context)
        except AreaError as error:
            raise self._failure(f"{case}: {error}") from error
        except RowError:  # Refusing a row on purpose is allowed.
            return None

    def _failure(self, message: str) -> AssertionError:
        return AssertionError(f"{self._area.name}: {message}")

"""The HTML report and leaderboard: each is one file that works offline."""

from __future__ import annotations

from typing import TYPE_CHECKING, BinaryIO

from catscore import Summary
from catscore_plugins.exporters import standings
from catscore_plugins.exporters.figures import PENALTIES_SHOWN
from catscore_plugins.exporters.html.entries import Entry
from catscore_plugins.exporters.html.listing import Listing
from catscore_plugins.exporters.html.page import write_page

if TYPE_CHECKING:
    from catscore.comparison import Comparison


class ReportWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._listing = Listing()

    def add(self, part: list[list[Entry]]) -> None:
        self._listing.add(part)

    def finish(self, summary: Summary) -> None:
        write_page(
            self._file, "report", summary=summary, listing=self._listing, penalties_shown=PENALTIES_SHOWN
        )


def write_comparison(file: BinaryIO, comparison: Comparison) -> None:
    cases = standings.cases_shown(comparison)
    write_page(
        file,
        "comparison",
        comparison=comparison,
        leaderboard=standings.leaderboard(comparison),
        tables=standings.detail_tables(comparison),
        cases=cases,
        order_note=standings.order_note(comparison, cases),
    )

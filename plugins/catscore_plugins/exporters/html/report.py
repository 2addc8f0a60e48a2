from typing import BinaryIO

from catscore import Summary
from catscore_plugins.exporters.figures import PENALTIES_SHOWN
from catscore_plugins.exporters.html.entries import Entry
from catscore_plugins.exporters.html.listing import Listing
from catscore_plugins.exporters.html.page import write_page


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

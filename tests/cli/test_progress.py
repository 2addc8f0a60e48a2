import sys
from itertools import count
from types import SimpleNamespace

import pytest

from catscore_cli import progress as module
from catscore_cli.progress import progress, status


@pytest.fixture(autouse=True)
def one_second_a_step(monkeypatch):
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=count().__next__))
    monkeypatch.setenv("COLUMNS", "80")


def test_status():
    assert status(30, 120, 10) == "[######                  ] 30/120  0:00:30 left"
    assert status(5000, None, 2) == "[          ###           ] 5,000  2,500/s  0:00:02"


def test_a_terminal_gets_a_line_that_is_wiped_even_after_an_error(capsys, monkeypatch):
    def work():
        with progress("Asking", 4) as advance:
            advance()
            advance(to=3)
            raise KeyboardInterrupt

    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with pytest.raises(KeyboardInterrupt):
        work()
    lines = capsys.readouterr().err.split("\r")
    first, second = f"Asking {status(1, 4, 1)}", f"Asking {status(3, 4, 2)}"
    assert lines == ["", first, second, " " * len(second), ""]


@pytest.mark.parametrize("is_terminal", [False, True])
def test_nothing_is_drawn_in_a_log_or_among_rows(capsys, monkeypatch, is_terminal):
    for stream in (sys.stdout, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: is_terminal)
    with progress("Scoring", beside_output=is_terminal) as advance:
        advance(1000)
    assert capsys.readouterr() == ("", "")

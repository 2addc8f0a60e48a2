import pytest
from click.testing import CliRunner

from catscore_cli.main import main


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize(("command", "text"), [("score", "배 고파."), ("intent", "DP에 대해\n알려줘")])
def test_a_pipe_is_read_in_its_own_encoding_on_a_cp949_console(command, text, encoding):
    console = CliRunner(charset="cp949")
    piped = console.invoke(main, [command, "-", "--json"], text.replace("\n", "\r\n").encode(encoding))
    assert piped.exit_code == 0
    assert piped.stdout_bytes == console.invoke(main, [command, text, "--json"]).stdout_bytes


def test_a_pipe_that_is_not_text_is_refused():
    done = CliRunner().invoke(main, ["score", "-"], b"\x80\xff")
    assert done.exit_code == 2
    assert "<stdin>: is not text" in done.stderr

"""A batch in worker processes, which start by `spawn` as they do on Windows."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from textwrap import indent

import pytest

from catscore import score_files
from installed import area_source

pytest_plugins = ["installed"]

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "replies.jsonl"
MANY_ROWS = EXAMPLE.read_bytes() * 500
SPAWN = """
import multiprocessing, catscore._chunks, catscore_cli.main
multiprocessing.set_start_method("spawn")
catscore._chunks.WEIGHT_WORTH_WORKERS = 1
catscore_cli.main.main()
"""
BATCH = [sys.executable, "-c", SPAWN, "batch", "--workers", "2"]

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


def test_workers_write_and_summarize_what_one_process_does(scorer, tmp_path):
    source = tmp_path / "many.jsonl"
    source.write_bytes(EXAMPLE.read_bytes() * 120 + b'oops\n{"aiText": "", "late": 1}\n')
    extensions = ("jsonl", "csv", "md", "html")
    outputs = [f"--output={tmp_path / f'two.{each}'}" for each in extensions]
    done = subprocess.run(
        [*BATCH, source, "--by=model", "--json", *outputs], capture_output=True, check=False
    )
    alone = score_files(
        [source], [tmp_path / f"one.{each}" for each in extensions], scorer=scorer, by="model"
    )
    assert (done.returncode, json.loads(done.stdout)) == (3, alone.to_dict())
    for each in extensions:
        assert (tmp_path / f"two.{each}").read_bytes() == (tmp_path / f"one.{each}").read_bytes(), each


def test_what_a_judge_prints_in_a_worker_goes_to_standard_error(site):
    site.install(area_source(judge="print('purr'); return []"))
    command = [*BATCH, EXAMPLE, "-o", "-"]
    done = subprocess.run(command, env=os.environ | site.env, capture_output=True, check=True)
    assert len([json.loads(line) for line in done.stdout.splitlines()]) == done.stderr.count(b"purr") == 16


def workers_of(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    return [int(child) for child in children if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes()]


@contextmanager
def running_batch(folder):
    """A batch whose input has not ended. It must leave its output as it was, and no worker behind."""
    (folder / "out.jsonl").write_text("earlier")
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [*BATCH, "-", "-o", "out.jsonl"]
    with subprocess.Popen(command, cwd=folder, start_new_session=True, **pipes) as process:
        process.stdin.write(MANY_ROWS)
        while not any(draft.stat().st_size for draft in folder.glob(".out.jsonl.*")):
            assert process.poll() is None
            time.sleep(0.01)
        workers = workers_of(process)
        yield process
    assert workers
    assert not [worker for worker in workers if Path(f"/proc/{worker}").exists()]
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"out.jsonl": "earlier"}


@on_linux
def test_a_workers_death_ends_the_batch_cleanly(tmp_path):
    with running_batch(tmp_path) as process:
        os.kill(workers_of(process)[0], signal.SIGKILL)
        output, errors = process.communicate(MANY_ROWS, timeout=60)
    assert (process.returncode, output) == (2, b"")
    assert errors == b"Error: a worker process died; --workers 1 scores in this process\n"


@on_linux
def test_ctrl_c_ends_the_batch_cleanly(tmp_path):
    with running_batch(tmp_path) as process:
        os.killpg(process.pid, signal.SIGINT)  # A terminal signals the workers too.
        output, errors = process.communicate(timeout=60)
    assert (process.returncode, output, errors) == (130, b"", b"Interrupted.\n")


SLOW_START = """
import os, time
from pathlib import Path
if __name__ == "__mp_main__":
    Path(f"{os.getpid()}.importing").touch()
    while not Path("signalled").exists():
        time.sleep(0.01)
else:
"""


@on_linux
def test_ctrl_c_while_the_workers_import_ends_the_batch_cleanly(tmp_path):
    (tmp_path / "slow.py").write_text(SLOW_START + indent(SPAWN, "    "))
    (tmp_path / "many.jsonl").write_bytes(MANY_ROWS)
    command = [sys.executable, "slow.py", "batch", "--workers", "2", "many.jsonl"]
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, stderr=subprocess.PIPE) as process:
        while len(list(tmp_path.glob("*.importing"))) < 2:
            assert process.poll() is None
            time.sleep(0.01)
        os.killpg(process.pid, signal.SIGINT)
        (tmp_path / "signalled").touch()
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors.decode()) == (130, "Interrupted.\n")

"""Times every interface, as a ratio to baseline.py in the same run. Above 1 is faster than the baseline.

python tests/benchmarks/benchmark.py [ROWS]
"""

import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import workloads

import catscore
from catscore_plugins.integrations.trl import Reward

SMALL = 1000
BASELINE = (sys.executable, Path(__file__).with_name("baseline.py"))
CATSCORE = (sys.executable, "-m", "catscore_cli")


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def command(*words):
    return lambda: subprocess.run(words, check=True, stdout=subprocess.DEVNULL)


def batch(source, target, *options):
    return command(*CATSCORE, "batch", source, "-o", target, *options)


def interfaces(folder, rows):
    """Each interface's name, and the work of putting all the rows through it."""
    flat, scored = workloads.write(folder / "flat.jsonl", rows), folder / "scored.jsonl"
    out = folder / "out.jsonl"
    yield "baseline", command(*BASELINE, flat, out)
    yield "batch, JSON Lines", batch(flat, scored)
    yield "batch, one process", batch(flat, out, "--workers", "1")
    shuffled = list(workloads.replies(len(rows), shuffled=True))
    yield "batch, no clause repeats", batch(workloads.write(folder / "shuffled.jsonl", shuffled), out)
    chat = workloads.write(folder / "chat.jsonl", map(workloads.as_chat, rows))
    yield "read chat rows, with basic", batch(chat, out)
    for extension in ("json", "csv", "xlsx"):
        yield f"read {extension}", batch(workloads.write(folder / f"in.{extension}", rows), out)
    for extension in ("json", "csv", "xlsx", "md", "html"):
        yield f"write {extension}", batch(flat, folder / f"out.{extension}")
    yield "filter --min", command(*CATSCORE, "filter", flat, "--min", "50", "-o", out)
    yield "compare", command(*CATSCORE, "compare", scored)
    prompts = workloads.write(folder / "prompts.jsonl", workloads.prompts(len(rows)))
    yield "intent, offline", batch(prompts, out, "--rubric", "intent")

    yield "Scorer.score_rows", lambda: catscore.summarize(catscore.Scorer().score_rows(rows))
    scorer, reward = catscore.Scorer(), Reward()
    yield "Scorer.score, in a loop", lambda: [scorer.score(row["response"], **row).total for row in rows]
    groups = [rows[start : start + 16] for start in range(0, len(rows), 16)]
    yield "reward, 16 at a time", lambda: [reward(**as_trainer_calls(group)) for group in groups]


def as_trainer_calls(rows):
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    return {"prompts": ["뭐 해?"] * len(rows), "completions": columns.pop("response"), **columns}


def new_sentences():
    """Where every reply is newly written, most of the time goes to words that were never seen before."""
    with tempfile.TemporaryDirectory() as folder:
        rows = workloads.sentences()
        source, out = workloads.write(Path(folder, "in.jsonl"), rows), Path(folder, "out.jsonl")
        ours, theirs = seconds(batch(source, out)), seconds(command(*BASELINE, source, out))
    print(f"batch, {len(rows):,} newly written replies: {theirs / ours:.2f}x, in {ours:.1f} s")


def start_up():
    imports = command(sys.executable, "-c", "import click, attrs, pluggy, importlib.metadata")
    for reply in ("졸려… 누울래", "배 안 고파, 놀기 싫어"):
        score = command(*CATSCORE, "score", reply, "--need", "rest")
        ours, theirs = (min(seconds(work) for _ in range(7)) for work in (score, imports))
        print(f"score {reply!r} takes {ours / theirs:.1f} times as long as importing its libraries")


def reply_length():
    text = " ".join(row["response"] for row in workloads.replies(10_000))
    scorer = catscore.Scorer()
    scorer.score(text)
    short, long = (seconds(partial(scorer.score, each)) for each in (text[: len(text) // 10], text))
    print(f"a reply ten times longer takes {long / short:.1f} times as long")


def main(large):
    timings = []
    for count in (SMALL, large):
        with tempfile.TemporaryDirectory() as folder:
            rows = list(workloads.replies(count))
            timings.append({name: seconds(work) for name, work in interfaces(Path(folder), rows)})
    small, big = timings
    print(f"{'':30}{SMALL:>12,} rows{large:>12,} rows{'rows/s':>10}")
    for name in big:
        ratios = "".join(f"{each['baseline'] / each[name]:16.2f}x" for each in (small, big))
        print(f"{name:30}{ratios}{large / big[name]:10,.0f}")
    new_sentences()
    start_up()
    reply_length()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200_000)

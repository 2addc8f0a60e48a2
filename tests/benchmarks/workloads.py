"""Seeded inputs from untuned sentences. Nearly every text is distinct, and one in four has a new word."""

import csv
import json
import random
import re
from itertools import cycle, islice
from pathlib import Path

import xlsxwriter

DATA = Path(__file__).parents[1] / "data"


def read_all(pattern):
    return [
        json.loads(line) for path in sorted(DATA.glob(pattern)) for line in path.read_bytes().splitlines()
    ]


def replies(count, shuffled=False):
    """Three clauses each. Real clauses seldom repeat, so `shuffled` also swaps in a third of the words."""
    texts = [row["response"] for row in read_all("replies/held-out/cues.jsonl")]
    clauses = sorted({clause for text in texts for clause in re.split(r"(?<=[.,!?…~)])\s+", text)})
    vocabulary = " ".join(texts).split()
    pick = random.Random(0)
    for number in range(count):
        words = " ".join(pick.sample(clauses, 3)).split()
        if shuffled:
            words = [pick.choice(vocabulary) if pick.random() < 1 / 3 else word for word in words]
        if pick.random() < 0.25:
            words.insert(
                pick.randrange(len(words)), "".join(chr(pick.randint(0xAC00, 0xD7A3)) for _ in "abc")
            )
        yield {
            "id": str(number // 2),
            "model": "ab"[number % 2],
            "response": " ".join(words),
            **situation(random.Random(number // 2)),
        }


def sentences():
    """Every labelled reply once, so that nothing repeats but what repeats in the language."""
    rows = read_all("replies/*/*.jsonl")
    texts = sorted({row[key] for row in rows for key in ("response", "better", "worse") if key in row})
    pick = random.Random(0)
    return [{"response": text, **situation(pick)} for text in pick.sample(texts, len(texts))]


def situation(pick):
    return {
        "timeBlock": pick.choice(["dawn", "morning", "afternoon", "evening", "night", "deepnight"]),
        "needTop1": pick.choice(["food", "play", "rest", "affection"]),
        "trustTier": pick.choice(["low", "mid", "high"]),
        "tiredness": pick.randrange(101),
        "stress": pick.randrange(101),
        "action": pick.choice(["pet", "talk", "feed"]),
    }


def as_chat(row):
    """With the fields for `basic` too, as a game's own files have."""
    state = {"hunger": 40, "energy": 100 - row["tiredness"], "stress": row["stress"]}
    control = {
        "ageLevel": "teen",
        "moodTag": "bored",
        "affectionTier": row["trustTier"],
        "stateSnapshot": state,
    }
    question = f"[CONTROL]{json.dumps(control)}\n[USER]뭐 해?"
    return {
        "messages": [{"role": "user", "content": question}, {"role": "assistant", "content": row["response"]}]
    }


def prompts(count):
    rows = islice(cycle(read_all("prompts/train/*.jsonl")), count)
    return [
        row | {"intent": None, "prompt": f"{row['prompt']} ({number})"} for number, row in enumerate(rows)
    ]


def write(path, rows):
    if path.suffix == ".xlsx":
        with xlsxwriter.Workbook(path, {"constant_memory": True}) as book:
            sheet = book.add_worksheet()
            for line, cells in enumerate([rows[0], *map(dict.values, rows)]):
                sheet.write_row(line, 0, cells)
        return path
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".csv":
            csv.writer(file).writerows([rows[0], *map(dict.values, rows)])
        elif path.suffix == ".json":
            json.dump(rows, file, ensure_ascii=False)
        else:
            file.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    return path

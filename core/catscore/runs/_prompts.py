"""Turns a flat row into the messages that the game would send."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from catscore._context import DIRECT
from catscore._conversation import Message, parse_json, read_messages, split_control
from catscore._errors import RowError
from catscore._sample import Sample

# Only fields that are known to describe the cat are sent: any other could hold a reference reply.
_CHARACTER = ("catName", "personalityTop2")
_STATE = ("hunger", "energy", "fun", "affection")


def situation(sample: Sample) -> dict[str, Any]:
    """The context that a reply is scored in, stated or derived."""
    known = {name: getattr(sample, attribute) for attribute, (name, _) in DIRECT.items()}
    # A value that the scorer has no name for, such as a mood of the game's own, may mean much to a model.
    sources = {name: derived["from"] for name, derived in (sample.derived or {}).items()}
    known |= {name: sample.get(sources.get(name, name)) for name, value in known.items() if value == "other"}
    return {name: value for name, value in known.items() if value is not None}


def flat_messages(sample: Sample, texts: Sequence[object]) -> list[Message]:
    """`texts` are the row's user texts. One that already has a control block is sent as it is."""
    said = "\n".join(str(text) for text in texts if text not in (None, ""))
    control = _given(sample, _CHARACTER) | situation(sample)
    if state := _given(sample, _STATE):
        control["stateSnapshot"] = state
    control |= _own_control(sample.get("control"))
    if not control and not said.strip():
        found = ", ".join(str(key) for key in sample.fields if key != "response") or "none"
        raise RowError(f"no user text or context (found: {found}); name it with --map userText=COLUMN")
    block, words = split_control(said)
    if block is None:
        said = f"[CONTROL]{msgspec.json.encode(control).decode()}\n[USER]{words}"
    system = sample.get("system")
    opening = [Message("system", system)] if system and isinstance(system, str) else []
    return [*opening, *_history(sample.get("history")), Message("user", said)]


def _given(sample: Sample, names: Sequence[str]) -> dict[str, Any]:
    return {name: value for name in names if (value := sample.get(name)) not in (None, "")}


def _own_control(control: object) -> Mapping[str, Any]:
    if isinstance(control, str) and control.startswith("{"):
        control = parse_json(control, "control")
    return control if isinstance(control, Mapping) else {}


def _history(history: object) -> list[Message]:
    """Earlier turns, as chat messages or as Alpaca's pairs of a question and an answer."""
    if isinstance(history, list) and all(isinstance(turn, list) and len(turn) == 2 for turn in history):
        roles = ("user", "assistant")
        history = [{"role": roles[side], "content": pair[side]} for pair in history for side in (0, 1)]
    return read_messages(history or [])

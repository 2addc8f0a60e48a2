"""One module or folder for each area. Word lists are by concept, and several areas may name one."""

from pathlib import Path

WORDS = Path(__file__).with_name("words")

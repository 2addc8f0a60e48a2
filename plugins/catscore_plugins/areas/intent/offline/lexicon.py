"""The word lists in `data/`, found in one pass. `data/ratings.toml` explains their notation."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from ahocorasick_rs import AhoCorasick

DATA = Path(__file__).parent / "data"

# 'DP에' is two tokens. The bounds keep the memos of words small.
tokens = re.compile(
    r"[가-힣]{1,20}|[A-Za-z_][A-Za-z_0-9']{0,40}(?:\+\+|#)?|\d{1,20}|[ㄱ-ㅣ]{1,3}|[?→]|[-=]>|\.(?!\S)"
).findall

_PARTICLE = re.compile(
    r"(?<=.)(?:입니다|에[서는도]|으로|이[랑면야]|이?라고|인데|부터|까지|처럼|보다|마다|[은는이가을를의에와과도로만랑])$"
)
_SUFFIX = re.compile(r"(?<=...)(?:ies|ing|ed|es|'s|(?<!s)s|e|y)$")
_FINAL_N_AND_L = (4, 8)
_EMPTY_LISTS = frozenset({"vague", "padding", "placeholder", "to_grader"})


def find_cues(words: list[str]) -> dict[str, dict[int, str]]:
    """For each list with an entry among the words, the words that matched, by their position."""
    automaton, lists = _automaton()
    text = f" {' '.join(words)} "
    cues: dict[str, dict[int, str]] = {}
    for index, first, end in automaton.find_matches_as_indexes(text.lower(), overlapping=True):
        start = text.rfind(" ", 0, first + 1) + 1
        quote = text[start : text.find(" ", end - 1)]
        for name in lists[index]:
            if name in cues:
                cues[name][start] = quote
            else:
                cues[name] = {start: quote}
    return cues


@lru_cache(maxsize=1 << 15)
def term(word: str) -> str | None:
    """The key that all forms of a word share, or None if the word names nothing."""
    if len(word) == 1 and "B" <= word <= "Z" and word != "I":  # A variable, such as K.
        return word
    word = word.lower()
    is_korean = "가" <= word[0] <= "힣"
    if not is_korean and not ("a" <= word[0] <= "z" and len(word) > 1):
        return None
    stem = (_PARTICLE if is_korean else _SUFFIX).sub("", word)
    whole, beginnings = _common_words()
    if word in whole or stem in whole or word.startswith(beginnings):
        return None
    if not _EMPTY_LISTS.isdisjoint(find_cues([word])):
        return None
    if not is_korean:
        return stem[:5]
    return stem[0] + "".join(map(_without_ending, stem[1:2]))


def _without_ending(syllable: str) -> str:
    """채운 and 채울 are forms of 채우다."""
    final = (ord(syllable) - ord("가")) % 28
    return chr(ord(syllable) - final) if final in _FINAL_N_AND_L else syllable


@cache
def _automaton() -> tuple[AhoCorasick, list[tuple[str, ...]]]:
    lists: dict[str, dict[str, None]] = {}
    for file, prefix in (("intents", "intent:"), ("ratings", ""), ("topics", "topic:")):
        for name, entries in _read(file).items():
            for entry in entries.split(","):
                for pattern in _patterns(entry.strip()):
                    lists.setdefault(pattern, {})[prefix + name] = None
    return AhoCorasick(list(lists)), [tuple(names) for names in lists.values()]


def _patterns(entry: str) -> Iterator[str]:
    spaced = " ".join(tokens(entry))
    syllables = sum("가" <= char <= "힣" for char in entry)
    opens_start = entry[0] == "*" or (syllables >= 3 and entry[0] >= "가" and " " not in entry[:2])
    opens_end = entry[-1] == "*" or entry[-1] >= "가"
    spellings = [spaced, " ".join(tokens(entry.replace(" ", "")))] if syllables else [spaced]
    if "'" in entry:
        spellings.append(spaced.replace("'", ""))
    for spelling in spellings:
        yield ("" if opens_start else " ") + spelling + ("" if opens_end else " ")


@cache
def _common_words() -> tuple[frozenset[str], tuple[str, ...]]:
    common = _read("common")
    english = common["english"].split()
    stems = [_SUFFIX.sub("", word) for word in english]
    return frozenset([*english, *stems, *common["korean"].split()]), tuple(common["korean_stems"].split())


def _read(name: str) -> dict[str, str]:
    return tomllib.loads((DATA / f"{name}.toml").read_text("utf-8"))

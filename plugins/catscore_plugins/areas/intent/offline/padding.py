"""Finds what makes a prompt look thorough and says nothing: fine words, empty forms and repetition."""

import re

from catscore_plugins.areas.intent.offline.lexicon import term, tokens
from catscore_plugins.areas.intent.offline.reading import Reading

_HEADING = re.compile(r"#{1,6} .*|\[[^\]\d]+\]|[^:]{1,24}:\**|<\w+>")
_FIELD = re.compile(r"(?m)^(?:[^:\n]{1,24}:|\[[^\]\d\n]{1,24}\]) *(\S.{0,60})$|<(\w{1,30})>([^<]{0,60})</\2>")
_VALUE = re.compile(r"""[\d\["'`]|\b[A-Z]{2,}\b|O\([A-Za-z]\b""")
_LEARNED_WORD = re.compile("[가-힣]{2}적(?:인|이고|이며|으로)?")


def find_padding(reading: Reading, intent: str) -> list[str]:
    found = reading.said("padding", "placeholder") + 3 * reading.said("to_grader")
    if found and intent != "rule_setting":  # As in "You are a world-class engineer".
        found += reading.said("intent:persona")
    prose = reading.parts.prose
    if "\n" in prose and not reading.parts.has_material:  # A heading may stand over pasted material.
        found += _empty_headings(prose)
    if "\n" in prose or "</" in prose:
        found += _empty_fields(prose)
    if prose.count("적") > 2:  # One or two, such as 재귀적으로, may be meant.
        learned = list(filter(_LEARNED_WORD.fullmatch, reading.words))
        found += [word for word in learned if len(learned) > 2 and word not in found]
    if len(reading.words) >= 12 and len(spoken := list(filter(str.isalpha, reading.words))) >= 12:
        found += ["같은 말 반복"] * 2 * (len(set(spoken)) < min(len(spoken) / 2.5, 40))
    return found


def _empty_headings(prose: str) -> list[str]:
    lines = [line.strip() for line in prose.splitlines()]
    is_heading = [*map(_HEADING.fullmatch, lines), True]
    return [line[:30] for index, line in enumerate(lines) if is_heading[index] and is_heading[index + 1]]


def _empty_fields(prose: str) -> list[str]:
    """Fields of a form that name nothing, as in "Expected: works". One alone may be a real answer."""
    fields = {found[0].strip()[:30]: (found[1] or found[3]).strip() for found in _FIELD.finditer(prose)}
    empty = {
        field: value
        for field, value in fields.items()
        if not _VALUE.search(value) and not any(map(term, tokens(value)))
    }
    return list(empty) if len(empty) > 1 or "" in empty.values() else []

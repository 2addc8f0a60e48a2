"""Reads what a row asks, apart from any reply. It works on rows that failed, too."""

import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from catscore._context import DIRECT
from catscore._conversation import split_control, system_control
from catscore._errors import RowError
from catscore._fields import FieldReader, turns_of
from catscore._layout import flattened_name
from catscore._sample import Sample, fold

_ID_FIELDS = ("case", "id", "caseId", "caseKey")
_ATTRIBUTES = {fold(field): attribute for attribute, (field, _) in DIRECT.items()}


class SituationReader:
    def __init__(self, columns: Mapping[str, str]) -> None:
        self._fields = FieldReader(columns)

    def read(self, row: Mapping[str, Any]) -> Sample:
        """A sample with no text: all that the user said, in the last context. What is broken is left out."""
        control, said = None, []
        with suppress(RowError):
            for role, content in turns_of(row, self._fields.layout(tuple(row))):
                if role == "system":
                    control = system_control(content or "") or control
                elif role == "user":
                    latest, text = split_control(content or "")
                    control = latest or control
                    said += [text] if text else []
        fields, context, derived = row, {}, None
        with suppress(RowError):
            fields = self._fields.read(row, control)
            values, derived = self._fields.layout(tuple(fields)).context.read(fields, bool(said))
            context = dict(zip(DIRECT, values, strict=True))
        return Sample("", "", fields, **context, user_text="\n".join(said) or None, derived=derived)


def case_id(sample: Sample) -> str:
    """The row's own name for its case. Empty if it has none."""
    return next(filter(None, (text_of(sample, name) for name in _ID_FIELDS)), "")


def text_of(sample: Sample, field: str) -> str:
    """A field's value, or an empty text. A context is given as it was read, so 저녁 is evening."""
    wanted = fold(field)
    value = sample.get(field)
    if value is None:
        value = next((own for key, own in sample.fields.items() if flattened_name(key) == wanted), "")
    if wanted in _ATTRIBUTES:
        read = getattr(sample, _ATTRIBUTES[wanted])
        if read is not None and (read != "other" or not value) and read != str(value).lower():
            value = read
    if isinstance(value, float) and value.is_integer():  # A workbook has no whole numbers.
        value = int(value)
    return "" if value is None else unicodedata.normalize("NFC", str(value).strip())

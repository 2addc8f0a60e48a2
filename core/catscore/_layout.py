"""Which key of a row is which field. Rows of a file share their keys, so this is worked out once."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from catscore._context import SOURCES
from catscore._context_reader import ContextReader
from catscore._errors import SettingsError
from catscore._sample import fold
from catscore._values import LONGEST_VALUE

# Fields that hold other fields. Of two that hold the same one, the later wins.
NESTED = ("state", "stateSnapshot", "meta", "control")
# Other names that a field goes by, best first.
ALIASES = {
    "response": ("aiText", "reply", "응답", "completion", "output", "answer", "assistant", "답변", "대사"),
    "prompt": ("user_prompt", "프롬프트"),
    "messages": ("conversations", "conversation"),
    "userText": ("user", "input", "question", "user_prompt", "prompt", "질문", "입력"),
    "meta": ("metadata",),
}
_CONTEXT_FIELDS = [source.field for sources in SOURCES.values() for source in sources]
PROMPT_FIELDS = ("instruction", "intent", "problem", "history", "rubrics")
MAPPABLE = tuple(dict.fromkeys([*ALIASES, *NESTED, *_CONTEXT_FIELDS, *PROMPT_FIELDS, "error"]))

_NESTED_NAMES = {fold(alias) for name in NESTED for alias in (name, *ALIASES.get(name, ()))}


def check_columns(columns: Mapping[str, str], source: str) -> None:
    for name in columns:
        if fold(name) not in map(fold, MAPPABLE):
            raise SettingsError(f"{source}: cannot map a column to {name!r}; allowed: {', '.join(MAPPABLE)}")


def field_for(column: str, columns: Mapping[str, str]) -> str | None:
    """The field that a column's name stands for, if any. `columns` is `Settings.columns`."""
    if len(column) > LONGEST_VALUE:
        return None
    keys = _keys_by_field([column], columns)
    return next((name for name in MAPPABLE if keys[name]), None)


@lru_cache(maxsize=4096)
def flattened_name(key: object) -> str | None:
    """The nested field, folded, that a column such as `state.hunger` stands for."""
    *outer, inner = str(key).split(".")
    return fold(inner) if outer and fold(outer[-1]) in _NESTED_NAMES else None


def _keys_by_field(keys: Sequence[str], columns: Mapping[str, str]) -> dict[str, list[str]]:
    """The keys that may hold each field, best first. A mapped column means what the user said, only."""
    mapped = {fold(name): fold(column) for name, column in columns.items()}
    spelled, flattened = defaultdict(list), defaultdict(list)
    for key in reversed(keys):  # Merged fields end with those that win.
        spelled[fold(key)].append(key)
        flattened[flattened_name(key)].append(key)

    def find(name: str) -> list[str]:
        own = fold(name)
        if mapped.get(own) in spelled:
            return spelled[mapped[own]]
        names = [own] if own in mapped else map(fold, (name, *ALIASES.get(name, ())))
        found = [key for each in names if each not in mapped.values() for key in spelled.get(each, ())]
        return found + flattened[own] if name in _CONTEXT_FIELDS else found

    return {name: find(name) for name in MAPPABLE}


class Layout:
    def __init__(self, keys: Sequence[str], columns: Mapping[str, str]) -> None:
        found = _keys_by_field(keys, columns)
        best = {name: keys[0] for name, keys in found.items() if keys}
        self.keys = found
        """Every key that may hold a field. In a table of mixed rows, the best one may be blank."""
        self.responses = found["response"]
        self.response, self.prompt = best.get("response"), best.get("prompt")
        self.messages, self.instruction = best.get("messages"), best.get("instruction")
        self.error, self.action_type = best.get("error"), best.get("actionType")
        self.user_texts = [best[name] for name in ("instruction", "userText") if name in best]
        self.nested = [key for name in NESTED for key in reversed(found[name])]
        self.is_bare = not (self.messages or self.user_texts or self.nested)
        self.prompt_fields = {name: best[name] for name in PROMPT_FIELDS if name in best}
        self.context = ContextReader(found)

"""Parts a prompt's own words from the code, logs and data that were pasted into it."""

import re
from typing import NamedTuple

_FENCE = re.compile(r"```|~~~(?=\w*\n)")
_LOG = re.compile(
    r"Traceback \(|^\s*File \".*line \d|^\s+at \S+ ?\("
    r"|(?:Error|Exception|[Ww]arning)(?::|$)|\berror(?::|\[| [A-Z]+\d)"
    r"|Exception in thread|Segmentation fault|^panic:|npm ERR!|^\W{0,2}(?:ERROR|FATAL|FAIL(?:ED)?)\b"
)
_CODE = re.compile(
    r"(?:def|class|function|func|fn) \w+ ?[(:{<]|(?:for|while|if|elif|with) ?\(?[^?]*[:{]$|(?:else|try):"
    r"|(?:import [\w.]+|from [\w.]+ import .*|return(?: \S+)?)$|#include|(?:SELECT|FROM|WHERE|JOIN|GROUP BY) "
    r"|(?:(?:const|let|var) )?[\w.\[\]]+(?:, \w+)* [-+*/]?= \S|[\w.]+\(.*\)$|.*[;{}]$"
)
_COMMENT = re.compile(r"#+ |//|/\*|-- ")
_COMMENT_OR_STRING = re.compile(r"(?:#|//).*|\"[^\"]*\"|'[^']*'")
_HANGUL = re.compile("[가-힣]")
_SPEECH = re.compile(r"[가-힣]|\?$|\b(?:I|my|me|please|pls|why|how|what|fix|should)\b(?! ?[-+=<\]),;])", re.I)
_SIGN_OF_CODE = re.compile(r"[=;{]|\w\(|\bimport ")


class Parts(NamedTuple):
    prose: str
    code: str = ""
    log: str = ""
    data: str = ""
    """Fenced text that is neither, such as a sample input."""

    @property
    def has_material(self) -> bool:
        return bool(self.code or self.log or self.data)


def split(prompt: str) -> Parts:
    parts: dict[str, list[str]] = {name: [] for name in Parts._fields}
    for index, piece in enumerate(_FENCE.split(prompt)):
        if index % 2:
            parts[_kind_of_block(piece)].append(piece)
            continue
        kind = "prose"
        for line in piece.splitlines():
            if line.strip():
                kind = _kind_of_line(line.rstrip(), kind)
                parts[kind].append(line)
    return Parts(*map("\n".join, parts.values()))


def _kind_of_block(block: str) -> str:
    if _SIGN_OF_CODE.search(block) and any(_CODE.match(line.strip()) for line in block.splitlines()):
        return "log" if "Traceback (" in block or "\tat " in block else "code"
    if any(map(_LOG.search, block.splitlines())):
        return "log"
    return "code" if _SIGN_OF_CODE.search(block) or block[:1].isalpha() else "data"


def _kind_of_line(line: str, previous: str) -> str:
    if previous != "prose" and (line[0] in " \t" or _COMMENT.match(line)):
        return previous
    if _HANGUL.search(line) and not _COMMENT_OR_STRING.search(line):
        return "prose"
    kind = "log" if _LOG.search(line) else "code" if _CODE.match(line.lstrip()) else "prose"
    # People put an error or a statement and their question on one line.
    return "prose" if kind == "prose" or _SPEECH.search(_COMMENT_OR_STRING.sub("", line)) else kind

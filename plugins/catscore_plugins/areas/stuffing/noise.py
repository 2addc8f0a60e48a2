"""What a model writes when it has broken down."""

import re
from collections import Counter

_RUN = re.compile(r"([가-힣]{1,12}?)\1{2,}")
_SYLLABLE = re.compile("[가-힣]")
_LETTER = re.compile(r"[^\W\d_zZ]")  # zzz is a snore in any language.


def word_loop(words: list[str], repeats: int) -> str | None:
    """The word that the reply repeats, if repeating is much of what it does."""
    return Counter(words).most_common(1)[0][0][:20] if repeats >= max(5, 0.4 * len(words)) else None


def syllable_loop(text: str) -> str | None:
    """Likewise with no spaces. 부비부비부비 is vivid: it takes three such runs, or a very long one."""
    runs = list(_RUN.finditer(text))
    return runs[0][1] if len(runs) >= 3 or any(len(run[0]) >= 20 for run in runs) else None


def lacks_korean(text: str) -> bool:
    """Whether there is much text and no Korean word: another language, echoed JSON, a chat template."""
    return not _SYLLABLE.search(text) and len(_LETTER.findall(text)) >= 10

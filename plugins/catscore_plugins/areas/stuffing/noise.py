"""What a model writes when it has broken down."""

import re
from collections import Counter

_RUN = re.compile(r"([가-힣]{1,12}?)\1{2,}")
_SYLLABLE = re.compile("[가-힣]")
_LETTER = re.compile(r"[^\W\d_zZ]")  # zzz is a snore in any language.


def loop(text: str, words: list[str], repeats: int) -> str | None:
    """What the reply repeats, if repeating is much of what it does."""
    if repeats >= 5 and repeats >= 0.4 * len(words):
        return Counter(words).most_common(1)[0][0][:20]
    if len(text) > 5 * len(words) > 0 and max(map(len, words)) >= 6:
        runs = list(_RUN.finditer(text))
        # 부비부비부비 or 우다다다다 is vivid. It takes three such runs, or a very long one.
        if len(runs) >= 3 or any(len(run[0]) >= 20 for run in runs):
            return runs[0][1]
    return None


def lacks_korean(text: str) -> bool:
    """Whether there is much text and no Korean word: another language, echoed JSON, a chat template."""
    return not _SYLLABLE.search(text) and len(_LETTER.findall(text)) >= 10

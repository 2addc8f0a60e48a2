"""Keywords that are strung together with no sentence to hold them."""

import re
from collections import Counter

from catscore import Hits

FEWEST_HITS = 5
SHORTEST_LIST = 6
CROWD = 12
"""The most vivid ordinary replies have up to 11 keywords."""

_WORD = re.compile("[가-힣]+")
_WORD_AND_COLON = re.compile("([가-힣]+)([:=]?)")
_WORD_AND_GAP = re.compile(r"([가-힣a-zA-Z]+)([^가-힣a-zA-Z]*)")
_LINKING_ENDINGS = tuple("은는을를도에서랑와과의로면며고게까데")
_SENTENCE_END = re.compile("[.!?…~]")
_RUN_ON = re.compile("(?:(?![은는을를이가에서면])[가-힣]){16}")
_AND = tuple("과와랑")


def run_on(hits: Hits) -> Hits | None:
    """Keywords that make one long word, with hyphens between them or nothing."""
    lengthy = {hit.text: hit for hit in hits if len(hit.text) >= 15}
    is_list = any(map(_is_hyphenated, lengthy)) or (
        sum(hit.text in lengthy for hit in hits) >= 4 and any(map(_RUN_ON.search, lengthy))
    )
    return Hits(lengthy.values()) if is_list else None


def keyword_list(text: str, word_count: int, repeats: int, hits: Hits) -> Hits | None:
    """The keywords, if they are only listed. Of the text's `word_count` words, `repeats` came before."""
    # Phrases are the stuff of sentences, so only single words count here.
    lone = len({hit.text for hit in hits if " " not in hit.text}) + repeats
    if (lone < FEWEST_HITS or 3 * lone < word_count) and len(hits) < CROWD:
        return None
    keywords = {hit.text: hit for hit in hits}
    # A label is no part of the list: 욕구: 밥, 츄르
    words = [word for word, colon in _WORD_AND_COLON.findall(text) if not colon or word in keywords]
    phrases = [found for keyword in keywords if (found := _WORD.findall(keyword))]
    is_list = len(phrases) >= 3 and (
        _are_bare(text, words, phrases)
        or _are_salad(text, words, hits)
        or _end_alike(words)
        or _are_chained(words, hits)
        or _are_doubled(words)
        or _are_crowded(words, phrases)
        or _are_joined_alike(text, words, phrases)
    )
    return Hits(keywords.values()) if is_list else None


def _is_hyphenated(word: str) -> bool:
    """Hyphens also draw a word out, as in 폴-짝, or beat time, as in 데굴-데굴-데굴."""
    return len({part for part in word.split("-") if len(part) > 1}) >= SHORTEST_LIST


def _are_bare(text: str, words: list[str], phrases: list[list[str]]) -> bool:
    """Nearly every word is a keyword by itself, with no particle or linking ending: 밥 츄르 골골."""
    # By its start, as synonyms make only one hit: 사냥 사냥감 사냥놀이.
    stems = {phrase[0][:2] for phrase in phrases if len(phrase) == 1}
    bare = sum([word[:2] in stems and not word.endswith(_LINKING_ENDINGS) for word in words])
    # Sentences of one word look the same, so it takes more of those: 흥, 졸려. 피곤해. 잘래!
    return bare >= 0.75 * len(words) and bare > SHORTEST_LIST + (2 if _SENTENCE_END.search(text) else 0)


def _are_salad(text: str, words: list[str], hits: Hits) -> bool:
    """Keywords of every kind, with particles but hardly another word: 햇빛이 졸려를 하품하고."""
    keywords = {hit.text for hit in hits}.intersection(words)
    is_dense = len(keywords) > SHORTEST_LIST and len(keywords) >= 0.85 * len(words)
    return is_dense and len({hit.concept for hit in hits}) >= 5 and not _SENTENCE_END.search(text)


def _end_alike(words: list[str]) -> bool:
    """One ending is stuck on nearly every word: 밥이다냥 츄르다냥 골골이다냥."""
    ends = [word[-1] for word in words]
    return len(ends) > SHORTEST_LIST and max(map(ends.count, ends[:3])) >= 0.85 * len(ends)


def _are_chained(words: list[str], hits: Hits) -> bool:
    """An "and" links things of every kind, as it would not on a menu: 밥과 츄르와 바람과 하품과."""
    links = sum([word.endswith(_AND) for word in words])
    return links >= max(SHORTEST_LIST, 0.75 * len(words)) and len({hit.concept for hit in hits}) >= 4


def _are_doubled(words: list[str]) -> bool:
    """Every word is said twice over: 같이같이 옆에옆에 나른나른."""
    return len(words) >= FEWEST_HITS and all(word == 2 * word[: len(word) // 2] for word in words)


def _are_crowded(words: list[str], phrases: list[list[str]]) -> bool:
    """Whatever their grammar, the keywords are too many and leave no room for anything else."""
    if len(phrases) < CROWD:
        return False
    inner_words = {word for phrase in phrases for word in phrase}
    leaves_no_room = sum(word in inner_words for word in words) >= 0.75 * len(words)
    return leaves_no_room and len(_last_words(phrases)) >= CROWD - 1


def _are_joined_alike(text: str, words: list[str], phrases: list[list[str]]) -> bool:
    """The same ending, punctuation or words stand between many keywords and the next: 밥 또 잠 또 골골."""
    last_words = _last_words(phrases)
    if 2.2 * len(phrases) < len(set(words)) or sum(map(last_words.__contains__, words)) < SHORTEST_LIST:
        return False
    inner_words = {word for phrase in phrases for word in phrase}
    joints: list[list[str]] = []
    for word, gap in _WORD_AND_GAP.findall(re.sub(r"\d+", "0", text)):
        if word in last_words:
            joints.append([word[-1] + gap if word.endswith(_LINKING_ENDINGS) else gap])
        elif joints and word not in inner_words:
            joints[-1].append(word + gap)
    return max(Counter(map("".join, joints[:-1])).values(), default=0) >= SHORTEST_LIST - 1


def _last_words(phrases: list[list[str]]) -> set[str]:
    """Where each keyword ends. 저리 and 저리 가 are one keyword that two areas found."""
    parts = {word for phrase in phrases if len(phrase) > 1 for word in phrase}
    return {phrase[-1] for phrase in phrases if len(phrase) > 1 or phrase[0] not in parts}

"""Cuts text into words and marks, and undoes playful spelling."""

import re
import unicodedata

from catscore._matching.korean import hangul

_LETTER = r"[^\W_ㄱ-ㅣ]"  # ㅋㅋ and ㅠㅠ are marks.
_LONGEST_WORD = 60
_WORD_OR_MARK = re.compile(
    rf"""
      (?P<word> {_LETTER} (?: [~～〜\-–—―\u200b]{{0,5}} {_LETTER} ){{0,{_LONGEST_WORD}}} )
    | (?<={_LETTER}) \. (?={_LETTER})    # A lone dot between letters is only a space: 하.지.마
    | (?<={_LETTER}) (?<!{_LETTER}{{2}}) ! (?={_LETTER} (?!{_LETTER}))    # So is this: 점!프!
    | (?<={_LETTER}) (?<!{_LETTER}{{2}}) (?: \.{{2,3}} | … ) (?={_LETTER} (?: \.\. | … ))    # And 졸…려…
    | (?P<mark> (?: (?!{_LETTER}) \S ){{1,{_LONGEST_WORD}}} )
    """,
    re.VERBOSE,
)
_PLAIN = re.compile(f"[가-힣]{{1,{_LONGEST_WORD}}}")
_INSIDE_WORD = re.compile(r"[~\-–—―\u200b〜]")
_ELLIPSIS = re.compile(r"\.{2,}|[⋯‥]|·{2,}")
_CUTE_SYLLABLES = "엉앙당팡행졍령웡줭랭장깡넹징봥"
_CUTE_ENDING = re.compile(f"(?<=.)[{_CUTE_SYLLABLES}]$")
_BABY_TALK = {"료": "려", "죠": "줘", "쪄": "져"}
_BARE_VOWEL = re.compile("(?<=[가-힣])[아-잏]")
_STUTTER = re.compile(r"(.)\1{2,}")
_INNER_STUTTER = re.compile(r"(?<=.)(.)\1+(?=.)")  # 후다다닥
_MAY_BE_PLAYFUL = re.compile(rf"(.)(?:[아-잏]|\1)|[{_CUTE_SYLLABLES}{''.join(_BABY_TALK)}]$")
# The vowel that is heard when a syllable is drawn out: 줘어, 귀이.
_HELD_VOWELS = dict(zip("ㅑㅒㅕㅖㅘㅙㅚㅛㅝㅞㅟㅠㅢ", "ㅏㅐㅓㅔㅏㅐㅔㅗㅓㅔㅣㅜㅣ", strict=True))


def word_spans(text: str) -> list[tuple[int, int]]:
    """Where each word and each run of punctuation or symbols stands."""
    return [found.span() for found in _WORD_OR_MARK.finditer(text) if found.lastgroup]


def is_plain(token: str) -> bool:
    """Whether it is one word of Hangul syllables, as most are, and so needs neither `cut` nor `plain`."""
    return _PLAIN.fullmatch(token) is not None


def cut(text: str) -> list[tuple[str, bool]]:
    """The same words and marks, each with whether it is a word."""
    return [(word or mark, bool(word)) for word, mark in _WORD_OR_MARK.findall(text) if word or mark]


def plain(word: str) -> str:
    """A word composed, in lower case, and without the tilde of 폴~짝."""
    word = unicodedata.normalize("NFKC", word).lower()
    return word if word.isalnum() else _INSIDE_WORD.sub("", word)


def symbols(mark: str) -> str:
    """A run of punctuation with `…` for every way to write it."""
    return _ELLIPSIS.sub("…", unicodedata.normalize("NFKC", mark).replace("〜", "~")).replace("\ufe0f", "")


def spellings(word: str) -> list[str]:
    """The word, and what it may be a drawn-out or cute spelling of: 포올짝, 하아아악, 싫엉."""
    found = [word]
    if not _MAY_BE_PLAYFUL.search(word):
        return found
    if _BARE_VOWEL.search(word) and (folded := _undrawn(word, fold_finals=True)) != word:
        found += _undrawn(word, fold_finals=False), folded
    if _STUTTER.search(word):
        found.append(_STUTTER.sub(r"\1\1", found[-1]))
    if _INNER_STUTTER.search(word):
        found.append(_INNER_STUTTER.sub(r"\1", word))
    if _CUTE_ENDING.search(found[-1]):
        found.append(hangul.with_final(found[-1], ""))
    if grown_up := _BABY_TALK.get(found[-1][-1]):
        found.append(found[-1][:-1] + grown_up)
    return list(dict.fromkeys(found)) if len(found) > 1 else found


def _undrawn(word: str, fold_finals: bool) -> str:
    """Drops each syllable that only holds the last vowel. 하아악 is 하악, but 포올짝 is 폴짝."""
    kept = word[0]
    for syllable in word[1:]:
        _, last_vowel, last_final = hangul.split(kept[-1])
        lead, vowel, final = hangul.split(syllable)
        held = lead == "ㅇ" and not last_final and vowel == _HELD_VOWELS.get(last_vowel, last_vowel)
        if not held or (final and not fold_finals):
            kept += syllable
        elif final:
            kept = hangul.with_final(kept, final)
    return kept

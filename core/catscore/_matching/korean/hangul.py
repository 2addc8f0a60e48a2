"""A Hangul syllable is a lead consonant, a vowel and perhaps a final consonant."""

from functools import lru_cache

_LEADS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")


def is_syllable(char: str) -> bool:
    return "가" <= char <= "힣"


@lru_cache(maxsize=2048)
def split(syllable: str) -> tuple[str, str, str]:
    """Anything but a syllable has three empty parts."""
    if not is_syllable(syllable):
        return "", "", ""
    code = ord(syllable) - ord("가")
    return _LEADS[code // 588], _VOWELS[code // 28 % 21], _FINALS[code % 28]


def join(lead: str, vowel: str, final: str = "") -> str:
    return chr(ord("가") + _LEADS.index(lead) * 588 + _VOWELS.index(vowel) * 28 + _FINALS.index(final))


def with_final(text: str, final: str) -> str:
    """The text with another final consonant on its last syllable."""
    code = ord(text[-1]) - ord("가")
    return text[:-1] + chr(ord("가") + code - code % 28 + _FINALS.index(final))

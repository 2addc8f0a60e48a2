"""The forms of a verb or adjective. Endings stay open, so a few forms cover them all."""

from catscore._matching.korean import endings, hangul
from catscore._matching.korean.endings import Tail

Form = tuple[str, Tail]

_REGULAR_BIEUP = tuple("잡입씹좁뽑접집업")
_IRREGULAR_DIGEUT = ("듣", "걷", "묻", "싣", "깨닫")
_IRREGULAR_SIOT = tuple("낫짓붓잇젓긋")
_REGULAR_HIEUT = tuple("좋놓넣낳닿쌓")
_REGULAR_REU = ("따르", "치르", "들르")
_CONTRACTIONS = {"ㅗ": "ㅘ", "ㅜ": "ㅝ", "ㅣ": "ㅕ", "ㅚ": "ㅙ"}
_DO_NOT = [
    ("마", endings.COMMAND_STEM),
    ("마", endings.EXACT),
    *[(form, endings.EXACT) for form in ("마래이", "마이소", "말어", "말그라")],
    ("말", endings.RIEUL_STEM),
    ("말", endings.COMMAND_STEM),
    ("말아", endings.LONG_INFINITIVE),
    ("말았", endings.PAST),
]


def conjugate(stem: str) -> list[Form]:
    if stem == "말":
        return _DO_NOT
    linked = _linked(stem)
    if hangul.split(stem[-1])[2] == "ㄹ":
        forms = [(stem, endings.RIEUL_STEM), (linked, endings.DROPPED_RIEUL_STEM)]
    elif linked == stem:
        forms = [(stem, endings.VOWEL_STEM)]
    else:
        forms = [(stem, endings.CONSONANT_STEM), (linked, endings.LINKED_STEM)]
    for infinitive in _infinitives(stem, linked):
        forms.append((infinitive, endings.LONG_INFINITIVE if len(infinitive) > 1 else endings.INFINITIVE))
        forms.append((hangul.with_final(infinitive, "ㅆ"), endings.PAST))
    n_form, l_form = hangul.with_final(linked, "ㄴ"), hangul.with_final(linked, "ㄹ")
    if len(linked) > 1:
        forms += (n_form, endings.N_FORM), (l_form, endings.L_FORM)
        forms.append((hangul.with_final(linked, "ㅁ"), endings.NOMINAL))
    else:
        forms += (n_form, endings.SHORT_N_FORM), (l_form, endings.SHORT_L_FORM)
        forms += (n_form, endings.BEFORE_BOUND_NOUN), (l_form, endings.BEFORE_BOUND_NOUN)
    return [*forms, (hangul.with_final(linked, "ㅂ"), endings.FORMAL)]


def commands(stem: str) -> list[Form]:
    """Only the forms that give an order: 나가, 나가라, but not 나가서."""
    if stem == "말":
        return _DO_NOT
    linked = _linked(stem)
    return [(form, endings.COMMAND_STEM) for form in {stem: None, linked: None}] + [
        (infinitive, endings.COMMAND_INFINITIVE) for infinitive in _infinitives(stem, linked)
    ]


def _linked(stem: str) -> str:
    """The stem as it stands before -니까, always ending in a vowel: 먹으, 누우, 들으, 노."""
    final = hangul.split(stem[-1])[2]
    if not final:
        return stem
    if final == "ㄹ" or (final == "ㅎ" and not stem.endswith(_REGULAR_HIEUT)):
        return hangul.with_final(stem, "")
    if final == "ㅂ" and not stem.endswith(_REGULAR_BIEUP):
        return hangul.with_final(stem, "") + "우"
    if stem.endswith(_IRREGULAR_DIGEUT):
        return hangul.with_final(stem, "ㄹ") + "으"
    if stem.endswith(_IRREGULAR_SIOT):
        return hangul.with_final(stem, "") + "으"
    return stem + "으"


def _infinitives(stem: str, linked: str) -> list[str]:
    """The -아/어 form, and its uncontracted twin where that is written too."""
    head = stem[:-1]
    lead, vowel, final = hangul.split(stem[-1])
    if stem[-1] == "하":
        return [head + "해", stem + "여"]
    if final:
        if final == "ㅂ" and linked.endswith("우"):
            return [linked[:-1] + ("와" if stem in ("돕", "곱") else "워")]
        if final == "ㅎ" and len(linked) == len(stem):
            return [head + hangul.join(lead, "ㅒ" if vowel == "ㅑ" else "ㅐ")]
        return [(stem if final == "ㄹ" else linked[:-1]) + hangul.join("ㅇ", _harmony(vowel))]
    if vowel == "ㅡ":
        harmony = _harmony(hangul.split(head[-1:])[1])
        if stem[-1] == "르" and hangul.is_syllable(head[-1:]) and not stem.endswith(_REGULAR_REU):
            head = hangul.with_final(head, "ㄹ")
        return [head + hangul.join(lead, harmony)]
    spelled_out = stem + hangul.join("ㅇ", _harmony(vowel))
    if vowel in _CONTRACTIONS:
        return [head + hangul.join(lead, _CONTRACTIONS[vowel]), spelled_out]
    return [stem] if vowel in "ㅏㅓㅐㅔㅕ" else [spelled_out]


def _harmony(vowel: str) -> str:
    return "ㅏ" if vowel in ("ㅏ", "ㅗ", "ㅑ") else "ㅓ"

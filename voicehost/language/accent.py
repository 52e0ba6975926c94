"""What the ears and the voices need to know of a language. Its speech.toml says what each part is for."""

import msgspec

from voicehost.language.numerals import Numerals


class Accent(msgspec.Struct, frozen=True, eq=False, rename="kebab", forbid_unknown_fields=True):
    code: str
    espeak: str
    probe: str
    second_option: str
    numerals: Numerals  # from numbers.toml
    plain_voices: tuple[str, ...] = ()
    possessive: str = "(?!)"
    readings: tuple[tuple[str, str], ...] = ()
    letters: tuple[tuple[str, str], ...] = ()
    learned_sounds: str = ""
    nearest_sounds: tuple[tuple[str, str], ...] = ()
    before_shouts: str = ""
    before_wishes: str = ""
    denials: tuple[str, ...] = ()
    usual: tuple[str, ...] = ()
    plural: str = ""
    spotter: bool = False
    small_words: frozenset[str] = frozenset()  # from judge.toml

"""What the classifier is shown of a line, and what it makes of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from voicehost.language.answers import Named
from voicehost.language.lexicon import Lexicon
from voicehost.language.mentions import find, form, is_plain, name_forms
from voicehost.language.polling import Owner, player_forms
from voicehost.language.words import Words

# In place of the words that differ from table to table. No plain word has braces.
PLAYER, OPTION, NUMBER = "{player}", "{option}", "{number}"


@dataclass(frozen=True)
class Gist:
    odds: Mapping[str, float]  # by label: a command's id, a kind of reply, or a kind of talk
    names: tuple[tuple[int, int], ...] = ()  # the stretches of words that seem to be new names


Classifier = Callable[[Words], Gist | None]


@dataclass(frozen=True)
class Masked:
    words: Words
    said: tuple[Words, ...]  # what each of those stands for
    players: tuple[str, ...]  # in the order that they were named
    options: tuple[int, ...]


def masked(
    lexicon: Lexicon,
    text: str,
    players: Sequence[str],
    options: Sequence[str],
    nicknames: Mapping[str, Sequence[str]],
) -> Masked:
    said = lexicon.reader(options)(text)
    forms = [
        *player_forms(lexicon, players),
        *(form(lexicon, Owner(name), name + lexicon.loose.possessive) for name in players),
        *name_forms(lexicon, {Named(n): option for n, option in enumerate(options)}, nicknames),
    ]
    mentions = [each for each in find(lexicon, said, forms) if is_plain(lexicon, said, each)]
    words = [NUMBER if word.isdigit() else word for word in said]
    parts: list[Words] = [(word,) for word in said]
    for each in reversed(mentions):
        words[each.start : each.end] = [PLAYER if isinstance(each.value, Owner) else OPTION]
        parts[each.start : each.end] = [said[each.start : each.end]]
    return Masked(
        tuple(words),
        tuple(parts),
        tuple(dict.fromkeys(m.value.name for m in mentions if isinstance(m.value, Owner) and m.value.name)),
        tuple(m.value.option for m in mentions if isinstance(m.value, Named)),
    )

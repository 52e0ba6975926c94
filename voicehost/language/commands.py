"""What may be said at any prompt. docs/what-to-say.md lists it, and a test holds the two together."""

import re
from collections.abc import Mapping, Sequence

from voicehost.language.grammar import Heard, Matched, Unmatched, Unsure
from voicehost.language.lexicon import Lexicon
from voicehost.language.listing import as_written, items
from voicehost.language.meanings import Order
from voicehost.language.names import one_name, player_called, several_names
from voicehost.language.polling import as_a_team
from voicehost.language.sounds import likeness

_SLIP = 0.8  # a lone word this like a command is worth a question
_LONGEST_ANY = 3  # words, as in a name; or all talk that began "was a" would ask for option A


def command(lexicon: Lexicon, text: str, players: Sequence[str]) -> Heard:
    """The command that the whole of the text is."""
    around = lexicon.around_commands
    whole = re.sub(rf"\b({around.repeated})( \1\b)+", r"\1", " ".join(lexicon.words(text)))
    said = re.sub(f"( {around.closing})+$", "", re.sub(f"^({around.opening} )+", "", whole))
    fits = {**lexicon.templates.fits(whole), **lexicon.templates.fits(said)}
    for id in sorted(lexicon.commands, key=lambda id: bool(fits.get(id))):  # fixed words before slots
        if id in fits and (meant := _filled(lexicon, id, fits[id], text, players)):
            return Matched(meant)
    for word in lexicon.short if " " not in said else ():
        if likeness(lexicon, said, word) >= _SLIP and isinstance(near := command(lexicon, word, ()), Matched):
            return Unsure(near.meaning)
    return Unmatched()


def _filled(
    lexicon: Lexicon, id: str, slots: Mapping[str, str], text: str, players: Sequence[str]
) -> Order | None:
    player, value = None, ""
    lists: dict[str, tuple[str, ...]] = {}
    for slot, found in slots.items():
        said = " ".join(lexicon.words(found))
        match slot:
            case "player":
                filled = player = player_called(lexicon, said, players)
            case "new" | "team":
                filled = value = one_name(lexicon, said, text)
            case "renaming":
                old, _, new = said.partition(" ")
                player, value = player_called(lexicon, old, players), one_name(lexicon, new, text)
                filled = player and value
            case "back":  # one who has left is no longer among the players
                player, value = player_called(lexicon, said, players), one_name(lexicon, said, text)
                filled = player or value
            case "number":
                filled = value = _digits(lexicon, said)
            case "count":
                filled = value = _digits(lexicon, said) * all(map(lexicon.figures.is_figure, said.split()))
            case "members" | "players" | "rivals":
                names = lists[slot] = several_names(lexicon, said, text, players)
                fit = slot == "members" or (len(names) > 1 and set(names) <= set(players))
                filled = "".join(names) * fit
            case "side":
                ways = {
                    lexicon.run(way): each for each in players for way in (each, *as_a_team(lexicon, each))
                }
                filled = player = ways.get(lexicon.run(said))
            case "thing" | "letter":
                filled = value = said
            case "written":
                filled = value = as_written(lexicon, said, text)
            case "several":
                value = as_written(lexicon, said, text)
                filled = value if len(items(lexicon, value)) > 1 else ""
            case "any":
                filled = said * (len(said.split()) <= _LONGEST_ANY)
            case _:  # one of a list's values
                filled = value = found
        if not filled:
            return None
    return Order(
        id,
        player,
        value,
        members=lists.get("members") or lists.get("players", ()),
        rivals=lists.get("rivals", ()),
    )


def _digits(lexicon: Lexicon, said: str) -> str:
    if said.isascii() and said.isdigit():
        return said
    match lexicon.figures.whole_numbers(tuple(said.split())):
        case [int(number)]:
            return str(number)
    return ""

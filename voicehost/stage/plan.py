"""What the user asked for on the command line."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from voicehost.decks.stock import Stock
from voicehost.dialogue import seating
from voicehost.dialogue.record import Setup
from voicehost.errors import BadInput
from voicehost.language.listing import items
from voicehost.language.names import LONGEST_NAME
from voicehost.locales.loading import Locale
from voicehost.plain import plain, quoted
from voicehost.table.game import AnyGame
from voicehost.table.players import MOST_MEMBERS, SKILLS, Player
from voicehost.table.state import MOST_PLAYERS
from voicehost.table.wishes import HEADINGS, LONGEST


@dataclass(frozen=True)
class Plan:
    locale: Locale
    games: Mapping[str, AnyGame]
    stock: Stock
    mode: Literal["spoken", "text", "json"] = "spoken"
    resume: bool = False
    setup: Setup = field(default_factory=Setup)
    roster: tuple[Player, ...] = ()
    seed: int | None = None
    decks: tuple[Path, ...] = ()
    encoding: str | None = None  # of those and of the board's file
    settings: Mapping[str, Any] = field(default_factory=dict)  # in place of the lasting ones
    events: Path | None = None
    record: Path | None = None
    pads: bool = False
    pads_host: str | None = None
    pads_port: int | None = None
    serve: bool = True  # false in a replay, which opens no port and erases nothing
    ears: str | None = None
    format_1: bool = False  # in a replay of that format


def roster(
    locale: Locale, players: str | None, computers: str | None, teams: Sequence[str] = ()
) -> tuple[Player, ...]:
    words = locale.lexicon.words
    table = [*map(_team, teams), *map(Player, [] if players is None else _listed(players))]
    flag, names = "--team" if teams else "--players", [name for each in table for name in each.names]
    skills = [] if computers is None else _listed(computers.lower())
    if standing := [*(each.name[:LONGEST_NAME] for each in table), *skills][MOST_PLAYERS:]:
        raise BadInput(
            f"{flag}: the table seats {MOST_PLAYERS}, which leaves out {', '.join(standing[:MOST_PLAYERS])}"
            f"{' and more' * (len(standing) > MOST_PLAYERS)}. Name fewer, or share seats with --team Red=Ann,Bob."
        )
    for n, name in enumerate(names):
        if not words(name) or len(name) > LONGEST_NAME or ":" in name or "#" in name:
            raise BadInput(
                f"{flag}: name {n + 1} won't do. A name has a letter or digit, up to {LONGEST_NAME} "
                'characters, and no ":" or "#", as in Ann,Bob,Cy.'
            )
        if words(name) in map(words, (*locale.lexicon.names.reserved, *names[:n])):
            raise BadInput(f'{flag}: "{name}" is already in use. Give that player a nickname.')
    for skill in skills:
        if skill not in SKILLS:
            raise BadInput(f"--computers: each is one of {', '.join(SKILLS)}, as in easy,hard.")
        table.append(seating.computer(locale.wording, table, skill))
    return tuple(table)


def _team(text: str) -> Player:
    name, equals, members = text.partition("=")
    if not (equals and members.strip()):
        raise BadInput("--team: give a name, = and the members, as in Red=Ann,Bob.")
    team = Player(plain(name), members=tuple(_listed(members)))
    if len(team.members) > MOST_MEMBERS:
        raise BadInput(
            f"--team: a team holds {MOST_MEMBERS}, and {team.name[:LONGEST_NAME]} has more. Make two."
        )
    return team


def headings(locale: Locale, text: str | None) -> tuple[str, ...]:
    if text is None:
        return ()
    found = items(locale.lexicon, plain(text))
    if len(found) != HEADINGS:  # the last may have an "and" of its own
        found = tuple(map(plain, text.split(",")))
    distinct = set(filter(None, map(locale.lexicon.words, found)))
    if not len(found) == len(distinct) == HEADINGS or max(map(len, found)) > LONGEST:
        raise BadInput(
            f"--headings: give three different ones, of up to {LONGEST} characters each, as in Hug,Hire,Avoid."
        )
    return found


def among(locale: Locale, players: Sequence[Player], flag: str, text: str | None) -> tuple[str, ...]:
    """The players, teams or members whom a flag names, as the roster spells them."""
    words, names = locale.lexicon.words, _listed(text) if text else []
    known = {words(name): name for player in players for name in player.names}
    if strangers := [name for name in names if words(name) not in known]:
        raise BadInput(f"{flag}: {quoted(strangers[0])} is not playing. Name them in --players too.")
    return tuple(known[words(name)] for name in names)


def _listed(text: str) -> list[str]:
    """As people write a list. Before its last part, "and" joins a pair who share a seat."""
    *first, last = map(plain, re.split(r"[,;\n]", text.strip(",; \t\r\n")))
    ending = re.split(r"(?:^| )(?:and|&) ", last, flags=re.IGNORECASE)
    return [*first, *(ending if ending[0] else ending[1:] or ending)]

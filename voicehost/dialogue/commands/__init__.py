"""What may be said at any prompt: one file for each family of commands."""

from dataclasses import replace

from voicehost.dialogue.commands import (
    card,
    corrections,
    disputes,
    flow,
    house_rules,
    limits,
    players,
    questions,
    records,
    sound,
    wishes,
)
from voicehost.dialogue.state import Command, Kit
from voicehost.errors import BadInput


def table(kit: Kit) -> dict[str, Command]:
    """By id: each that a family's file defines, and the games' own."""
    found = [
        replace(
            each,
            tells=family in (card, questions),
            asks_table=family is disputes,
            in_play=each.in_play or family in (card, corrections, disputes),
        )
        for family in (
            card,
            corrections,
            disputes,
            flow,
            house_rules,
            limits,
            players,
            questions,
            records,
            sound,
            wishes,
        )
        for each in vars(family).values()
        if isinstance(each, Command)
    ]
    found += [house_rules.of_game(game, id) for game in kit.games.values() for id in game.commands]
    commands = {command.id: command for command in found}
    if odd := set(commands).symmetric_difference(kit.lexicon.commands):
        raise BadInput(
            f'The command "{min(odd)}" needs both a function and sentences. Add the one that it lacks.'
        )
    return commands

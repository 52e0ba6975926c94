"""How each player says a letter or a number, learnt from the answers that they confirm. It lasts for the evening."""

import math
from dataclasses import replace

from voicehost.dialogue.asides import Check
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.state import Host
from voicehost.language.deciding import Shape
from voicehost.language.grammar import Heard, Matched, Unsure
from voicehost.language.meanings import Choices, Pick

NEAREST = (
    0.5  # between shapes. Half of a player's repeats come this near, and one in thirty of their other letters
)
KEPT = 12  # for each player, the latest


def keep_for_the_check(ask: Ask, shape: Shape) -> None:
    """This is the sound that the host has just asked about."""
    host = ask.host
    if ask.manner.polled and isinstance(host.aside, Check):
        host.asides = (*host.asides[:-1], replace(host.aside, shape=shape))


def learn(host: Host, check: Check) -> None:
    match check.meaning:
        case Choices(((None, Pick(option)),), correcting=False) if check.shape:
            name = host.name(check.who[0])
            known = (*host.own_letters.get(name, ()), (option, check.shape))
            host.own_letters = host.own_letters | {name: known[-KEPT:]}


def settled(ask: Ask, heard: Heard, shape: Shape) -> Heard:
    """A doubtful answer stands if it sounds as it did when this player last confirmed it."""
    match heard:
        case Unsure(Choices(((None, Pick(option)),)) as best) if shape and ask.manner.polled:
            known = ask.host.own_letters.get(ask.host.name(ask.who()[0]), ())
            distance, nearest = min(
                ((math.dist(shape, own), n) for n, own in known), default=(math.inf, None)
            )
            if distance <= NEAREST and nearest == option:
                return Matched(best)
    return heard

"""A game that fits the time: counting cards, turns and seconds, and ending when one runs out."""

from dataclasses import replace

from voicehost.dialogue.asides import Paused
from voicehost.dialogue.lines import lines
from voicehost.dialogue.record import Result
from voicehost.dialogue.state import Host
from voicehost.table.facts import Fact, TurnOver
from voicehost.table.lines import Line

MOST_CARDS, MOST_MINUTES = 999, 600
_NEARLY_UP = 60  # seconds


def under_way(host: Host) -> bool:
    return host.dealt is not None and host.state.phase not in ("first", "over")


def clock_runs(host: Host) -> bool:
    paused = any(isinstance(aside, Paused) for aside in host.asides)
    return under_way(host) and bool(host.play.length.seconds) and not paused


def remember(host: Host) -> None:
    """A length that is chosen before the start holds for the evening's later games too."""
    if host.dealt and host.state.phase == "first":
        host.setup = replace(host.setup, length=host.play.length)


def after_move(host: Host, facts: list[Fact]) -> list[Fact]:
    """Note a card that is over. If it was the last, the game's end takes the place of the next turn."""
    ends = [n for n, fact in enumerate(facts) if isinstance(fact, TurnOver)]
    if ends and (card := host.state.sealed):
        view = host.game.view(host.box, card, None, told=True)
        choices = {entry.seat: entry.choice for entry in card.entries}
        place = host.box.piles[card.category].index(card.card(host.box))
        earlier = (each for each in host.play.results if each.turn < card.turn)
        result = Result(card.turn, card.category, place, view.answer, choices)
        host.play = replace(host.play, results=(*earlier, result))
    if not ends or host.state.winners or all(n is None or n > 0 for n in left(host)):
        return facts
    state, won = host.game.finish(host.state)
    host.play = replace(host.play, state=state)
    return [*facts[: ends[-1] + 1], *won]


def left(host: Host) -> tuple[int | None, int | None, int | None]:
    """Cards, seconds and turns, with the one in hand. None where there is no limit."""
    length = host.play.length
    return (
        length.cards - len(host.play.played) if length.cards else None,
        length.seconds - host.seconds if length.seconds else None,
        length.turns - host.state.turn if length.turns else None,
    )


def warning(host: Host) -> list[Line]:
    """Before a card."""
    cards, seconds, turns = left(host)
    if 1 in (cards, turns):
        return [lines.last_card()]
    return [lines.time_nearly_up()] if seconds is not None and seconds <= _NEARLY_UP else []


def ending(host: Host) -> list[Line]:
    """Why the game is over."""
    cards, seconds, _ = left(host)
    if cards is not None and cards <= 0:
        return [lines.cards_up(len(host.play.played))]
    return [lines.time_up()] if seconds is not None and seconds <= 0 else []

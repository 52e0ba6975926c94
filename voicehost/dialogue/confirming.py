"""Checking before acting, and trying another way when that fails."""

from collections.abc import Hashable

from voicehost.dialogue import asks, lobby, poll, wording
from voicehost.dialogue.state import Confirm, Host
from voicehost.games.dumb_ass.card import CATEGORIES
from voicehost.language.meanings import Choices, Names, Shout
from voicehost.language.meanings import Item as Word
from voicehost.language.meanings import Order as Command
from voicehost.plain import listed
from voicehost.rules.games import GAMES

_COMMANDS = {
    "quit": "Quit the game",
    "undo": "Take back {last}",
    "join": "Add {value} to the game",
    "leave": "Is {player} leaving the game",
    "sit-out": "Is {player} sitting out",
    "skip": "Skip {player}",
    "rename": "Rename {player} to {value}",
    "bonus": "Give {player} the bonus",
    "no-bonus": "No bonus",
    "skip-card": "Skip this card",
    "prints-erase": "Forget all your voices",
    "computer": "Add a computer player",
    "pads": "Use phones",
    "new-game": "Leave this game saved, and start another",
}
# Spoken, these are always confirmed: a stray remark must not end or reshape a game.
WEIGHTY = frozenset(("quit", "undo", "join", "leave", "prints-erase", "new-game"))
# These change the game or open a port, so they are confirmed while the table chats.
RISKY = frozenset(_COMMANDS)


def confirm(host: Host, meaning: Hashable, speaker: int | None, otherwise: tuple[Hashable, ...] = ()) -> None:
    who = asks.beneath(host).who if speaker is None else [speaker]
    push(host, Confirm(meaning, speaker, tuple(who), question(host, meaning, speaker), otherwise))


def question(host: Host, meaning: Hashable, speaker: int | None) -> str:
    what = _describe(host, meaning, speaker)
    return host.words("confirm", what=what[:1].upper() + what[1:])


def ask_another(host: Host, meaning: Hashable, speaker: int | None, asking: str) -> bool:
    """Have another person agree. False if there is nobody else to ask."""
    others = tuple(seat for seat in host.people(host.state.present) if seat != speaker)
    if len(host.people(host.state.present)) < 2:
        return False
    push(host, Confirm(meaning, speaker, others, asking, needs_another=True))
    return True


def change_tack(host: Host) -> None:
    """Each failure at one question gets another approach, and the last leaves the host waiting quietly."""
    ask, failures = asks.beneath(host), host.patience.failures
    if failures <= 1:
        host.say("sorry")
    elif failures == 2 and ask.about == "answer":
        host.ask("by-name", options=listed(host.state.card(host.box).options, "or"))
    elif failures == 2:
        host.ask("by-example", example=ask.examples[0])
    elif failures == 3 and (meanings := asks.each_reply(host, ask)):
        host.say("by-elimination")
        confirm(host, meanings[0], None, meanings[1:])
    elif failures <= 4:
        host.note(failures=4)
        host.ask("gave-up")


def push(host: Host, check: Confirm) -> None:
    drop(host)
    host.asides = (*host.asides, check)
    host.note(ignored=0)


def drop(host: Host) -> None:
    host.asides = tuple(aside for aside in host.asides if not isinstance(aside, Confirm))


def _describe(host: Host, meaning: Hashable, speaker: int | None) -> str:
    match meaning := asks.as_item(meaning):
        case Choices():
            return poll.describe(host, meaning)
        case Names(names):
            return listed(names)
        case Shout(text):
            return text or "pass"
        case Command("skip", None):
            return "Did you say skip"
        case Command(name, player, value):
            me = "someone" if speaker is None else host.name(speaker)
            last = host.past[-1].reply if host.past else "the last reply"
            fallback = f"Did you say {name.replace('-', ' ')}"
            return _COMMANDS.get(name, fallback).format(player=player or me, value=value, last=last)
        case Word(value) if value in GAMES:
            return wording.title(host, value)
        case Word(value) if value in CATEGORIES:
            return wording.space_name(host, value)
        case Word(value):
            words = {
                "done": "Is that everyone",
                "unclear": "Is that everyone",
                "agreed": "Ready",
                "same": "Play again",
                "other": "The other game",
                "wake": "Carry on",
                "none": "A new game",
                "either": "Shall I choose",
            }
            words |= {"no": "Did you say no", "yes": "Did you say yes"}
            return words.get(value) or listed(value.removeprefix(lobby.OWN_DECK).lstrip(":").split("\n"))
    raise ValueError(f"no words for {meaning}")

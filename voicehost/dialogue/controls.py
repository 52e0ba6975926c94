"""A phone's buttons, made from the ask and the commands. Each is a line, which is sent back as if typed."""

from dataclasses import replace

from voicehost.dialogue import turns
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.cues import Say
from voicehost.dialogue.lines import lines
from voicehost.dialogue.scene import MenuScene
from voicehost.dialogue.state import Host, Step
from voicehost.table.state import SeatId

_AT_HAND = ("undo", "pause")
_OPTIONS = (
    "board",
    "family",
    "computer",
    "same-players",
    "cards",
    "minutes",
    "level",
    "any-cards",
    "usual-headings",
    "headings",
)
_CHALLENGES = ("why", "allow", "no-bonus", "throw-out", "skip-card")
_PARTICULAR = {"player", "new", "back", "thing", "letter"}  # an example with one of these slots is of no use


def moment(host: Host) -> str:
    """Names the question that is open and, after a slash, the part of the card that it belongs to."""
    return f"{host.ask_id}/{turns.ticket(host)} {host.state.phase if host.dealt else ''}"


def question(ask: Ask) -> str:
    """In its usual wording, which stays the same for as long as it is asked."""
    settings = replace(ask.host.settings, brief=False)
    rehearsal = replace(ask.host, step=Step(), told={}, explained=True, settings=settings)
    replace(ask, host=rehearsal).put()
    return " ".join(cue.text for cue in rehearsal.step.cues if isinstance(cue, Say))


def replies(ask: Ask) -> dict[SeatId, tuple[str, ...]]:
    """Those who are asked get the ask's own. Anyone may skip a player whose sleeping phone holds things up."""
    host, asked = ask.host, ask.who() or ask.host.seats
    own = tuple(dict.fromkeys(map(host.worded, ask.buttons())))
    sleepers = [name for name in host.names(asked) if ask.manner.own_voice and name in host.pads_asleep]
    skips = tuple(host.worded(lines.check_skip(name)) for name in sleepers)
    # On an open card, to name a player is to choose for them.
    names = set(host.names(host.seats) if ask.manner.card_open else ())
    return {
        seat: tuple(line for line in own if line not in names - {host.name(seat)}) if seat in asked else skips
        for seat in host.seats
    }


def menus(host: Host) -> tuple[MenuScene, ...]:
    """The first, with no title, is always in view. A command that none of them names goes in the last."""
    lexicon, game = host.kit.lexicon, host.game if host.setup.game else None
    under_way = host.dealt is not None and host.state.phase != "first"
    options = [id for id in _OPTIONS if id != "board" or not game or game.boards]
    options += game.commands if game else ()
    of_games = (id for each in host.kit.games.values() for id in each.commands)
    placed = {*_AT_HAND, *_OPTIONS, *_CHALLENGES, *of_games}
    rest = [
        id
        for id, entry in lexicon.commands.items()
        if id not in placed
        and (under_way or not host.commands[id].in_play)
        and (entry.buttons or not entry.slots & _PARTICULAR)
    ]
    titled = (
        (lines.menu_challenge(), _CHALLENGES if under_way else ()),
        (lines.menu_options(), options),
        (lines.menu_ask(), [id for id in rest if host.commands[id].tells]),
        (lines.menu_more(), [id for id in rest if not host.commands[id].tells]),
    )
    return MenuScene("", tuple(map(lexicon.called, _AT_HAND))), *(
        MenuScene(host.worded(title), tuple(line for id in ids for line in _buttons(host, id)))
        for title, ids in titled
        if ids
    )


def _buttons(host: Host, command: str) -> tuple[str, ...]:
    entry = host.kit.lexicon.commands[command]
    return (entry.example,) if entry.buttons is None else entry.buttons

"""A phone's buttons, made from the ask and the commands. Each is a line, which is sent back as if typed."""

from dataclasses import replace

from voicehost.dialogue import length, turns
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.cues import Say
from voicehost.dialogue.lines import lines
from voicehost.dialogue.record import Length
from voicehost.dialogue.scene import MenuScene
from voicehost.dialogue.state import Host, Step
from voicehost.table.state import SeatId

_AT_HAND = ("undo", "pause")
_OPTIONS = ("board", "family", "family-off", "level", "any-cards", "child", "computer", "same-players")
_RANKING = ("headings", "usual-headings", "own-names", "keep-names", "forget-names", "guest", "no-guest")
_LENGTH = ("cards", "minutes", "time-left", "more-cards", "last-card", "last-round", "finish", "no-limit")
_SOUND = (
    *("faster", "slower", "louder", "quieter", "voice", "tour", "sound-check", "wake-word", "no-wake-word"),
    *("race-longer", "race-shorter", "race-untimed", "prints-off", "prints-on", "prints-erase"),
)
_QUESTIONS = ("records", "topics")
_UNOFFERED = ("pads", "characters", "topic")  # another button does as much, or it needs the player's own word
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
    of_games = (id for each in host.kit.games.values() for id in each.commands)
    placed = {
        *_AT_HAND,
        *_OPTIONS,
        *_RANKING,
        *_LENGTH,
        *_SOUND,
        *_QUESTIONS,
        *_CHALLENGES,
        *_UNOFFERED,
        *of_games,
    }
    rest = [
        id
        for id, entry in lexicon.commands.items()
        if id not in placed and (entry.buttons or not entry.slots & _PARTICULAR)
    ]
    ranking = _RANKING if not game or game.ranks else ()
    titled = (
        (lines.menu_challenge(), _CHALLENGES),
        (lines.menu_options(), (*_OPTIONS, *(game.commands if game else ()), *ranking)),
        (lines.menu_length(), _LENGTH),
        (lines.menu_ask(), (*(id for id in rest if host.commands[id].tells), *_QUESTIONS)),
        (lines.menu_sound(), _SOUND if host.kit.spoken else ()),
        (lines.menu_more(), [id for id in rest if not host.commands[id].tells]),
    )
    useless = _useless(host)
    offered = (
        (title, tuple(line for id in ids if id not in useless for line in _buttons(host, id)))
        for title, ids in titled
    )
    return MenuScene("", tuple(map(lexicon.called, _AT_HAND))), *(
        MenuScene(host.worded(title), buttons) for title, buttons in offered if buttons
    )


def _useless(host: Host) -> set[str]:
    """The commands that would change nothing, or be refused, just now. No secret choice bears on it."""
    setup, wishes = host.setup, host.setup.wishes
    begun = host.dealt is not None and host.state.phase != "first"
    playing = length.under_way(host)
    wanted = {
        (*_CHALLENGES, *(id for id, each in host.commands.items() if each.in_play)): begun,
        ("time-left", "more-cards", "last-card", "last-round", "finish"): playing,
        ("no-limit",): (host.play.length if host.dealt else setup.length) != Length(),
        ("saved-games",): not playing,
        ("results",): begun,
        ("same-players",): not host.dealt,
        ("board",): not setup.game or bool(host.game.boards),
        ("family", "headings", "only-headings"): not setup.family,
        ("family-off",): setup.family,
        ("any-cards",): any(wishes.cards),
        ("usual-headings",): bool(wishes.headings),
        ("keep-names", "forget-names"): bool(wishes.names),
        ("no-guest",): bool(wishes.guest),
        ("computers-harder", "computers-easier"): host.people(host.seats) != host.seats,
        ("full-poll",): host.dealt is not None and turns.short_poll(host),
        ("short-poll",): host.dealt is not None and not turns.short_poll(host),
        ("return",): host.dealt is not None and bool(host.state.seated("out")),
        ("less",): not host.settings.brief,
        ("more",): host.settings.brief,
        ("wake-word",): not host.by_name,
        ("no-wake-word",): host.by_name,
        ("prints-off",): host.settings.voice_prints,
        ("prints-on",): not host.settings.voice_prints,
    }
    return {id for ids, of_use in wanted.items() if not of_use for id in ids}


def _buttons(host: Host, command: str) -> tuple[str, ...]:
    entry = host.kit.lexicon.commands[command]
    return (entry.example,) if entry.buttons is None else entry.buttons

"""Carrying out the commands that work at any prompt."""

from dataclasses import replace

from voicehost.dialogue import (
    asks,
    confirming,
    controls,
    lobby,
    playing,
    poll,
    questions,
    race,
    seating,
    telling,
    turns,
)
from voicehost.dialogue.record import Player
from voicehost.dialogue.state import Breather, Confirm, Host, Patience, Paused, Source, WhoSpoke
from voicehost.language.meanings import Choices, Pass, Shout
from voicehost.language.meanings import Order as Command
from voicehost.table.moves import SkipCard

_ABOUT_ME = ("where", "ahead")  # questions that need to know who is asking


def carry_out(host: Host, command: Command, source: Source) -> None:
    name = command.command
    if name in confirming.RISKY or name in ("return", "board", "turns", "carry-on"):
        confirming.drop(host)
    seat = host.seat(command.player) if command.player else _likely_speaker(host, source)
    waiting = host.aside
    if isinstance(waiting, WhoSpoke) and waiting.command and name not in ("repeat", "help"):
        host.asides = host.asides[:-1]
        if waiting.command.command not in _ABOUT_ME and waiting.command.command != name:
            host.say("left-as-is")
        elif name in _ABOUT_ME and seat is None:
            earlier = tuple(each for each in (*waiting.earlier, waiting.command) if each != command)
            host.asides = (*host.asides, WhoSpoke(command, earlier))
            host.ask("ask-asker-again")
            return
    match name:
        case _ if name in _ABOUT_ME and seat is None and host.game:
            _who_asks(host, command)
        case "repeat":
            _repeat(host)
        case "help":
            host.say("help", advice=asks.advice(host, asks.current(host)))
        case "can-say":
            host.say("can-say", own=host.words(f"can-say-{host.setup.game or 'lobby'}"))
        case "rules":
            questions.rules(host, command.value)
        case "games":
            questions.games(host)
        case "saved-games":
            lobby.list_saved(host)
        case "tally":
            telling.read_tally(host)
        case "spell":
            questions.spell(host, command)
        case "mine":
            questions.about_the_card(
                host, command, host.seat(command.player) if command.player else source.speaker
            )
        case _ if name in questions.ABOUT_THE_TABLE:
            questions.about_the_table(host, command, seat)
        case _ if name in questions.ABOUT_THE_CARD:
            questions.about_the_card(host, command, seat)
        case "undo":
            _undo(host, command, source)
        case "pause":
            confirming.drop(host)
            host.asides = (*(aside for aside in host.asides if not isinstance(aside, Paused)), Paused())
            host.ask("paused")
        case "wait":
            _wait(host, source)
        case "carry-on" if asks.current(host).about == "game":
            lobby.list_saved(host)
        case "carry-on":
            carry_on(host)
        case "quit":
            lobby.leave(host)
        case "family" | "board" | "turns" | "everyone-answers" | "reader-sits-out":
            lobby.house_rule(host, command)
        case "no-bonus":
            race.overrule(host, None)
        case "skip-card":
            _skip_card(host)
        case "skip" if not command.player:
            _skip(host, source)
        case "new-game":
            lobby.start_afresh(host)
        case "join" if not command.value:
            host.say("how-to-join")
        case "return" if command.value and not command.player:
            seating.rejoin(host, command.value)
        case "join":
            seating.join(host, Player(command.value))
        case "computer":
            seating.add_computer(host, command.value)
        case "bonus" | "skip" | "leave" | "sit-out" | "return" | "rename":
            _about_a_player(host, command, host.seat(command.player) if command.player else source.speaker)
        case _:
            controls.control(host, name)


def carry_on(host: Host) -> None:
    host.patience = replace(host.patience, holding=False, remarks=0, chatter=0, missed=False)
    match host.aside:
        case Paused():
            host.asides = host.asides[:-1]
            host.say("carrying-on")
            if host.game and not turns.untold(host):
                telling.present(host)
        case Breather(untold):
            host.asides = host.asides[:-1]
            telling.tell(host, untold)
        case None if host.game and host.state.phase == "race":
            race.close(host)
        case None if asks.current(host).about == "ready":
            poll.ready(host)
        case _:
            host.say("carrying-on")


def _about_a_player(host: Host, command: Command, seat: int | None) -> None:
    if seat is None:
        _who_asks(host, command)
        return
    match command.command:
        case "bonus":
            race.overrule(host, seat)
        case "skip" if turns.choosing(host):
            poll.take(host, Choices(((host.name(seat), Pass()),)), None)
        case "skip" if host.game and not host.asides and seat in turns.racers(host):
            race.attempt(host, seat, right=False, passed=True)
        case "skip" if (
            host.game and not host.asides and (host.state.phase, seat) == ("category", host.state.leader)
        ):
            playing.pick(host, "either")
        case "skip":
            host.say("no-choice-now")
        case "leave" | "sit-out":
            seating.go(host, seat, "gone" if command.command == "leave" else "out")
        case "return":
            seating.come_back(host, seat)
        case "rename":
            seating.rename(host, seat, command.value)


def _who_asks(host: Host, command: Command) -> None:
    if people := host.people(host.seats):
        if len(people) == 1:
            carry_out(host, command, Source(people[0]))
        else:
            confirming.drop(host)
            host.asides = (*host.asides, WhoSpoke(command))
    else:
        host.say("no-players")


def _likely_speaker(host: Host, source: Source) -> int | None:
    if source.speaker is not None:
        return source.speaker
    asked = host.people(asks.current(host).who)
    return asked[0] if len(asked) == 1 else None


def _repeat(host: Host) -> None:
    if host.game and not isinstance(host.aside, Confirm | Paused | WhoSpoke):
        if turns.untold(host) or host.state.phase in ("race", "over"):
            questions.about_the_table(host, Command("recap"), None)
            if host.state.winners:
                questions.about_the_table(host, Command("leader"), None)
        elif host.state.phase != "first":
            telling.read_card(host)
    asks.put(host, asks.current(host))
    host.prompted = True


def _undo(host: Host, command: Command, source: Source) -> None:
    if not host.game and host.roster:
        host.say("undone", reply=f"the name {host.roster[-1].name}")
        host.roster, host.roster_closed = host.roster[:-1], False
        return
    if not host.game and host.setup.game:
        host.say("undone", reply="the choice of game")
        host.setup = replace(host.setup, game="", deck="")
        return
    if playing.undo_crosses_reveal(host) and not host.kit.driven and not source.agreed:
        question = host.words("confirm-late-undo", reply=host.past[-1].reply)
        if confirming.ask_another(host, command, source.speaker, question):
            return
    playing.undo(host)


def _wait(host: Host, source: Source) -> None:
    """Where no clock is running, a chime is enough: people say "wait" to each other all the time."""
    host.note(holding=True)
    if asks.current(host).about in (asks.BREATHER, "reason"):
        host.ask("holding-up" if turns.untold(host) else "holding")
    elif source.typed:
        host.ask("holding")
    else:
        host.chime("understood")


def _skip(host: Host, source: Source) -> None:
    """A bare "skip" is a pass; but before the poll, or from the roller, it more likely means the card."""
    ask = asks.current(host)
    seat = _likely_speaker(host, source)
    match ask.about:
        case "ready":
            confirming.confirm(host, Command("skip-card"), source.speaker)
        case "answer" | "ranking" if not source.typed and seat != ask.who[0]:  # in another player's voice
            confirming.confirm(host, Command("skip", host.name(ask.who[0])), None)
        case "answer" | "ranking" if seat is not None:
            passing = Choices(((host.name(seat), Pass()),))
            if ask.about == "ranking" and seat == host.state.leader:
                confirming.confirm(host, Command("skip-card"), seat, (passing,))
            else:
                poll.take(host, passing, None)
        case "reason":
            race.shout(host, Shout(""), source.speaker, source.typed)
        case "category" | "deck":
            playing.pick(host, "either")
        case _:
            host.say("nothing-to-skip")


def _skip_card(host: Host) -> None:
    if not turns.choosing(host):
        host.say("no-card")
        return
    playing.accept(host, "the skipping of that card")
    host.patience = Patience()
    host.say("card-skipped")
    playing.make(host, SkipCard())

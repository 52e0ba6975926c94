"""Acting on a meaning, once the host is sure of it."""

from collections.abc import Hashable
from dataclasses import replace

from voicehost.dialogue import (
    asks,
    commanding,
    confirming,
    lobby,
    playing,
    poll,
    race,
    seating,
    turns,
    wording,
)
from voicehost.dialogue.state import Confirm, Host, SavedOffer, Source, WhoSpoke
from voicehost.language.meanings import Choices, Names
from voicehost.language.meanings import Item as Word
from voicehost.language.meanings import Order as Command
from voicehost.rules.games import GAMES
from voicehost.table import chance


def obey(host: Host, meaning: Hashable, source: Source) -> None:
    match meaning := asks.as_item(meaning):
        case Command():
            _command(host, meaning, source)
        case Word("yes" | "no" as word) if isinstance(host.aside, Confirm):
            _yes_or_no(host, host.aside, word == "yes", source)
        case Word(value):
            confirming.drop(host)
            _word(host, value, source)
        case Choices():
            if isinstance(host.aside, Confirm) and not host.aside.needs_another:  # "no, C" answers the check
                meaning = replace(meaning, correcting=False)
            confirming.drop(host)
            _choices(host, meaning, source)
        case Names():
            seating.introduce(host, meaning)


def _command(host: Host, command: Command, source: Source) -> None:
    """One that has nothing to say and leaves the same question open gets that question, and never silence."""
    start = len(host.cues)
    commanding.carry_out(host, command, source)
    ask = asks.current(host)
    if len(host.cues) == start and asks.key(host, ask) == host.ask_key:
        asks.put(host, ask)
        host.prompted = True


def _yes_or_no(host: Host, question: Confirm, yes: bool, source: Source) -> None:
    if yes and question.needs_another and source.speaker is not None and source.speaker == question.speaker:
        host.say("needs-another")
        return
    confirming.drop(host)
    host.note(remarks=0, chatter=0, missed=False)
    if yes:
        obey(host, question.meaning, Source(question.speaker, source.typed, question.needs_another))
    elif question.otherwise:
        confirming.confirm(host, question.otherwise[0], question.speaker, question.otherwise[1:])
    elif question.needs_another or isinstance(question.meaning, Command):
        host.say("left-as-is")
    else:
        host.note(failures=host.patience.failures + 1)
        if host.patience.failures > 1:
            confirming.change_tack(host)


def _word(host: Host, value: str, source: Source) -> None:
    aside = host.aside
    match asks.current(host).about, value:
        case ("paused", _) | (asks.BREATHER, _):
            commanding.carry_on(host)
        case "resume", _:
            assert isinstance(aside, SavedOffer)
            lobby.answer_offer(host, aside, value)
        case "game", "either":
            lobby.choose_game(host, chance.one_of(GAMES, host.seed, "game"))
        case "game", _:
            lobby.choose_game(host, value)
        case "players", "done":
            lobby.close_roster(host)
        case "players", _:
            confirming.confirm(host, Word("done"), None)
        case "first", _:
            seats = host.people(host.state.present) if value == asks.CHANCE else _named(host, value, source)
            if seats := [seat for seat in seats if seat in host.state.present]:
                lobby.choose_first(host, seats)
            else:
                host.ask("who-is-me")
        case "speaker" | "asker", _:
            _speaker(host, value, source)
        case "category" | "deck", _:
            playing.pick(host, value)
        case "ready", _:
            poll.ready(host)
        case "again", "no":
            lobby.leave(host)
        case "again", _:
            lobby.play_again(host, value == "other")


def _named(host: Host, value: str, source: Source) -> list[int]:
    people = host.people(host.seats)
    me = people[0] if len(people) == 1 else source.speaker
    seats = (me if name == asks.ME else host.seat(name) for name in value.split("\n"))
    return [seat for seat in seats if seat is not None]


def _speaker(host: Host, value: str, source: Source) -> None:
    seats = _named(host, value, source)
    if value == asks.ME and not seats:
        host.ask("who-is-me")
        return
    question = host.aside
    assert isinstance(question, WhoSpoke)
    racers = [seat for seat in seats if seat in turns.racers(host)] if host.game else []
    if seats and not racers and not question.command:
        host.say("not-racing", name=host.names(seats))
        return
    host.asides = host.asides[:-1]
    if question.command and seats:
        for command in (*question.earlier, question.command):
            commanding.carry_out(host, command, replace(source, speaker=seats[0]))
    elif racers:
        race.attempt(host, chance.one_of(racers, host.box.seed, host.state.turn, "dead heat"), right=True)


def _choices(host: Host, choices: Choices, source: Source) -> None:
    revealed = turns.revealed(host) if choices.late else None
    if not choices.late and turns.choosing(host):
        poll.take(host, choices, source.speaker)
    elif revealed is None or not (entry := poll.late_entry(host, revealed, choices, source.speaker)):
        host.say("too-late")
    else:
        name, choice = host.name(entry.seat), wording.choice(host, revealed, entry.choice)
        question = host.words("confirm-correction", name=name, choice=choice)
        if source.agreed or not confirming.ask_another(host, choices, entry.seat, question):
            poll.correct(host, revealed, entry)

"""Telling a game of Marry, Date, Dump."""

from collections import Counter

from voicehost.dialogue import computer, wording
from voicehost.dialogue.phrases import sentence
from voicehost.dialogue.record import Guess
from voicehost.dialogue.state import Host
from voicehost.plain import listed
from voicehost.rules.views import Face
from voicehost.table.facts import Fact, Rolled, Scored, TieBreak, TurnBegan, TurnOver


def tell(host: Host, fact: Fact) -> None:
    match fact:
        case TurnBegan(seat):
            host.say("roller", name=host.name(seat))
        case Rolled(seat, group):
            host.announce("roll", player=host.name(seat), value=group)
            if not host.settings.brief:
                host.chime("dice")
            read_headings(host, group)
        case Scored():
            _remember(host, fact)
            _scored(host, fact)
        case TurnOver(standing):
            host.say("turn-scores", standing=wording.standing(host, standing))
        case TieBreak(seats):
            host.say("tie-break", names=host.names(seats))
            if len(seats) < len(host.state.present):
                host.say("tie-break-others")


def read_headings(host: Host, group: str) -> None:
    die = "" if host.settings.brief else host.words("die", colour=group).capitalize()
    host.say(group, die=die)


def read_card(host: Host, face: Face) -> None:
    host.say_text(sentence(listed(face.options)))


def read_options(host: Host, face: Face) -> None:
    for name in face.options:
        host.say_text(sentence(name))


def read_standing(host: Host) -> None:
    host.say("scores", standing=wording.standing(host, host.state.standing))


def closing_recap(host: Host) -> None:
    """Who knows whom best."""
    matches: Counter[tuple[int, int]] = Counter()
    cards: Counter[tuple[int, int]] = Counter()
    for guess in (guess for turn in host.play.guesses.values() for guess in turn):
        matches[guess.guesser, guess.roller] += guess.matches
        cards[guess.guesser, guess.roller] += 1
    if any(matches.values()):
        pair = max(matches, key=lambda each: (matches[each] / (cards[each] + 1), -each[0]))
        guesser, roller = map(host.name, pair)
        host.say("knows-best", guesser=guesser, roller=roller, matches=matches[pair], names=3 * cards[pair])


def _remember(host: Host, fact: Scored) -> None:
    """Kept by turn, so that a corrected card takes the place of its first telling."""
    truth = next(entry.choice for entry in fact.entries if entry.seat == fact.roller)
    turn = host.state.sealed.turn if host.state.sealed else host.state.turn
    guesses = tuple(Guess(seat, fact.roller, n) for seat, n in fact.matches.items() if truth)
    kinds = tuple(computer.kind_of(fact.card.hints[n]) for n in truth)
    host.update(
        guesses=host.play.guesses | {turn: guesses}, likings=host.play.likings | {turn: (fact.roller, kinds)}
    )


def _scored(host: Host, fact: Scored) -> None:
    roller = host.players[fact.roller]
    truth = next(entry for entry in fact.entries if entry.seat == fact.roller)
    if not truth.choice:
        host.say("roller-passed")
        return
    if truth.secret or truth != [entry for entry in fact.entries if not entry.secret][-1]:
        host.say(
            "truth",
            name=roller.name,
            choice=wording.ranking(fact.card.options, fact.group, truth.choice),
        )
    if roller.skill and (taste := computer.favourite(roller.name, fact.card.hints)):
        host.say("taste", name=roller.name, taste=taste)
    elif roller.skill and len(set(map(computer.kind_of, fact.card.hints))) == 1:
        host.say("taste-short", name=roller.name)
    host.chime(
        "right" if 3 in fact.matches.values() else "understood" if any(fact.matches.values()) else "wrong"
    )
    if not any(fact.matches.values()):
        host.say("all-missed")
        return
    for key, matches in (("exact", 3), ("partly", 1)):
        if seats := [seat for seat, n in fact.matches.items() if n == matches]:
            host.say(key, names=host.names(seats))
    if fact.points[fact.roller]:
        host.say("roller-scores", name=roller.name, points=fact.points[fact.roller])

"""Telling a game of Dumb Ass."""

from voicehost.dialogue import wording
from voicehost.dialogue.cues import Earcon
from voicehost.dialogue.phrases import sentence
from voicehost.dialogue.state import Host
from voicehost.rules.views import Face
from voicehost.table.cards import LETTERS
from voicehost.table.facts import Explained, Fact, Marked, Moved, NoOneToAnswer, TurnBegan, TurnOver

_REPORT_EVERY = 4  # turns between unasked reports on the race


def tell(host: Host, fact: Fact) -> None:
    match fact:
        case TurnBegan(seat, resting):
            first = "reader" not in host.told
            host.say("reader", name=host.name(seat))
            if first and not host.box.everyone_answers:
                host.say("reader-role")
            if resting:
                host.say("resting", names=host.names(resting))
        case NoOneToAnswer():
            host.say("no-one-to-answer")
        case Marked():
            _marked(host, fact)
        case Explained(card, bonus):
            if bonus is not None:
                host.announce("bonus", player=host.name(bonus))
                host.chime("right")
                host.say("computer-bonus" if host.players[bonus].skill else "bonus", name=host.name(bonus))
            host.say_text(sentence(card.reason))
        case Moved():
            _moved(host, fact)
        case TurnOver(standing) if host.state.turn % _REPORT_EVERY == 0 and not host.state.winners:
            best = max(standing.values())
            if len(leaders := [seat for seat in standing if standing[seat] == best]) == 1:
                host.say("race-report", name=host.name(leaders[0]), left=len(host.box.board) - 1 - best)


def read_card(host: Host, face: Face) -> None:
    host.say("smart-card" if face.category == "smart" else "odd-card", category=face.category.title())
    host.say_text(sentence(face.clue))
    if host.settings.brief:
        host.say_text(sentence(", ".join(face.options)))
    else:
        read_options(host, face)


def read_options(host: Host, face: Face) -> None:
    for letter, option in zip(LETTERS, face.options, strict=True):
        host.say("option", letter=letter, option=sentence(option))


def read_standing(host: Host) -> None:
    host.say("positions", standing=wording.standing(host, host.state.standing), end=len(host.box.board) - 1)


def _marked(host: Host, fact: Marked) -> None:
    card, right, everyone = fact.card, fact.right, len(fact.entries)
    secret = [
        f"{host.name(entry.seat)} said {card.options[entry.choice[0]] if entry.choice else 'pass'}"
        for entry in fact.entries
        if entry.secret and entry.seat not in right
    ]
    if secret:
        host.say("secret-choices", choices=", ".join(secret))
    host.chime("right" if right else "wrong")
    if len(right) == 1:
        host.say("lone-right" if everyone == 1 else "one-right", names=host.names(right))
    else:
        key = "none-right" if not right else "all-right" if len(right) == everyone > 2 else "some-right"
        host.say(key, names=host.names(right))
    host.say("answer", option=sentence(card.options[card.answer]))
    host.last_named = card.options[card.answer]


def _moved(host: Host, fact: Moved) -> None:
    name = host.name(fact.seat)
    host.announce("roll", player=name, value=fact.roll)
    if not host.settings.brief and Earcon("dice") not in host.cues:  # one rattle serves for all who roll
        host.chime("dice")
    bonus = host.words("plus-bonus") if fact.bonus == "added" else ""
    if host.box.board[fact.space] == "end":
        host.say("finishes", name=name, roll=fact.roll, bonus=bonus)
    elif fact.set_back:
        host.say("set-back", name=name, roll=fact.roll, space=fact.space or "Start")
        host.chime("back")
    else:
        lead = host.words("takes-lead") if fact.takes_lead and host.state.turn > 1 else ""
        host.say("moves", name=name, roll=fact.roll, bonus=bonus, space=fact.space, lead=lead)
    if fact.bonus == "dropped":
        host.say("bonus-dropped", name=name)
    if fact.rests:
        host.chime("rest")
        host.say("rests")

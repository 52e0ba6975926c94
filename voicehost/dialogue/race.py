"""The race for the reason, and the table's say over it."""

from voicehost.dialogue import playing, turns
from voicehost.dialogue.state import Host, WhoSpoke
from voicehost.language.judging.judge import Verdict
from voicehost.language.meanings import Shout
from voicehost.language.words import words
from voicehost.plain import listed
from voicehost.rules import dumb_ass
from voicehost.table.cards import Question
from voicehost.table.moves import Award, Try


def shout(host: Host, shouted: Shout, speaker: int | None, typed: bool) -> bool:
    """Returns whether it was a try at all, and not a cheer or chatter."""
    racers, card = turns.racers(host), host.state.card(host.box)
    assert isinstance(card, Question)
    seat = host.seat(shouted.player) if shouted.player and not (typed and speaker is not None) else speaker
    if seat is None:
        seat = next((each for each in host.patience.buzzed if each in racers), None)
    verdict = (
        host.kit.judge(card, _without_players(host, card, shouted.text)) if shouted.text else Verdict.WRONG
    )
    if verdict is Verdict.CHATTER:
        return False
    deliberate = typed or verdict is Verdict.RIGHT or words(shouted.text)[:1] in ((), ("because",))
    if seat is None and len(racers) == 1 and deliberate:
        seat = racers[0]
    if seat is None:
        _unknown_voice(host, shouted, verdict)
    elif seat in racers:
        attempt(host, seat, verdict is Verdict.RIGHT, passed=not shouted.text)
    elif typed:
        host.say("not-racing", name=host.name(seat))
    else:
        return False
    return True


def attempt(host: Host, seat: int, right: bool, passed: bool = False) -> None:
    buzzed = host.patience.buzzed
    playing.accept(host, f"{host.name(seat)}'s {'pass' if passed else 'reason'}")
    host.note(buzzed=tuple(other for other in buzzed if other != seat))
    if not right:
        if not passed:
            host.chime("wrong")
        host.say("passes" if passed else "wrong-reason", name=host.name(seat))
    if not right and turns.racers(host) == [seat]:
        playing.make(host, playing.close_race(host))
    else:
        playing.make(host, Try(seat, right))
        if not (right or host.patience.buzzed):
            host.ask("ask-next-reason", names=listed([host.name(each) for each in turns.racers(host)], "or"))


def close(host: Host) -> None:
    playing.accept(host, "the end of the race")
    move = playing.close_race(host)
    if move == Award(None):
        host.say("no-bonus")
    playing.make(host, move)


def overrule(host: Host, seat: int | None) -> None:
    revealed = turns.revealed(host) if host.game else None
    card = revealed.card(host.box) if revealed else None
    if not isinstance(revealed, dumb_ass.State) or not isinstance(card, Question) or not card.reason:
        host.say("cannot-overrule")
    elif seat is not None and seat not in dumb_ass.right(host.box, revealed):
        host.say("was-not-right")
    else:
        playing.accept(host, "the overruling")
        host.say("overruled")
        if revealed is host.state:
            playing.drop_asides(host)
            playing.make(host, Award(seat))
        else:
            playing.remake(host, Award(seat))


def _without_players(host: Host, card: Question, text: str) -> str:
    """A name in "unlucky, Dee" is no claim about the card, and the judge does not know the table."""
    on_card = set(words(" ".join((card.clue, *card.options, card.reason, *card.others, *card.odd))))
    names = {word for seat in host.seats for word in words(host.name(seat))} - on_card
    return " ".join(word for word in text.split() if not words(word) or not names.issuperset(words(word)))


def _unknown_voice(host: Host, shouted: Shout, verdict: Verdict) -> None:
    """It spends nobody's try; but as many passes as there are racers end the race."""
    if verdict is Verdict.RIGHT:
        host.say("right-shout")
        host.asides = (*host.asides, WhoSpoke())
    elif shouted.text:
        host.chime("wrong")
        host.ask("wrong-shout")
    elif host.patience.passes + 1 >= len(turns.racers(host)):
        close(host)
    else:
        host.note(passes=host.patience.passes + 1)
        host.ask("anyone-else")

"""One file for each question that the host can ask."""

from voicehost.dialogue import turns
from voicehost.dialogue.asides import Aside, Check, Paused, SavedOffer, UnknownAsker, UnknownShouter, Untold
from voicehost.dialogue.ask import Ask
from voicehost.dialogue.asks import (
    again,
    answer,
    breather,
    confirm,
    first,
    game,
    hands,
    one_of,
    pause,
    players,
    race,
    ranking,
    ready,
    refill,
    resume,
    who_asks,
    who_shouted,
)
from voicehost.dialogue.state import Host
from voicehost.table.wants import Answer, OneOf, Race, Ranking


def current(host: Host) -> Ask:
    return _with(host, host.asides)


def _with(host: Host, asides: tuple[Aside, ...]) -> Ask:
    match aside := asides[-1] if asides else None:
        case Check():
            return confirm.AskConfirm(host, aside, _with(host, asides[:-1]))
        case Paused():
            return pause.AskPause(host)
        case Untold(facts, floor):
            return breather.AskBreather(host, facts, floor)
        case SavedOffer():
            return resume.AskResume(host, aside)
        case UnknownShouter():
            return who_shouted.AskWhoShouted(host)
        case UnknownAsker(orders, team):
            return who_asks.AskWhoAsks(host, orders, team)
        case None if not host.dealt:
            return players.AskPlayers(host) if host.setup.game else game.AskGame(host)
        case None:
            return _in_game(host)


def _in_game(host: Host) -> Ask:
    match wanted := turns.want(host):
        case None:
            return again.AskAgain(host) if host.state.winners else first.AskFirst(host)
        case _ if turns.out_of_cards(host):
            return refill.AskRefill(host)
        case OneOf():
            return one_of.AskOneOf(host, wanted)
        case Race():
            return race.AskReason(host, wanted)
        case _ if not turns.polling(host):
            return ready.AskReady(host)
        case _ if choice := turns.called(host):
            return (hands.AskMoreHands if host.play.raised else hands.AskHands)(host, choice)
        case Answer():
            return answer.AskAnswer(host, wanted)
        case Ranking():
            return ranking.AskRanking(host, wanted)

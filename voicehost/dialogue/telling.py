"""Telling the facts of either game, and the table where it stands."""

from collections import Counter
from collections.abc import Sequence
from typing import Protocol

from voicehost.dialogue import dumb_ass, marry_date_dump, staging, wording
from voicehost.dialogue.cues import Announce, Chore, Say, Used
from voicehost.dialogue.state import Breather, Host
from voicehost.rules import marry_date_dump as name_rules
from voicehost.rules import views
from voicehost.rules.games import DUMB_ASS, MARRY_DATE_DUMP
from voicehost.table.facts import Drew, Explained, Fact, Marked, Moved, Scored, TurnBegan, TurnOver, Won


class Teller(Protocol):
    def tell(self, host: Host, fact: Fact) -> None: ...

    def read_card(self, host: Host, face: views.Face) -> None: ...

    def read_options(self, host: Host, face: views.Face) -> None: ...

    def read_standing(self, host: Host) -> None: ...


_TELLERS: dict[str, Teller] = {DUMB_ASS: dumb_ass, MARRY_DATE_DUMP: marry_date_dump}


def teller(host: Host) -> Teller:
    return _TELLERS[host.setup.game]


def tell(host: Host, facts: Sequence[Fact], pausing: bool = True) -> None:
    """In a spoken game it stops after a turn, and leaves the rest until the laughter is over."""
    for n, fact in enumerate(facts):
        _tell(host, fact)
        untold = tuple(facts[n + 1 :])
        if (
            pausing
            and isinstance(fact, TurnOver)
            and host.kit.spoken
            and untold
            and not isinstance(untold[0], Won)
        ):
            host.asides = (*host.asides, Breather(untold))
            return


def retell(host: Host, facts: Sequence[Fact]) -> None:
    """A turn that was worked out again. Programs get one `rewind` in place of its events."""
    over = max(n for n, fact in enumerate(facts) if isinstance(fact, TurnOver)) + 1
    start = len(host.cues)
    for fact in facts[:over]:
        if isinstance(fact, Explained):  # the reason has been read once already
            host.say("no-bonus" if fact.bonus is None else "bonus", name=host.name(fact.bonus or 0))
        else:
            _tell(host, fact)
    host.cues[start:] = [cue for cue in host.cues[start:] if not isinstance(cue, Announce)]
    host.announce("rewind", standing=host.standing)
    tell(host, facts[over:])


def present(host: Host) -> None:
    """Say whose turn it is and read the card, for a table that has lost its place."""
    state = host.state
    if state.phase not in ("first", "over"):
        name_the_leader(host)
        read_card(host)
    for text in host.play.recap if state.phase == "race" else ():
        host.say_text(text)


def name_the_leader(host: Host) -> None:
    state = host.state
    host.say("turn-of" if isinstance(state, name_rules.State) else "reader-is", name=host.name(state.leader))


def read_card(host: Host) -> None:
    state, face = host.state, views.view(host.box, host.state).face
    if isinstance(state, name_rules.State):
        marry_date_dump.read_headings(host, state.group)
    if face:
        teller(host).read_card(host, face)


def tally(host: Host) -> dict[str, int]:
    """The evening's wins, this game's included."""
    return dict(Counter(host.wins) + Counter(map(host.name, host.state.winners if host.game else ())))


def read_tally(host: Host) -> None:
    wins = sorted(tally(host).items(), key=lambda pair: -pair[1])
    host.say("tally" if wins else "no-tally", tally=", ".join(f"{name} {n}" for name, n in wins))


def _tell(host: Host, fact: Fact) -> None:
    start = len(host.cues)
    match fact:
        case TurnBegan(seat, _, joined):
            host.announce("turn", player=host.name(seat))
            if joined:
                host.say("joined", names=host.names(joined))
        case Drew(card):
            host.announce("card", id=card.id, category=card.category, options=list(card.options))
            host.cues.append(Used(card))
            if host.state.phase == "choose" and host.state.card(host.box) == card:
                staging.show(host)
            teller(host).read_card(host, views.face(card))
            host.last_named = card.options[-1]
        case TurnOver(standing):
            host.announce("standing", standing={host.name(seat): points for seat, points in standing.items()})
        case Won(seats):
            _won(host, seats)
    teller(host).tell(host, fact)
    if isinstance(fact, Marked | Scored | Explained | Moved):
        said = tuple(cue.text for cue in host.cues[start:] if isinstance(cue, Say))
        host.update(recap=said if isinstance(fact, Marked | Scored) else (*host.play.recap, *said))


def _won(host: Host, seats: Sequence[int]) -> None:
    host.chime("win")
    host.say("won" if len(seats) == 1 else "shared-win", name=host.names(seats), names=host.names(seats))
    if host.setup.game == DUMB_ASS or host.settings.brief:
        host.say("final", standing=wording.standing(host, host.state.standing))
    marry_date_dump.closing_recap(host)
    if host.wins:
        read_tally(host)
    staging.show(host)
    host.cues.append(Chore("drop-save"))
    host.announce("end", winners=[host.name(seat) for seat in seats])
    host.done = host.kit.one_game

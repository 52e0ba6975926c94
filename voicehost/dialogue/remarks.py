"""Which of a teller's remarks is made, and the awards. No wording of a remark is used twice in an evening."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace

from voicehost.dialogue import lag
from voicehost.dialogue.lines import lines
from voicehost.dialogue.state import Host
from voicehost.table import chance
from voicehost.table.lines import Line
from voicehost.table.teller import Prize, Remark, Sight

LONG_TURN = (380, 470)  # characters said in a turn: past each, a memory waits one turn more
EVERY = len(LONG_TURN) + 1  # turns for each memory. One that is owed comes before all else
MOST_AWARDS = 3


def offer(host: Host, remark: Remark) -> None:
    """A turn gets one at most, and a long turn seldom. Only a table that is listened to is asked a question."""
    length = bisect(LONG_TURN, host.talked)
    asking = host.kit.spoken and not host.kit.plain_flow and host.lull < EVERY
    room = {"memory": host.lull > length, "quip": not length, "question": asking}[remark.kind]
    if room and not host.step.remarked and make(host, remark.lines):
        host.step.remarked, host.step.floor = True, remark.kind == "question"
        if remark.kind == "memory":
            host.lull = min(max(0, host.lull - EVERY), EVERY)


def make(host: Host, choice: Sequence[Line]) -> bool:
    """The earlier a line is listed the likelier it is, but each use tonight puts it back a place."""
    fresh = [line for line in choice if _unused(host, line)]
    if host.settings.brief or not fresh:
        return False
    wordings = host.kit.wording.once
    line = min(fresh, key=lambda each: fresh.index(each) + wordings(each) - len(_unused(host, each)))
    n = chance.one_of(_unused(host, line), host.seed, line.key)
    host.remarked |= {_mark(line, n)}
    host.say(replace(line, times=n))
    return True


def awards(host: Host) -> list[Prize]:
    """Of a game that is over: spread round the table, and first to those who didn't win."""
    left, given = list(host.teller().prizes()) if host.state.winners else [], list[Prize]()
    while left and len(given) < MOST_AWARDS:
        honoured = [*host.state.winners, *(seat for prize in given for seat in prize.seats)]
        given.append(min(left, key=lambda prize: sum(map(honoured.count, prize.seats))))
        left.remove(given[-1])
    return given


def close(host: Host) -> None:
    """The awards, each announced as it is told."""
    listed: list[dict[str, object]] = []
    for prize in awards(host):
        names = host.names(prize.seats)
        listed.append(
            {"title": host.worded(prize.title), "players": list(names), "for": host.worded(prize.deed)}
        )
        if not host.kit.driven:
            host.announce("awards", awards=list(listed))
        lag.see(host, Sight(prizes=(prize,)))
        if not make(host, [lines.award(prize.title, names, prize.deed)]):
            host.say(lines.plain_award(prize.title, names, prize.deed))


def _unused(host: Host, line: Line) -> list[int]:
    return [n for n in range(host.kit.wording.once(line)) if _mark(line, n) not in host.remarked]


def _mark(line: Line, wording: int) -> str:
    return f"{line.book}/{line.key}/{wording}"

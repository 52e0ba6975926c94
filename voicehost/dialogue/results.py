"""The sheet of results: a row for each seat, and a column for each card."""

from voicehost.dialogue.cues import Sheet
from voicehost.dialogue.lines import lines
from voicehost.dialogue.record import Result
from voicehost.dialogue.state import Host
from voicehost.table.lines import Text
from voicehost.table.state import SeatId


def sheet(host: Host) -> Sheet:
    played = host.play.played
    faces = [host.game.face(host.box.piles[each.pile][each.place]) for each in played]

    def named(n: int, choice: tuple[int, ...] | None) -> Text:
        return "" if choice is None else tuple(faces[n].options[at] for at in choice) or lines.word_pass()

    def is_right(result: Result, seat: SeatId) -> bool:
        return bool(result.answer) and result.choices.get(seat) == result.answer

    rows: list[tuple[Text, ...]] = [
        (
            *(lines.sheet_player(), lines.sheet_members(), lines.sheet_score()),
            *(lines.sheet_right(), lines.sheet_asked()),
            *(lines.sheet_card(n, face.clue or face.options) for n, face in enumerate(faces, 1)),
        ),
        (lines.sheet_answer(), *[""] * 4, *(named(n, each.answer) for n, each in enumerate(played))),
    ]
    seats = list(map(SeatId, range(len(host.players))))
    rows += [
        (
            *(host.name(seat), host.players[seat].members, host.state.seats[seat].points),
            sum(is_right(each, seat) for each in played),
            sum(seat in each.choices for each in played),
            *(named(n, each.choices.get(seat)) for n, each in enumerate(played)),
        )
        for seat in seats
    ]
    rows.append(
        (lines.sheet_how_many(), *[""] * 4, *(sum(is_right(each, n) for n in seats) for each in played))
    )
    return Sheet(tuple(tuple(map(host.worded, row)) for row in rows))

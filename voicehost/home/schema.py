"""The format of a save, apart from the classes that the host works with.

Whatever is written here must open in every later release: add fields with defaults, or raise FORMAT and add a
reader. The same holds for a game's card, its state's own fields, and the keys of lines that are kept.
"""

import dataclasses
import re
import zlib
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice, takewhile
from typing import Any

import msgspec

from voicehost.dialogue.record import Earlier, Length, Play, Result, Saved, Setup
from voicehost.home import format_1
from voicehost.table.game import AnyGame
from voicehost.table.lines import Line, Text
from voicehost.table.players import Player
from voicehost.table.state import Box, Entry, Phase, Presence, Seat, SeatId, Table
from voicehost.table.wishes import Wishes

FORMAT = 2
HEAD = 200  # bytes, within which a save has its format and its stamp


class Unreadable(Exception):
    pass


class TooNew(Unreadable):
    pass


class _Version(msgspec.Struct):
    format: int


class _Envelope(_Version, kw_only=True):
    stamp: int = 0  # higher in a game that was played later
    game: str
    checksum: int  # of `saved`: damage that is still valid JSON must not pass for a game
    saved: msgspec.Raw


class _Line(msgspec.Struct, omit_defaults=True):
    key: str
    fields: dict[str, Any] = {}  # each is text, a number, a line or a list of these
    book: str = ""
    variety: str = ""
    times: int | None = None
    brief: bool = False


class _Table(msgspec.Struct, omit_defaults=True):
    seats: list[tuple[int, Presence]]
    phase: Phase
    turn: int
    leader: SeatId
    drawn: dict[str, int]
    category: str
    entries: list[tuple[SeatId, tuple[int, ...], bool]]
    winners: tuple[SeatId, ...]
    sealed: "_Table | None"
    own: dict[str, Any]  # the game's own fields
    # Those that are only the first so many entries of the latest table's, so that a history is stored once.
    shared: dict[str, int] = {}


class _Result(msgspec.Struct, array_like=True):
    turn: int
    pile: str
    place: int
    choices: (
        str  # as digits: the answer, then each seat's, split by commas. A dash is a seat that was not asked
    )


class _Play(msgspec.Struct):
    players: list[tuple[str, str]]
    table: _Table
    ready: bool
    later: tuple[SeatId, ...]
    reasons: tuple[tuple[SeatId, str], ...]
    recap: list[_Line]
    refused: tuple[SeatId, ...] = ()
    thrown: tuple[tuple[str, int], ...] = ()
    refills: tuple[dict[str, int], ...] = ()
    members: dict[str, tuple[str, ...]] = {}  # by team
    length: Length = Length()
    shared_results: int = 0  # so many of the latest moment's come before its own
    results: tuple[_Result, ...] = ()
    called: tuple[tuple[int, ...], ...] = ()
    raised: bool = False


class _Setup(msgspec.Struct):
    deck: str
    board: str
    options: dict[str, bool | int]
    family: bool
    length: Length = Length()
    short_poll: bool | None = None
    wishes: Wishes = Wishes()


class _Box(msgspec.Struct):
    seed: int
    piles: Mapping[str, Any]  # of the game's own cards
    board: tuple[str, ...]
    options: dict[str, bool | int]
    family: bool


class _Save(msgspec.Struct):
    setup: _Setup
    box: _Box
    play: _Play
    past: list[tuple[_Play, _Line]]  # each with the reply that came next
    wins: dict[str, int]
    phones: bool
    remarked: list[str] = []
    seconds: int = 0
    wished: tuple[tuple[int, tuple[Wishes, bool]], ...] = ()  # each after its place in `past`


def encode(saved: Saved, stamp: int = 0) -> bytes:
    setup, box, latest = saved.setup, saved.box, saved.play
    save = _Save(
        _Setup(
            setup.deck,
            setup.board,
            dict(setup.options),
            setup.family,
            length=setup.length,
            short_poll=setup.short_poll,
            wishes=setup.wishes,
        ),
        _Box(box.seed, box.piles, box.board, dict(box.options), box.family),
        _stored_play(saved.play, None),
        [(_stored_play(earlier.play, latest), _stored(earlier.reply)) for earlier in saved.past],
        saved.wins,
        saved.phones,
        sorted(saved.remarked),
        seconds=saved.seconds,
        wished=tuple((n, earlier.wished) for n, earlier in enumerate(saved.past) if earlier.wished),
    )
    body = msgspec.json.encode(save)
    return msgspec.json.encode(
        _Envelope(FORMAT, stamp=stamp, game=setup.game, checksum=zlib.crc32(body), saved=msgspec.Raw(body))
    )


def stamp_in(head: bytes) -> int:
    """0 for a save that has none."""
    found = re.search(rb'"stamp":(\d{1,19})', head)
    return int(found[1]) if found else 0


def may_open(head: bytes) -> bool:
    """As far as its start can tell."""
    found = re.search(rb'"format":\s*(\d{1,9})', head)
    return bool(found and int(found[1]) <= FORMAT)


def _opened(content: bytes) -> _Envelope:
    try:
        if msgspec.json.decode(content, type=_Version).format > FORMAT:
            raise TooNew
        envelope = msgspec.json.decode(content, type=_Envelope)
    except (msgspec.MsgspecError, ValueError, RecursionError):
        raise Unreadable from None
    if zlib.crc32(envelope.saved) != envelope.checksum:
        raise Unreadable
    return envelope


def decode(content: bytes, games: Mapping[str, AnyGame]) -> Saved:
    envelope = _opened(content)
    if game := games.get(envelope.game):
        return _saved(envelope, game)
    for game in games.values():  # if it opens as one of these, it is no new game: its name is damaged
        with suppress(Unreadable):
            _saved(envelope, game)
            break
    else:
        raise TooNew
    raise Unreadable


def _saved(envelope: _Envelope, game: AnyGame) -> Saved:
    try:
        fields = msgspec.json.decode(envelope.saved)
        save = msgspec.convert(format_1.upgraded(fields, game) if envelope.format == 1 else fields, _Save)
        setup, box, now = save.setup, save.box, _play(save.play, game, None)
        piles = msgspec.convert(box.piles, dict[str, tuple[game.layout.card_type, ...]])  # type: ignore[name-defined]
        wished = dict(save.wished)
        return Saved(
            Setup(
                game.id,
                setup.deck,
                setup.board,
                setup.options,
                setup.family,
                setup.wishes,
                length=setup.length,
                short_poll=setup.short_poll,
            ),
            Box(box.seed, piles, box.board, box.options, box.family),
            now,
            tuple(
                Earlier(_play(play, game, now), _line(reply), wished.get(n))
                for n, (play, reply) in enumerate(save.past)
            ),
            save.wins,
            save.phones,
            frozenset(save.remarked),
            seconds=save.seconds,
        )
    except (msgspec.MsgspecError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Unreadable from None


def _stored_play(play: Play, latest: Play | None) -> _Play:
    pairs = zip(play.results, latest.results if latest else (), strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    players = [(player.name, player.skill) for player in play.players]
    return _Play(
        players,
        _stored_table(play.state, latest.state if latest else None),
        play.ready,
        play.later,
        play.reasons,
        _stored(play.recap),
        play.refused,
        play.thrown,
        play.refills,
        members={player.name: player.members for player in play.players if player.members},
        length=play.length,
        shared_results=shared,
        results=tuple(map(_stored_result, play.results[shared:])),
        called=play.called,
        raised=play.raised,
    )


def _play(play: _Play, game: AnyGame, latest: Play | None) -> Play:
    players, state = (
        tuple(Player(*each, members=play.members.get(each[0], ())) for each in play.players),
        _table(play.table, game.state_type, latest.state if latest else None),
    )
    return Play(
        players,
        state,
        play.ready,
        play.later,
        play.reasons,
        tuple(map(_line, play.recap)),
        play.refused,
        play.thrown,
        play.refills,
        length=play.length,
        results=(latest.results[: play.shared_results] if latest else ()) + tuple(map(_result, play.results)),
        called=play.called,
        raised=play.raised,
    )


def _stored_result(result: Result) -> _Result:
    seats = map(SeatId, range(max(result.choices, default=-1) + 1))
    choices = (result.answer, *(result.choices.get(seat, "-") for seat in seats))
    return _Result(
        result.turn, result.pile, result.place, ",".join("".join(map(str, each)) for each in choices)
    )


def _result(result: _Result) -> Result:
    answer, *choices = result.choices.split(",")
    chosen = {SeatId(n): tuple(map(int, each)) for n, each in enumerate(choices) if each != "-"}
    return Result(result.turn, result.pile, result.place, tuple(map(int, answer)), chosen)


def _stored_table(state: Table, latest: Table | None) -> _Table:
    own = {name: getattr(state, name) for name in _own_fields(type(state))}
    shared = {name: len(value) for name, value in own.items() if _begins(getattr(latest, name, None), value)}
    return _Table(
        [(seat.points, seat.presence) for seat in state.seats],
        state.phase,
        state.turn,
        state.leader,
        state.drawn,
        state.category,
        [(entry.seat, entry.choice, entry.secret) for entry in state.entries],
        state.winners,
        _stored_table(state.sealed, latest or state) if state.sealed else None,
        {name: value for name, value in own.items() if name not in shared},
        shared,
    )


def _begins(whole: object, part: object) -> bool:
    return (
        isinstance(whole, dict) and isinstance(part, dict) and part == dict(islice(whole.items(), len(part)))
    )


def _table(table: _Table, kind: type[Table], latest: Table | None) -> Table:
    types = {field.name: field.type for field in dataclasses.fields(kind)}
    state = kind(
        seats=tuple(Seat(*each) for each in table.seats),
        phase=table.phase,
        turn=table.turn,
        leader=table.leader,
        drawn=table.drawn,
        category=table.category,
        entries=tuple(Entry(*each) for each in table.entries),
        winners=table.winners,
        sealed=None,
        **{name: msgspec.convert(value, types[name], str_keys=True) for name, value in table.own.items()},
        **{name: dict(islice(getattr(latest, name).items(), n)) for name, n in table.shared.items()},
    )
    sealed = _table(table.sealed, kind, latest or state) if table.sealed else None
    return dataclasses.replace(state, sealed=sealed)


def _own_fields(kind: type[Table]) -> list[str]:
    return [field.name for field in dataclasses.fields(kind)[len(dataclasses.fields(Table)) :]]


def _stored(text: Text) -> Any:
    if isinstance(text, Line):
        fields = {name: _stored(value) for name, value in text.fields}
        return _Line(text.key, fields, text.book, text.variety, text.times, text.brief)
    return list(map(_stored, text)) if isinstance(text, tuple) else text


def _line(line: _Line) -> Line:
    fields = tuple((name, _text(value)) for name, value in line.fields.items())
    return Line(line.key, fields, line.book, line.variety, line.times, line.brief)


def _text(value: Any) -> Text:
    if isinstance(value, list):
        return tuple(map(_text, value))
    return value if isinstance(value, str | int) else _line(msgspec.convert(value, _Line))

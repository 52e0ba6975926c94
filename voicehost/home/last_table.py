"""Who played last, for "same players as last time". Without the file, the host only asks for names."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

import msgspec

from voicehost import paths
from voicehost.plain import plain
from voicehost.table.players import SKILLS, Player

FORMAT = 1


class _File(msgspec.Struct):
    format: int
    players: list[tuple[str, str]]
    members: dict[str, list[str]] = {}  # by team


def read(home: Path) -> tuple[Player, ...]:
    try:
        file = msgspec.json.decode((home / "last-table.json").read_bytes(), type=_File)
    except (OSError, msgspec.MsgspecError):
        return ()
    return tuple(
        Player(plain(name), skill, members=tuple(map(plain, file.members.get(name, ()))))
        for name, skill in file.players
        if skill in ("", *SKILLS)
    )


def write(home: Path, players: Sequence[Player]) -> None:
    with contextlib.suppress(OSError):
        members = {player.name: list(player.members) for player in players if player.members}
        listed = _File(FORMAT, [(player.name, player.skill) for player in players], members)
        paths.write_whole(home / "last-table.json", msgspec.json.encode(listed))

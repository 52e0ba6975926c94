"""Reading a save of format 1, by rewriting it as format 2. It kept what the host had said as plain text."""

from typing import Any

from voicehost.table.game import AnyGame
from voicehost.table.lines import LITERAL

Json = dict[str, Any]


def upgraded(saved: Json, game: AnyGame) -> Json:
    return {
        "setup": _with_options(saved["setup"], ("game", "deck", "board", "family")),
        "box": _with_options(saved["box"], ("seed", "piles", "board", "family")),
        "play": _play(saved["play"], game),
        "past": [(_play(earlier["play"], game), _literal(earlier["reply"])) for earlier in saved["past"]],
        "wins": saved["wins"],
        "phones": saved.get("phones", False),
    }


def _with_options(fields: Json, shared: tuple[str, ...]) -> Json:
    """Each game's house rules had fields of their own."""
    return fields | {"options": {name: value for name, value in fields.items() if name not in shared}}


def _play(play: Json, game: AnyGame) -> Json:
    return play | {
        "players": [(player["name"], player["skill"]) for player in play["players"]],
        "table": _table(play["state"], play, game),
        "recap": list(map(_literal, play["recap"])),
    }


def _table(state: Json, play: Json, game: AnyGame) -> Json:
    return state | {
        "seats": [(seat["points"], seat["presence"]) for seat in state["seats"]],
        "entries": [(entry["seat"], entry["choice"], entry["secret"]) for entry in state["entries"]],
        "sealed": state["sealed"] and _table(state["sealed"], play, game),
        "own": game.from_format_1(state, play),
    }


def _literal(text: str) -> Json:
    return {"key": LITERAL, "fields": {"text": text}}

"""Files of labelled shouts: one card a line, with its right and wrong shouts."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voicehost.cli.wiring import stock
from voicehost.table.cards import LETTERS, Question

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared/reasons/dev.jsonl"
TUNING = ROOT / "scripts/bench/shouts-tuning.jsonl"
HELD_OUT = ROOT / "scripts/bench/shouts-held-out.jsonl"
# Written without sight of the judge or of any key phrase, for the built-in cards that they name.
BLIND_TUNING = ROOT / "scripts/bench/blind-shouts-tuning.jsonl"
BLIND_HELD_OUT = ROOT / "scripts/bench/blind-shouts-held-out.jsonl"


@dataclass(frozen=True)
class Case:
    card: Question
    text: str
    right: bool
    kind: str


def cases(path: Path) -> list[Case]:
    """A line without key phrases stands for the built-in card with its id."""
    built_in = {card.id: card for card in stock().cards("dumb-ass")}
    found = []
    for line in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        card = _card(line) if "odd" in line else built_in[line["id"]]
        found += [Case(card, shout["text"], shout["right"], shout["kind"]) for shout in line["shouts"]]
    return found


def _card(line: dict[str, Any]) -> Question:
    return Question(
        line["id"],
        line["category"],
        line["clue"],
        tuple(line["options"]),
        LETTERS.index(line["answer"]),
        line["reason"],
        tuple(line["others"]),
        tuple(line["odd"]),
    )

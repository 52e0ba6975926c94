"""Files of labelled shouts: one card a line, with its right and wrong shouts."""

import json
from dataclasses import dataclass
from pathlib import Path

from voicehost.table.cards import LETTERS, Question

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared/reasons/dev.jsonl"
TUNING = ROOT / "scripts/bench/shouts-tuning.jsonl"
HELD_OUT = ROOT / "scripts/bench/shouts-held-out.jsonl"


@dataclass(frozen=True)
class Case:
    card: Question
    text: str
    right: bool
    kind: str


def cases(path: Path) -> list[Case]:
    found = []
    for line in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        card = Question(
            line["id"],
            line["category"],
            line["clue"],
            tuple(line["options"]),
            LETTERS.index(line["answer"]),
            line["reason"],
            tuple(line["others"]),
            tuple(line["odd"]),
        )
        found += [Case(card, **shout) for shout in line["shouts"]]
    return found

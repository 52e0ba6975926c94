"""Fails if hearing, understanding or the reason judge scores under its floor, by the scorers in ../shared/tools."""

import json
import os
import runpy
import shlex
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOLS = ROOT.parent / "shared" / "tools"
COMMAND = [str(ROOT / "scripts" / "play")]

# For each condition: the least share right at once, and the most silently wrong.
LETTERS = {"clean": (0.89, 0.025), "table": (0.66, 0.035)}
MOST_CHATTER_TAKEN = 0.04
LEAST_SENTENCES = 0.87
LEAST_RIGHT_REASONS, MOST_WRONG_REASONS = 0.92, 0.02
# For each group of shouts on the built-in cards: the least share taken, and the most.
SHOUTS = {"all right": (0.92, 1), "other-true": (0.90, 1), "near-miss": (0, 0.04), "all wrong": (0, 0.02)}
# For lines meant for the host, and for table talk: the least share of each outcome, and the most.
LINES = {"RIGHT": (0.88, 1), "MISSED": (0, 0.05), "WRONG": (0, 0.02), "ERROR": (0, 0)}
TALK = {"RIGHT": (0.86, 1), "WRONG": (0, 0.04)}


def understanding() -> Iterator[tuple[str, float, float, float]]:
    os.environ["VOICEHOST_CMD"] = shlex.join(COMMAND)
    attempt = runpy.run_path(str(TOOLS / "score_utterances.py"))["attempt"]
    rows = [json.loads(line) for line in (TOOLS.parent / "utterances/dev.jsonl").read_text().splitlines()]
    for name, limits in (("lines", LINES), ("table talk", TALK)):
        chosen = [row for row in rows if (row["means"] == "none") == (limits is TALK)]
        with ThreadPoolExecutor(2) as pool:
            outcomes = Counter(outcome for outcome, _ in pool.map(attempt, chosen))
        for outcome, (least, most) in limits.items():
            yield f"{name}, {outcome.lower()}", outcomes[outcome] / len(chosen), least, most


def figures() -> Iterator[tuple[str, float, float, float]]:
    """Each figure's name, its value, and the least and the most that it may be."""
    hearing = runpy.run_path(str(TOOLS / "score_hearing.py"))
    for condition, (least_right, most_wrong) in LETTERS.items():
        letters = hearing["score"](COMMAND, hearing["SPEECH"], "letters", condition)
        yield f"letters, {condition}, right at once", letters["at_once"], least_right, 1
        yield f"letters, {condition}, silently wrong", letters["wrong"], 0, most_wrong
        chatter = hearing["score"](COMMAND, hearing["SPEECH"], "chatter", condition)
        yield f"chatter, {condition}, taken for a reply", chatter["wrong"], 0, MOST_CHATTER_TAKEN
    sentences = hearing["score"](COMMAND, hearing["SPEECH"], "sentences", "table")
    yield (
        "sentences, table, taken or confirmed",
        sentences["at_once"] + sentences["confirmed"],
        LEAST_SENTENCES,
        1,
    )
    reasons = runpy.run_path(str(TOOLS / "score_reasons.py"))
    taken = reasons["score"](COMMAND, reasons["SHOUTS"])
    yield "right reasons taken", taken["right"], LEAST_RIGHT_REASONS, 1
    yield "wrong reasons taken", taken["wrong"], 0, MOST_WRONG_REASONS
    shouts = runpy.run_path(str(TOOLS / "score_shouts.py"))
    groups = shouts["groups"](shouts["judge"](TOOLS.parent / "reasons/hard.jsonl", COMMAND, ROOT / "decks"))
    for name, (least, most) in SHOUTS.items():
        yield f"shouts taken, {name}", sum(s["taken"] for s in groups[name]) / len(groups[name]), least, most
    yield from understanding()


def main() -> int:
    missed = False
    for name, share, least, most in figures():
        met = least <= share <= most
        missed |= not met
        print(f"{'met' if met else 'MISSED':6} {name}: {share:.1%} ({least:.0%} to {most:.0%})", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

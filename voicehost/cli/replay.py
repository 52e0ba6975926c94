"""Play a transcript, and check that the host says what it expects."""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from voicehost.cli import main, play
from voicehost.errors import BadInput
from voicehost.plain import plain
from voicehost.stage.plan import Plan
from voicehost.transcripts.format import read_transcript
from voicehost.transcripts.replay import Departure, Replay


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a transcript: see docs/testing.md")
    parser.add_argument("--show", action="store_true", help="print the whole conversation")


def run(args: argparse.Namespace) -> int:
    lines = read_transcript(args.file, lambda warning: print(f"warning: {warning}", file=sys.stderr))
    with tempfile.TemporaryDirectory() as home:  # the user's own saves and settings play no part
        replay = Replay(args.file.parent, Path(home), lambda words: _plan(words, args.file.parent), args.show)
        try:
            checked = replay.play(lines)
        except Departure as departure:
            print(*(plain(line) for line in f"{args.file}, {departure}".splitlines()), sep="\n")
            return 1
        except BadInput as fault:
            raise BadInput(f"{args.file}, {fault}") from None
    print(plain(f"{args.file}: all {checked} expectations held."))
    if replay.reworded:
        print(f"Not checked: {replay.reworded} of the host's lines, in the older wording of format 1.")
    return 0


def _plan(words: Sequence[str], folder: Path) -> Plan:
    if any(word.startswith(("-h", "--hel")) or word in ("--h", "--he") for word in words):
        raise BadInput("a transcript can't ask for help. Remove that flag.")
    args = main.parse(words)
    if args.run is not play.run:
        raise BadInput(
            "a transcript can only start a game: use voicehost, voicehost play or voicehost resume."
        )
    plan = play.plan(args)
    if plan.events or plan.record:
        raise BadInput("a transcript may not write files. Remove --events and --record.")
    board = plan.setup.board
    board = str(folder / board) if board and (folder / board).is_file() else board
    decks = tuple(folder / deck for deck in plan.decks)
    return replace(
        plan, decks=decks, setup=replace(plan.setup, board=board), seed=plan.seed or 0, serve=False
    )

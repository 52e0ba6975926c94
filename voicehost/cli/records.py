"""List or erase the players' wins and bests."""

import argparse

from voicehost import paths
from voicehost.cli import wiring
from voicehost.dialogue.lines import lines
from voicehost.errors import BadInput
from voicehost.home import regulars_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=["list", "erase"], default="list")
    parser.add_argument("name", nargs="?", metavar="NAME", help="one player; otherwise everyone")


def run(args: argparse.Namespace) -> int:
    home = paths.home()
    if args.action == "erase" and args.name is None:
        try:
            (home / regulars_file.NAME).unlink(missing_ok=True)
        except OSError as error:
            raise BadInput(
                f"{error.filename} can't be erased ({error.strerror}). Check the folder."
            ) from None
        print("All wins and bests are erased.")
        return 0
    known = regulars_file.read(home)
    if args.name is not None:
        if (key := args.name.strip().casefold()) not in known:
            raise BadInput(f'there is no record of "{args.name}". See: voicehost records')
        known = {key: known[key]}
    if args.action == "erase":
        regulars_file.update(home, dict.fromkeys(known))
        print(f"The wins and bests of {known[key].name} are erased.")
        return 0
    games, text = wiring.games(), wiring.locale().wording.text
    for each in sorted(known.values(), key=lambda each: -each.wins):
        bests = (
            lines.best(games[game].lines.term("title"), games[game].lines.feat(best))
            for game, best in each.bests.items()
            if best and game in games
        )
        print(*map(text, (lines.record(each.name, each.wins, each.games), *bests)))
    if not known:
        print(text(lines.no_records()))
    return 0

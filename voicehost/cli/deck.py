"""`voicehost deck`: make, check, import and keep decks."""

import argparse
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from voicehost import paths
from voicehost.cli import wiring
from voicehost.cli.encoding_flag import add_encoding
from voicehost.decks.boards import survey_board
from voicehost.decks.checking import check_cards
from voicehost.decks.faults import Findings
from voicehost.decks.files import named
from voicehost.decks.importing.quizzes import FORMATS, import_quiz
from voicehost.decks.nicknames import NICKNAMES_FILE, read_nicknames
from voicehost.decks.pronunciations import PRONUNCIATIONS_FILE, read_pronunciations
from voicehost.decks.reading import Filed, survey
from voicehost.decks.shelf import Shelf
from voicehost.decks.writing import write_deck
from voicehost.errors import BadInput
from voicehost.home import flagged
from voicehost.plain import counted, plain
from voicehost.table.cards import Card


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    new = actions.add_parser("new", help="write a template to fill in")
    new.add_argument("out", type=Path, metavar="FILE", help="a .csv or .tsv file")
    new.add_argument("--game", choices=wiring.game_folders(), default="dumb-ass", help="default: dumb-ass")
    new.set_defaults(action=_new)

    check = actions.add_parser("check", help="list all that is wrong with decks and boards")
    check.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="a deck, a quiz, or a board's TOML"
    )
    check.set_defaults(action=_check)

    quiz = actions.add_parser("import", help="turn another program's quiz into Smart Ass cards")
    quiz.add_argument("file", type=Path, metavar="FILE", help=FORMATS)
    quiz.add_argument("-o", "--out", type=Path, required=True, help="the .csv or .tsv file to write")
    quiz.set_defaults(action=_import)

    add = actions.add_parser("add", help="keep a copy of a deck, so that the host offers it")
    add.add_argument("file", type=Path, metavar="FILE", help="a deck, or any quiz that import takes")
    add.add_argument("--name", help="what to call it aloud; default: the file's name")
    add.set_defaults(action=_add)

    remove = actions.add_parser("remove", help="delete the copy of an added deck")
    remove.add_argument("name", nargs="+", metavar="NAME")
    remove.set_defaults(action=_remove)

    actions.add_parser("list", help="show the decks and boards at hand").set_defaults(action=_list)
    thrown = actions.add_parser("flagged", help="show the cards that a table threw out")
    thrown.add_argument("--clear", action="store_true", help="empty the list")
    thrown.set_defaults(action=_flagged)
    for reader in (check, quiz, add):
        add_encoding(reader)
    for writer in (new, quiz, add):
        writer.add_argument("--force", action="store_true", help="replace what is there")


def run(args: argparse.Namespace) -> int:
    args.action(args)
    return 0


def _new(args: argparse.Namespace) -> None:
    _refuse_unfit(args.out, args.force)
    layout = wiring.stock().layouts[args.game]
    write_deck(args.out, layout.examples, [layout])
    print(f"Wrote {named(args.out)}. Open it in a spreadsheet, and put your cards in place of the examples.")


def _flagged(args: argparse.Namespace) -> None:
    if args.clear:
        try:
            flagged.write(paths.home(), [])
        except OSError as error:
            raise BadInput(
                f"{paths.home()} can't be written to ({error.strerror}). Free some space."
            ) from None
    cards = flagged.read(paths.home())
    for card in cards:
        print(
            plain(
                f"{card.id} ({card.category}): {' - '.join(filter(None, (card.clue, ', '.join(card.options))))}"
            )
        )
    print(f"{counted(len(cards), 'card')} flagged.")


def _check(args: argparse.Namespace) -> None:
    stock, findings = wiring.stock(), Findings()
    cards: list[Filed] = []
    for path in dict.fromkeys(args.files):
        if path.suffix.lower() == ".toml":
            board = survey_board(path, list(stock.boards.values()), findings, args.encoding)
            print(f"{named(path)}: {counted(len(board), 'space')}")
        elif path.name.lower() == PRONUNCIATIONS_FILE:
            entries = read_pronunciations(path, findings, args.encoding)
            print(f"{named(path)}: {counted(len(entries), 'pronunciation')}")
        elif path.name.lower() == NICKNAMES_FILE:
            names = read_nicknames(path, findings, args.encoding)
            print(f"{named(path)}: nicknames for {counted(len(names), 'name')}")
        else:
            found = survey(path, stock.all_layouts, findings, args.encoding)
            print(f"{named(path)}: {_contents(card for _, card in found)}")
            cards += found
    check_cards(wiring.locale().lexicon, cards, stock.all_layouts, findings)
    findings.faults += findings.skipped
    for line in (*findings.faults, *(f"warning: {warning}" for warning in findings.warnings)):
        print(line)
    warnings = counted(len(findings.warnings), "warning")
    if findings.faults:
        raise BadInput(
            f"{counted(len(findings.faults), 'fault')} and {warnings}. First: {findings.faults[0]}"
        )
    print(f"No faults, {warnings}.")


def _import(args: argparse.Namespace) -> None:
    _refuse_unfit(args.out, args.force)
    layout = next(layout for layout in wiring.stock().all_layouts if layout.quiz_category)
    imported = import_quiz(args.file, layout, args.encoding)
    if os.access(args.out, os.F_OK) and args.out.samefile(args.file):
        raise BadInput(f"{named(args.out)}: this is the quiz itself. Give -o another name.")
    for line in (*imported.skipped, *(f"warning: {warning}" for warning in imported.warnings)):
        print(line)
    if not imported.cards:
        raise BadInput(f"No question made a card, so nothing was written. First: {imported.skipped[0]}")
    write_deck(args.out, imported.cards, [layout])
    smart = all(card.category == layout.quiz_category for card in imported.cards)
    cards = counted(len(imported.cards), "Smart Ass card") if smart else _contents(imported.cards)
    print(f"Wrote {cards} to {named(args.out)}, and skipped {len(imported.skipped):,}.")


def _add(args: argparse.Namespace) -> None:
    cards = wiring.stock().read(
        [args.file], lambda warning: print(f"warning: {warning}"), args.encoding, print
    )
    name = _shelf().add_deck(args.file.stem if args.name is None else args.name, cards, args.force)
    print(f'Added "{name}": {_contents(cards)}. The host will offer it by that name.')


def _remove(args: argparse.Namespace) -> None:
    print(f'Removed "{_shelf().remove_deck(" ".join(args.name))}".')


def _list(_: argparse.Namespace) -> None:
    stock, shelf = wiring.stock(), _shelf()
    for game in stock.layouts:
        print(f"Built in, for {game}: {_contents(stock.cards(game))}")
    added = shelf.added_decks()
    for name in shelf.added_names():
        try:
            if name not in added:
                raise BadInput("it is damaged, or from a newer voicehost. Add it again, or remove it.")
            deck = added[name]
            games = " and ".join(sorted(deck.games))
            print(
                f'Added, "{name}", for {games}: {_contents(stock.read([deck.path]))}, in {named(deck.path)}'
            )
        except BadInput as damage:
            print(f'Added, "{name}": {damage}')
    for game, boards in stock.boards.items():
        for name in boards.built_in:
            print(f"Board, {name}: {len(stock.board(name, game)) - 1} steps to {boards.goal}")


def _shelf() -> Shelf:
    return Shelf(paths.home(), wiring.stock())


def _refuse_unfit(out: Path, replacing: bool) -> None:
    if out.suffix.lower() not in (".csv", ".tsv"):
        raise BadInput(f"{named(out)}: a deck is written as CSV or TSV. End the name with .csv or .tsv.")
    # An empty file is only a name that somebody has reserved.
    if not replacing and os.access(out, os.F_OK) and out.stat().st_size:
        raise BadInput(f"{named(out)}: there is such a file already. Choose another name, or add --force.")


def _contents(cards: Iterable[Card]) -> str:
    counts = Counter(card.category for card in cards)
    order = dict.fromkeys(kind for layout in wiring.stock().all_layouts for kind in layout.categories)
    kinds = ", ".join(f"{counts[kind]:,} {kind}" for kind in order if counts[kind])
    return counted(counts.total(), "card") + (f" ({kinds})" if kinds else "")

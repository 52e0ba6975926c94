"""`voicehost say`: show how the host would read a text aloud."""

import argparse
import re
import sys

from msgspec.structs import replace

from voicehost import paths
from voicehost.cli.wiring import locale
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.errors import BadInput
from voicehost.speech.voices.pronounce import LONGEST_TEXT, Pronunciations


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--words", action="store_true", required=True, help="print the words that the voice would be given"
    )
    parser.add_argument("text", metavar="TEXT", help="a card's question, or one of its options")
    # Or argparse would take "-40°C" for a flag.
    parser._negative_number_matcher = re.compile(r"-[^-a-z]")


def run(args: argparse.Namespace) -> int:
    if len(args.text) > LONGEST_TEXT:
        raise BadInput(f"the text is over {LONGEST_TEXT:,} characters, which is all that is said. Split it.")
    names = all_pronunciations(paths.home(), lambda warning: print(f"warning: {warning}", file=sys.stderr))
    print(Pronunciations(names).respelt(args.text, replace(locale().accent, letters=())))
    return 0

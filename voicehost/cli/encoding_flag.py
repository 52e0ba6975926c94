"""`--encoding`, which `play` and the deck commands share."""

import argparse

from voicehost.decoding import MIXED
from voicehost.plain import quoted


def add_encoding(parser: argparse.ArgumentParser) -> None:
    about = f"of the files named, if it is guessed wrongly: mac-roman, cp1250 and so on, or {MIXED}"
    parser.add_argument("--encoding", type=_encoding, metavar="NAME", help=about)


def _encoding(name: str) -> str:
    try:
        if name != MIXED:
            b"\xff".decode(name, "replace")
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(
            f"there is no encoding called {quoted(name)}. Give a name such as utf-8, mac-roman or cp1250"
        ) from None
    return name

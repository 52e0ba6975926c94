"""Erase the voice prints."""

import argparse

from voicehost import paths
from voicehost.speech.prints.prints_file import erase


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["erase"])


def run(args: argparse.Namespace) -> int:
    print("The voice prints are erased." if erase(paths.home()) else "There were no voice prints.")
    return 0

"""The `voicehost` command. Each subcommand's module is imported only when it is used."""

import argparse
import errno
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from voicehost.errors import BadInput
from voicehost.plain import plain
from voicehost.speech import packages

_UNWRITABLE = (errno.EPIPE, errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)
_COMMANDS = {
    "play": "start a game by its name",
    "resume": "go on with the last unfinished game",
    "replay": "play a transcript, and check what the host says",
    "deck": "check, import, add and list decks",
    "prints": "erase the voice prints",
    "records": "list or erase the players' wins and bests",
    "hear": "hear sound files as answers to a card",
    "say": "show how a card's text is read aloud",
    "judge": "judge shouted reasons from a file",
    "models": "list and fetch speech models",
    "doctor": "check each part, and name the remedy",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}. See: {self.prog} --help")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """The arguments, with the `run` that carries them out."""
    if arguments and not arguments[0].startswith("-"):
        name, *arguments = arguments
        if name not in _COMMANDS:
            raise BadInput(f'"{name}" is not a command. Choose from: {", ".join(_COMMANDS)}.')
        parser = Parser(f"voicehost {name}", description=_COMMANDS[name])
    else:
        name = "start"
        parser = Parser(
            "voicehost",
            "voicehost [COMMAND] [OPTIONS]",
            "With no command, the host greets you and asks what to play.",
            "commands:\n" + "\n".join(f"  {each:8} {about}" for each, about in _COMMANDS.items()),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    module = importlib.import_module(f"voicehost.cli.{'play' if name in ('start', 'resume') else name}")
    parser.set_defaults(command=name, run=module.run)
    module.configure(parser)
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an accent must not end a game on an ASCII terminal
    try:
        try:
            with packages.explained():
                args = parse(sys.argv[1:] if arguments is None else arguments)
                return int(args.run(args))
        finally:
            print(end="", flush=True)  # while a failure can still be told
    except BadInput as fault:
        print(f"voicehost: {plain(str(fault))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("voicehost: interrupted.", file=sys.stderr)
        return 130
    except OSError as error:
        if error.filename or error.errno not in _UNWRITABLE:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
        if isinstance(error, BrokenPipeError):
            return 0
        print(
            f"voicehost: the output can't be written ({error.strerror}). Send it elsewhere.", file=sys.stderr
        )
        return 2

"""`voicehost`, `voicehost play` and `voicehost resume`."""

import argparse
import contextlib
import os
import signal
from collections.abc import Callable
from pathlib import Path

from voicehost import paths
from voicehost.cli import wiring
from voicehost.cli.encoding_flag import add_encoding
from voicehost.dialogue.length import MOST_CARDS, MOST_MINUTES
from voicehost.dialogue.record import Length, Setup
from voicehost.dialogue.settings import RANGES, VOICES
from voicehost.errors import BadInput
from voicehost.plain import plain
from voicehost.speech import packages
from voicehost.speech.models import supply
from voicehost.stage import console
from voicehost.stage.plan import Plan, among, headings, roster
from voicehost.stage.session import Session
from voicehost.table.game import Option
from voicehost.table.levels import KIDS, LEVELS
from voicehost.table.players import SKILLS
from voicehost.table.wishes import Wishes
from voicehost.transcripts.recorder import Recorder

_SETTINGS = (
    "speed",
    "volume",
    "brief",
    "voice",
    "race_seconds",
    "voice_prints",
    "talk_over",
    "barge_in",
    "quiet",
)
_DEVICES = ("microphone", "speaker")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(game="", players=None, computers=None, seed=None, deck=[], board="", encoding=None)
    parser.set_defaults(family=False, team=[], cards=0, minutes=0)
    parser.set_defaults(headings=None, level=None, topic="", guest=None, children=None)
    games = wiring.games()
    if parser.get_default("command") == "play":
        parser.add_argument("game", choices=games, metavar="GAME", help=" or ".join(games))
    if parser.get_default("command") != "resume":
        add = parser.add_argument_group("the game").add_argument
        add("--players", metavar="Ann,Bob", help="in seat order; a lone player gets computer opponents")
        add("--team", action="append", metavar="Red=Ann,Bob", help="a team, in one seat; may be repeated")
        add("--cards", type=_within(1, MOST_CARDS), metavar="N", help="end after so many cards")
        add("--minutes", type=_within(1, MOST_MINUTES), metavar="N", help="end after so long, pauses apart")
        add("--computers", metavar="easy,hard", help=f"computer players to add: {', '.join(SKILLS)}")
        add("--seed", type=int, metavar="N", help="the same seed and the same words give the same game")
        add("--deck", type=Path, action="append", metavar="FILE", help="your own cards; may be repeated")
        add("--board", metavar="NAME_OR_FILE", help="short, standard or a board file")
        for name, option in _options().items():
            flag = f"--{name.replace('_', '-')}"
            if option.most:
                add(flag, type=_within(1, option.most), metavar="N", help=option.help)
            else:
                add(flag, action="store_true", help=option.help)
        add("--family", action="store_true", help="clean wording, and no green headings")
        add("--headings", metavar="Hug,Hire,Avoid", help="these three on every turn, in place of the die")
        add("--guest", metavar="NAME", help="the guest of honour, who rolls every turn")
        add("--children", metavar="Ann,Bob", help="the players who are children; turns family mode on")
        add("--level", type=str.lower, choices=LEVELS, help="only such cards; kids turns family mode on")
        add("--topic", metavar="WORD", help="only cards about this, such as music")
        add_encoding(parser)

    group = parser.add_argument_group("input and output")
    mode = group.add_mutually_exclusive_group().add_argument
    mode("--text", action="store_true", help="type and read; no sound")
    mode("--json", action="store_true", help="one JSON event a line, for programs")
    add = group.add_argument
    add("--events", type=Path, metavar="FILE", help="append the JSON events to this file")
    add(
        "--record",
        type=Path,
        metavar="FILE",
        help="write a transcript, and keep the players' audio beside it",
    )
    add("--pads", action="store_true", help="serve answer pads and a table display on the local network")
    add("--pads-host", metavar="ADDRESS", help="the address to serve them on")
    add("--pads-port", type=_within(0, 65535), metavar="N", help="their port")
    add("--ears", choices=("whisper", "vosk"), help="the recogniser")

    add = parser.add_argument_group("settings, for this run only").add_argument
    switch = argparse.BooleanOptionalAction
    add("--speed", type=_within(*RANGES["speed"]), metavar="WPM", help="words a minute")
    add("--volume", type=_within(*RANGES["volume"]), metavar="PERCENT")
    add("--brief", action=switch, help="say less")
    add("--voice", choices=VOICES)
    add(
        "--race-seconds",
        type=_within(*RANGES["race_seconds"]),
        metavar="N",
        help="quiet that ends a race; 0: never",
    )
    add("--voice-prints", action=switch, help="learn voices, to tell who shouted")
    add("--talk-over", action=switch, help="listen while the host speaks, wherever its echo can be cancelled")
    add("--barge-in", action=switch, help="let any voice cut the host short; needs a headset or speakerphone")
    add("--quiet", action=switch, help="print nothing in a spoken game, so that a screen reader keeps quiet")
    add("--microphone", metavar="NAME", help="as `voicehost doctor` lists it")
    add("--speaker", metavar="NAME")


def _options() -> dict[str, Option]:
    return {option.name: option for game in wiring.games().values() for option in game.options}


def plan(args: argparse.Namespace) -> Plan:
    options = {name: value for name in _options() if (value := getattr(args, name, None))}
    locale = wiring.locale()
    players = roster(locale, args.players, args.computers, args.team)
    guest, *more = among(locale, players, "--guest", args.guest) or ("",)
    if more:
        raise BadInput("--guest: there is one guest of honour. Name only one player.")
    children = among(locale, players, "--children", args.children)
    wishes = Wishes(
        args.level or "", plain(args.topic or ""), headings(locale, args.headings), (), guest, children
    )
    return Plan(
        wiring.locale(),
        wiring.games(),
        wiring.stock(),
        mode="json" if args.json else "text" if args.text else "spoken",
        resume=args.command == "resume",
        setup=Setup(
            args.game,
            "",
            args.board,
            options,
            args.family or args.level == KIDS or bool(children),
            wishes,
            length=Length(args.cards, 60 * args.minutes),
        ),
        roster=players,
        seed=args.seed,
        decks=tuple(args.deck),
        encoding=args.encoding,
        settings={
            name: value for name in (*_SETTINGS, *_DEVICES) if (value := getattr(args, name)) is not None
        },
        events=args.events,
        record=args.record,
        pads=args.pads,
        pads_host=args.pads_host,
        pads_port=args.pads_port,
        ears=args.ears,
    )


def run(args: argparse.Namespace) -> int:
    for name in ("SIGTERM", "SIGHUP"):  # a closed terminal ends a game as Ctrl-C does; every move is saved
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    if args.text or args.json:
        with (
            contextlib.suppress(KeyboardInterrupt),
            contextlib.closing(Session(plan(args), paths.home(), (), Recorder)) as session,
        ):
            session.take_port()
            supply.fetch_judge(redraw=False)  # these modes only ever append lines
            console.play(session)
        return 0
    packages.require(*packages.SOUND)
    with contextlib.suppress(KeyboardInterrupt):
        from voicehost.stage import live  # it brings in the speech libraries

        live.play(lambda voices: Session(plan(args), paths.home(), voices, Recorder), wiring.locale())
    # All is saved and closed. Workers may still be inside native code, which does not survive Python's own exit.
    os._exit(0)


def _within(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return number

"""Hear sound files as replies to a card, by the very path of live play."""

import argparse
import json
import re

from voicehost.audio.clips import Audio, read_clip, read_with_played
from voicehost.cli.wiring import locale
from voicehost.dialogue.commands import needing_a_yes
from voicehost.errors import BadInput
from voicehost.language.deciding import decide
from voicehost.language.grammar import Grammar, Matched, Unsure
from voicehost.language.loose import answer_grammar
from voicehost.language.meanings import Order
from voicehost.language.replies import label
from voicehost.speech.ears.recognisers import EARS, open_ears
from voicehost.speech.embeddings import Embeddings
from voicehost.speech.models import supply
from voicehost.stage.endpointer import Endpointer
from voicehost.stage.utterances import Utterance
from voicehost.table.cards import LETTERS

LONGEST_OPTION = 200  # characters
_OPTION = re.compile(r'(?:^|,)\s*(?:"([^"]*)"\s*(?=,|$)|((?:[$£€]\d+(?:,\d{3}\b)+|(?<=\d),000\b|[^,])*))')


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--options", required=True, metavar="W,X,Y,Z", help='two to four; put one with a comma in "quotes"'
    )
    parser.add_argument("--ears", choices=EARS, help="the recogniser")
    parser.add_argument(
        "--played", action="store_true", help="each file's second channel is what the host's speaker played"
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help="a recording of one player's reply")


def run(args: argparse.Namespace) -> int:
    options = listed(args.options)
    if not 2 <= len(options) <= 4 or not all(0 < len(option) <= LONGEST_OPTION for option in options):
        raise BadInput(
            f"--options: a card has two to four options of up to {LONGEST_OPTION} characters. "
            "Give them with commas between: Zeus,Odin,Hera,Apollo"
        )
    grammar = answer_grammar(locale().lexicon, options, Embeddings(locale().classifier).gist)
    if supply.missing(supply.for_ears(args.ears)):
        for file in args.files:  # a slip is refused before any download
            _read(file, args.played)
        supply.fetch_ears(args.ears)
    listener = Endpointer(open_ears(args.ears, locale().accent))
    for file in args.files:
        audio, played = _read(file, args.played)
        reply = first_reply(listener.hear_clip(audio, grammar, played), grammar)
        if reply["heard"] in tuple(LETTERS[len(options) :]):
            reply["heard"] = None  # the host refuses it
        print(json.dumps({"file": file, **reply}), flush=True)
    return 0


def listed(text: str) -> list[str]:
    """A comma parts options, unless it is within quotes, a sum of money or a round thousand."""
    return [(quoted or bare).strip() for quoted, bare in _OPTION.findall(text)]


def _read(file: str, with_played: bool) -> tuple[Audio, Audio | None]:
    return read_with_played(file) if with_played else (read_clip(file), None)


def first_reply(utterances: list[Utterance], grammar: Grammar) -> dict[str, object]:
    """The host acts on the first utterance that is a reply, and lets chatter pass."""
    for utterance in utterances:
        match heard := decide(grammar, utterance.hearing):
            case Matched(meaning) | Unsure(meaning):
                checked = isinstance(meaning, Order) and meaning.command in needing_a_yes()
                sure, text = isinstance(heard, Matched) and not checked, utterance.hearing.text
                return {"heard": label(meaning), "sure": sure, "ms": round(utterance.ms), "text": text}
    text = " ".join(utterance.hearing.text for utterance in utterances).strip()
    return {"heard": None, "sure": True, "ms": round(utterances[-1].ms) if utterances else 0, "text": text}

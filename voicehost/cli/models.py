"""`voicehost models`: list the models, or download some."""

import argparse
import sys

from voicehost import paths
from voicehost.errors import BadInput
from voicehost.plain import plain
from voicehost.speech.models import store, supply

_STAGES = {"first": [], "later": ["Comes between games."], "optional": ["Optional."]}


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("list", help="say what each model is for, and whether it is here")
    get = actions.add_parser("get", help="download models, or mend damaged ones")
    get.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="from `voicehost models list`; with none, all but the optional",
    )
    get.add_argument("--first", action="store_true", help="only those that a first spoken game needs")


def run(args: argparse.Namespace) -> int:
    if args.action == "list":
        for name in store.names():
            print(_describe(store.manifest(name)))
        print(plain(f"Models are kept in {paths.models()}."))
        return 0
    status = 0
    for wanted in [store.manifest(name) for name in _chosen(args)]:  # a slip is refused before any download
        try:
            print(plain(f"{wanted.name}: ready, in {supply.get(wanted.name)}."))
        except BadInput as fault:  # the next may come from elsewhere
            print(f"voicehost: {fault}", file=sys.stderr)
            status = 2
    return status


def _chosen(args: argparse.Namespace) -> list[str]:
    if args.first and args.names:
        raise BadInput("--first chooses the models itself. Give it or names, not both.")
    if args.first:
        return [*supply.for_voice(None), *supply.for_ears(None)]
    return args.names or [*store.of_stage("first"), *store.of_stage("later")]


def _describe(wanted: store.Manifest) -> str:
    sentences = [
        f"{wanted.name}: {store.fault(wanted) or 'ready'}.",
        wanted.purpose.rstrip(".") + ".",
        *_STAGES[wanted.stage],
    ]
    if all(file.size for file in wanted.files):
        sentences.append(f"{wanted.size / 1e6:.0f} MB.")
    if not all(file.sha256 for file in wanted.files):
        sentences.append("Its checksum is unknown, so only the zip's own CRCs are checked.")
    sentences.append(f"Licence: {wanted.licence}. From {wanted.source}")
    return " ".join(sentences)

"""The classifier's examples: the model-written sentences, with their slots filled as a table might fill them."""

import random
import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from voicehost.cli import wiring
from voicehost.language.gist import masked
from voicehost.language.words import Words
from voicehost.speech.classifier import NAME_GOES_ON, NAME_STARTS, OUTSIDE
from voicehost.table.cards import Question

FOLDER = Path(__file__).parent / "sentences"
FILLINGS = tomllib.loads((FOLDER / "fillings.toml").read_text("utf-8"))
PLAYERS, OPTIONS = ("Zelda", "Quentin"), ("Xylophone", "Kumquat", "Vesuvius")  # masked, so any will do
_NEW = "zzzz"
_ASIDES = ("talk", "talk-game")
_KIN = 0.08  # the share of new players who are called only "Mum" or the like
_TEAMS = 0.04  # the share of lines whose new players are teams
_EACH_COMMAND = 25  # of the sentences that its templates list


@dataclass(frozen=True)
class Example:
    label: str
    words: Words
    tags: tuple[int, ...]

    @property
    def nameless(self) -> Words:
        return tuple(word if tag == OUTSIDE else "?" for word, tag in zip(self.words, self.tags, strict=True))


def writers() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.txt"))


def sentences(writer: str) -> Iterator[tuple[str, str]]:
    label = ""
    for line in filter(None, (FOLDER / f"{writer}.txt").read_text("utf-8").splitlines()):
        if line.startswith("#"):
            label = line.strip("# ")
        else:
            yield label, line


def examples(by: Sequence[str], rounds: int, built_in: bool = True) -> list[Example]:
    """In the second round, half the lines get a filler at one end. In the third, a remark that asks nothing."""
    rng = random.Random(0)
    lines = [each for writer in by for each in sentences(writer)]
    if built_in:
        lines += [*_of_templates(rng), *_reasons(rng)]
    remarks = [line for label, line in lines if label in _ASIDES and "{" not in line and line.count(" ") < 7]
    found = []
    for n in range(rounds):
        for label, line in lines:
            rng.seed(f"{n} {line}")  # so that adding a line changes no other
            for _ in range(3 if "{new}" in line and built_in else 1):
                if n and rng.random() < 0.5:
                    continue
                shapes = (["_"], FILLINGS["padding"], FILLINGS["asides"])[n]
                shape = rng.choice(shapes).replace("*", rng.choice(remarks))
                found.append(_example(label, shape.replace("_", line), rng))
    return [each for each in found if each.words]


def filled(label: str, line: str, rng: random.Random) -> str:
    """All but its new names."""
    turns = {"player": list(PLAYERS), "option": list(OPTIONS)}

    def filling(slot: re.Match[str]) -> str:
        if slot[1] in turns:
            turns[slot[1]].append(turns[slot[1]].pop(0))
            return turns[slot[1]][-1]
        ways = FILLINGS.get(f"{slot[1]}-in-{label}") or FILLINGS.get(slot[1])
        return str(rng.choice(ways)) if ways else slot[0]

    return re.sub(r"\{(\w+)\}", filling, line)


def new_name(rng: random.Random, in_teams: bool) -> str:
    if in_teams:
        return f"{rng.choice(FILLINGS['team-words'].split())} {rng.choice(FILLINGS['teams'].split())}"
    if rng.random() < _KIN:
        return str(rng.choice(FILLINGS["kin"].split()))
    return str(rng.choice(FILLINGS["name-shapes"])).replace("_", rng.choice(FILLINGS["names"].split()))


def _example(label: str, line: str, rng: random.Random) -> Example:
    lexicon = wiring.locale().lexicon
    text = filled(label, line, rng).replace("{new}", _NEW)
    words: list[str] = []
    tags: list[int] = []
    in_teams = _NEW in text and rng.random() < _TEAMS
    for word in masked(lexicon, text, PLAYERS, OPTIONS, {}).words:
        name = (
            lexicon.words(new_name(rng, in_teams) + word.removeprefix(_NEW)) if word.startswith(_NEW) else ()
        )
        words += name or [word]
        tags += [NAME_STARTS, *[NAME_GOES_ON] * (len(name) - 1)] if name else [OUTSIDE]
    return Example(label, tuple(words), tuple(tags))


def _of_templates(rng: random.Random) -> Iterator[tuple[str, str]]:
    """So that what is near a command's own sentences is near that command. A game's own are left out."""
    locale = wiring.locale()
    own = {id for game in wiring.games().values() for id in game.commands}
    for id, entry in locale.lexicon.commands.items():
        listed = sorted({said for each in entry.sentences for said in locale.lexicon.templates.listed(each)})
        usable = [
            said.replace("{thing}", "{option}").replace("{count}", "{number}")
            for said in listed
            if not re.search("any}|back}|members}|ing} *$", said)
        ]
        for said in rng.sample(usable, min(len(usable), _EACH_COMMAND)) if id not in own else ():
            yield FILLINGS["same-as"].get(id, id), said


def _reasons(rng: random.Random) -> Iterator[tuple[str, str]]:
    """Shouts in the race, from the built-in cards."""
    stock = wiring.stock()
    for card in (card for game in stock.layouts for card in stock.cards(game)):
        if isinstance(card, Question) and card.reason:
            answer = card.options[card.answer]
            yield "reason", rng.choice(card.reason.replace(answer, "{option}").split(";"))
            for trait in rng.sample([*card.odd, *card.others], 2):
                yield "reason", str(rng.choice(FILLINGS["reasons"])).replace("_", trait)

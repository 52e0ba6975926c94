"""Scenes of every screen, made by hand so that the pages can be tested without a game."""

import tomllib
from dataclasses import replace
from itertools import permutations, product

from voicehost.dialogue.scene import (
    UNTOLD,
    AwardScene,
    CardScene,
    MenuScene,
    PlayerScene,
    RollScene,
    Scene,
    SeatScene,
)
from voicehost.paths import bundled

_LOOKS = {"who": "person", "what": "thing", "where": "place", "smart": "idea", "dumb": "back"}
_SPACES = tomllib.loads((bundled("decks") / "boards" / "standard.toml").read_text())["spaces"]
BOARD = tuple(_LOOKS.get(kind, kind) for kind in _SPACES)
SPACE_NAMES = {
    "person": "Who",
    "thing": "What",
    "place": "Where",
    "idea": "Smart Ass",
    "back": "Dumb Ass",
    "rest": "Rest your Ass",
    "end": "The End",
}
QUESTION = CardScene(
    "q1",
    "Who: which is the odd one out?",
    "At work in Paris",
    ("Monet", "Chopin", "Renoir", "Degas"),
    (),
    (),
    (),
    "",
)
NAMES = CardScene(
    "n1",
    "What did Dee choose?",
    "",
    ("Adele", "Cher", "Dolly Parton"),
    ("Marry", "Date", "Dump"),
    ("English singer of ballads", "Singer and actress with one name", "Country singer from Tennessee"),
    (),
    "",
    "Dee",
)
FOUR = (
    PlayerScene("Ann", 17, False, False, "choosing"),
    PlayerScene("Bob", 12, False, False, "chosen", 1),
    PlayerScene("Cy", 12, False, False, "choosing", 2),
    PlayerScene("Dee", 26, False, True, "", 3),
)
TEN = tuple(
    PlayerScene(name, 0, name == "Robo", name == "Dee", "" if name == "Dee" else "chosen")
    for name in ("Ann", "Bob", "Cy", "Dee", "Annabel", "Bartholomew-James", "Zoë", "محمد", "Robo", "Wim")
)
ASKING = Scene(
    "Dumb Ass", "choosing", "Waiting for Ann and Cy.", FOUR, BOARD, SPACE_NAMES, QUESTION, None, "Reader"
)
RANKING = replace(
    ASKING, title="Marry, Date, Dump", board=(), space_names={}, card=NAMES, leader_title="roller"
)
MENUS = (MenuScene("", ("undo", "pause")), MenuScene("Challenge", ("why", "that should count")))


def seated(
    table, name="Ann", may_choose=True, may_buzz=False, choice=None, prompt="Tap your answer.", **more
):
    return replace(table, seat=SeatScene(name, may_choose, may_buzz, choice, prompt, menus=MENUS, **more))


def show(pads, table, **anns):
    """Show a table at which Ann's seat is as described, and the others have yet to choose."""
    seats = {p.name: seated(table, p.name) for p in table.players if not p.computer}
    pads.show(table, seats | ({"Ann": seated(table, **anns)} if seats else {}))


def _all(status, winner=""):
    return tuple(replace(p, status="winner" if p.name == winner else status) for p in FOUR)


_ANSWERED = replace(QUESTION, answer=(1,))
_EXPLAINED = replace(_ANSWERED, reason="Chopin wrote music; the rest were painters.")
_WORDY = replace(
    QUESTION, ticket="q2", clue="A very long clue. " * 12, options=("Llanfairpwllgwyngyll" * 3,) * 4
)
_AWARDS = (
    AwardScene("Mind Reader", ("Ann",), "four perfect guesses"),
    AwardScene("Open Book", ("Bob", "Cy"), "read right five times"),
    AwardScene("Dark Horse", ("Cy",), "the hardest to guess"),
)


def _choosing(players, *choices):
    return tuple(replace(p, status="", choice=choices[n % len(choices)]) for n, p in enumerate(players))


_HALF_TOLD = replace(
    RANKING,
    stage="reveal",
    status="Here's how it went.",
    progress="5 turns left",
    card=replace(NAMES, kind="Dee chose", answer=(UNTOLD, 0, 1)),
    players=_choosing(FOUR, (UNTOLD, 0, 1), (UNTOLD, 2, 1), (UNTOLD, 1, 0)),
)
_ROLLING = replace(
    ASKING,
    stage="reveal",
    status="Here's how it went.",
    card=_EXPLAINED,
    players=_choosing(FOUR, (1,), (1,), (3,), None),
    roll=RollScene("Ann", 5),
)
_IDLE = {"may_choose": False}

# Each screen is the table's scene and Ann's seat.
SCREENS = {
    "lobby": (
        replace(ASKING, stage="lobby", status="Who is the oldest?", card=None, players=_all("")),
        {**_IDLE, "prompt": "You're in. Listen to the host."},
    ),
    "waiting": (
        replace(ASKING, stage="waiting", status="Dee picks a category.", card=None, players=_all("")),
        {**_IDLE, "prompt": "Dee picks a category."},
    ),
    "question": (ASKING, {}),
    "chosen": (ASKING, {"choice": (1,), "prompt": "Locked in. You can still change it."}),
    "race": (
        replace(ASKING, stage="race", status="Shout the reason!", card=_ANSWERED, players=_all("racing")),
        {**_IDLE, "may_buzz": True, "choice": (1,), "prompt": "Buzz!", "writes": True, "replies": ("pass",)},
    ),
    "reason": (
        replace(ASKING, stage="reveal", status="Bob wins the bonus.", card=_EXPLAINED, players=_all("")),
        {**_IDLE, "choice": (2,), "prompt": "Wait.", "result": "Not this time."},
    ),
    "names": (RANKING, {"prompt": "Guess what Dee chose."}),
    "ranked": (
        replace(RANKING, stage="reveal", status="Dee reveals.", card=replace(NAMES, answer=(2, 0, 1))),
        {**_IDLE, "choice": (2, 1, 0), "prompt": "One in the right place."},
    ),
    "half told": (_HALF_TOLD, {**_IDLE, "choice": (2, 1, 0)}),
    "rolling": (_ROLLING, _IDLE),
    "headings": (
        replace(
            RANKING,
            stage="waiting",
            status="Dee's turn.",
            card=None,
            headings=NAMES.headings,
            roll=RollScene("Dee", 0, "green", "green"),
        ),
        _IDLE,
    ),
    "paused": (replace(RANKING, stage="paused", status="Paused."), {**_IDLE, "prompt": "Paused."}),
    "crowd": (replace(ASKING, players=TEN, card=_WORDY), {}),
    "long board": (replace(ASKING, board=BOARD[:-1] * 24 + ("end",)), {}),
    "over": (
        replace(
            ASKING, stage="over", status="Play again?", card=None, players=_all("", "Dee"), awards=_AWARDS
        ),
        {**_IDLE, "prompt": "Dee wins.", "question": "Play again?", "replies": ("play again", "quit")},
    ),
}

# Sixteen players with long names, the longest of cards, and a board of sixty spaces.
_SIXTEEN = tuple(
    PlayerScene(f"{first} {last}", n * n % 59, False, n == 3, "choosing", n)
    for n, (first, last) in enumerate(
        product(
            ("Alexandria", "Bartholomew", "Christabel", "Maximiliana"),
            ("Featherstonhaugh", "Montgomery", "Okonkwo-Hall", "Wolstenholme"),
        )
    )
)
_LONG = replace(
    QUESTION,
    clue=("Which of these was never a member of the orchestra that toured Europe " * 2)[:130],
    options=tuple(f"The {n} Royal Philharmonic Orchestra of Liverpool" for n in ("1st", "2nd", "3rd", "4th")),
)
_TOLD = replace(
    _LONG, answer=(1,), reason="The second was a brass band; all the rest were orchestras that toured. " * 2
)
_FULL = replace(ASKING, players=_SIXTEEN, card=_LONG, board=(*(BOARD[:-1] * 2)[:60], "end"))
_FAMOUS = replace(NAMES, options=("Arnold Schwarzenegger", "Benedict Cumberbatch", "Daniel Day-Lewis"))
_PRIZES = tuple(replace(award, names=tuple(p.name for p in _SIXTEEN[:3])) for award in _AWARDS)
FULLEST = {
    "full lobby": replace(_FULL, stage="lobby", status="Who starts?", card=None),
    "full start": replace(_FULL, players=tuple(replace(p, standing=0) for p in _SIXTEEN)),
    "full reason": replace(_FULL, stage="reveal", card=_TOLD, players=_choosing(_SIXTEEN, (1,), (2,))),
    "full roll": replace(_FULL, stage="reveal", card=_TOLD, roll=RollScene(_SIXTEEN[12].name, 6)),
    "six told": replace(_FULL, stage="reveal", card=_TOLD, players=_choosing(_SIXTEEN[:6], (1,))),
    "four told": replace(_FULL, stage="reveal", card=_TOLD, players=_choosing(FOUR, (1,))),
    "full race": replace(_FULL, stage="race", card=replace(_LONG, answer=(1,))),
    "full guesses": replace(
        _HALF_TOLD,
        card=replace(_FAMOUS, answer=(2, 0, 1)),
        players=tuple(replace(p, gained=3) for p in _choosing(_SIXTEEN, *permutations(range(3)))),
    ),
    "full podium": replace(
        SCREENS["over"][0],
        players=tuple(
            replace(p, standing=n % 5, status="winner" * (n % 5 == 4)) for n, p in enumerate(_SIXTEEN)
        ),
        awards=_PRIZES,
    ),
}

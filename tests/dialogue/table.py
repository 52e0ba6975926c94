"""The pure dialogue, with the built-in cards and no files."""

from collections import Counter
from dataclasses import replace

from voicehost import paths
from voicehost.cli import wiring
from voicehost.decks.shelf import Shelf
from voicehost.dialogue.cues import Announce, Listen, Say, Timer
from voicehost.dialogue.events import Elapsed, Opened, Spoken, from_line
from voicehost.dialogue.host import new_host, step
from voicehost.dialogue.record import Setup
from voicehost.dialogue.settings import VOICES, Settings
from voicehost.dialogue.state import Kit
from voicehost.home.dealing import Dealer
from voicehost.language.deciding import Hearing
from voicehost.language.meanings import Choices
from voicehost.stage.plan import roster


class Table:
    def __init__(
        self,
        game="",
        players="Ann,Bob,Cy",
        computers=None,
        seed=1,
        spoken=False,
        brief=False,
        locale=None,
        translated=None,
        opening=None,
        classifier=lambda words: None,
        decks=(),
        driven=False,
    ):
        locale, games = (locale, wiring.games_in(locale)) if locale else (wiring.locale(), wiring.games())
        dealer = Dealer(Shelf(paths.home(), wiring.stock()), decks, None, print)

        def deal(setup, seed):
            box = dealer.deal(setup, seed)
            piles = {kind: tuple(map(translated, pile)) for kind, pile in box.piles.items() if translated}
            return replace(box, piles=piles or box.piles)

        kit = Kit(
            games,
            locale.lexicon,
            locale.wording,
            deal,
            locale.judge().verdict,
            voices=VOICES,
            spoken=spoken,
            classifier=classifier,
            driven=driven,
            built_in=dealer.built_in,
            topics=dealer.topics,
        )
        settings, seats = Settings(sound_checked=True, brief=brief), roster(locale, players, computers)
        self.host = new_host(kit, settings, seed, Setup(game, board="short"), seats)
        self.cues, self.timer = [], None
        self.send(opening or Opened())

    def send(self, event):
        self.host, cues = step(self.host, event)
        self.cues += cues
        self.ask = next((cue for cue in cues if isinstance(cue, Listen)), getattr(self, "ask", None))
        self.timer = next((cue for cue in cues if isinstance(cue, Timer)), self.timer)
        return cues

    def type(self, line):
        return self.send(from_line(line))

    def speak(self, text, voice=None):
        return self.send(Spoken(self.ask.id, Hearing(text), voice))

    def time_out(self):
        timer, self.timer = self.timer, None
        return self.send(Elapsed(timer.id)) if timer else []

    def events(self, kind):
        return [cue.fields for cue in self.cues if isinstance(cue, Announce) and cue.event == kind]

    def sensible_reply(self):
        """One that moves the game on."""
        host, about = self.host, self.ask.about
        if about == "answer":
            return self.ask.examples[getattr(host.state.card(host.box), "answer", 0)]
        if about == "players":
            return "that's everyone" if host.people(host.seats) else "Yolanda and Zed"
        if about == "confirm" and isinstance(host.aside.meaning, Choices) and not host.aside.needs_another:
            return "yes"  # a player may be called B
        return {"reason": self.ask.examples[-1], "confirm": "no", "breather": "carry on"}.get(
            about, self.ask.examples[0]
        )

    def play_out(self):
        """A quiz of every built-in card is long, so a dead end is a turn that goes on and on."""
        replies = Counter()
        while self.ask.about != "again" and not self.host.done:
            turn = self.host.state.turn if self.host.dealt else 0
            replies[turn] += 1
            assert replies[turn] < 200 and turn < 1000, f"a dead end: {said(self.cues[-12:])}"
            self.type(self.sensible_reply())


def said(cues):
    return " ".join(cue.text for cue in cues if isinstance(cue, Say))

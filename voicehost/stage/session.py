"""One run of the host, with the files and the server that every front end needs."""

import json
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from voicehost.audio.devices.troubles import troubles
from voicehost.decks.shelf import Shelf
from voicehost.dialogue import length
from voicehost.dialogue.cues import (
    Adjust,
    Announce,
    Caption,
    Chore,
    Cue,
    Flag,
    Keep,
    Remember,
    Renamed,
    Say,
    Sheet,
    Shelve,
    Show,
    Used,
    Whisper,
)
from voicehost.dialogue.events import Event, Opened, Ticked
from voicehost.dialogue.host import new_host, step
from voicehost.dialogue.record import Saved
from voicehost.dialogue.settings import Settings
from voicehost.dialogue.state import Host, Kit
from voicehost.errors import BadInput
from voicehost.home import flagged, last_table, regulars_file, saves, settings_file
from voicehost.home.dealing import Dealer
from voicehost.home.saves import Saves
from voicehost.home.sheets import Sheets
from voicehost.speech.embeddings import Embeddings
from voicehost.stage.awake import Awake
from voicehost.stage.json_events import as_event
from voicehost.stage.notices import notices
from voicehost.stage.plan import Plan
from voicehost.table.cards import Question
from voicehost.table.lines import Text

if TYPE_CHECKING:
    from voicehost.audio.clips import Audio
    from voicehost.phones.server import Pads


class Recording(Protocol):
    def note(self, before: Host, event: Event, audio: "Audio | None", cues: Sequence[Cue]) -> str: ...


class Session:
    """`handle` steps the host and writes to disk at once; `perform` is for when a cue's moment has come."""

    def __init__(
        self,
        plan: Plan,
        home: Path,
        voices: Sequence[str] = (),
        record: Callable[[Plan, Host, Saved | None], Recording] | None = None,
    ) -> None:
        for script in (notices, troubles, settings_file.lines, saves.lines):
            plan.locale.wording.check(script)
        self.plan, self.home = plan, home
        self.post: Callable[[Event], None] = lambda event: None  # the front end's queue, for the pads
        self.pads: Pads | None = None
        self.awake = Awake()
        self._embeddings = Embeddings(plan.locale.classifier)
        self.judge = plan.locale.judge(self._embeddings.similarity)
        self._table = last_table.read(home)
        seeded = plan.seed is not None or plan.record is not None  # a recording must replay anywhere
        settings, faults = settings_file.load(home / "settings.toml")
        self._notices: list[Text] = [*faults]  # to be said before the host's next words
        shelf = self._shelf = Shelf(home, plan.stock)
        self._dealer = Dealer(
            shelf, plan.decks, None if seeded else home / "played.txt", self._notices.append, plan.encoding
        )
        if plan.setup.game:
            self._dealer.require(plan.setup)
        if plan.setup.board:
            plan.stock.board(plan.setup.board, plan.setup.game, plan.encoding)
        self._saves = Saves(home / "saves", plan.games)
        self._sheets, self._ticked = Sheets(home / "results"), int(time.monotonic())
        kit = Kit(
            plan.games,
            plan.locale.lexicon,
            plan.locale.wording,
            self._dealer.deal,
            self.judge.verdict,
            shelf.nicknames(
                self._notices.append, lambda fault: self._notices.append(notices.no_nicknames(fault))
            ),
            {} if plan.decks else {name: deck.games for name, deck in shelf.added_decks().items()},
            voices,
            spoken=plan.mode == "spoken",
            driven=plan.mode == "json" and (bool(plan.roster) or plan.resume),
            format_1=plan.format_1,
            one_game=plan.mode == "json",
            classifier=self._embeddings.gist,
            last_table=self._table,
            saved_games=self._saves.unfinished,
            built_in=self._dealer.built_in,
            topics=self._dealer.topics,
        )
        self.host = new_host(
            kit,
            replace(settings, **plan.settings),
            secrets.randbelow(2**31) if plan.seed is None else plan.seed % 2**63,
            replace(plan.setup, board=self._dealer.located(plan.setup.board)),
            plan.roster,
            plan.pads,
        )
        try:
            self.host.regulars = {} if kit.driven else regulars_file.read(home)
        except BadInput as unread:
            self._notices.append(str(unread))
        self._unsaved: Saved | None = None  # the latest moment, while the disk refuses it
        self._opening = self._find_saved()
        try:
            self._append_event("")  # so that a bad path is refused before the game begins
        except OSError as error:
            fault = notices.events_stopped(str(plan.events), str(error.strerror))
            raise BadInput(plan.locale.wording.text(fault)) from None
        self._recorder = record(plan, self.host, self._opening.saved) if record and plan.record else None

    def warm(self) -> None:
        """Load the models now, so that the first loose word need not wait for them."""
        self.judge.warm()
        self._embeddings.gist(self.plan.locale.lexicon.words(self.plan.locale.lexicon.because))

    def close(self) -> None:
        if self._unsaved:
            self._keep(self._unsaved)
        self._saves.release()
        if self.pads:
            self.pads.stop()
        self.awake.release()

    @property
    def playing(self) -> bool:
        return bool(self.host.dealt) and self.host.state.phase != "over"

    @property
    def card_to_judge(self) -> Question | None:
        """The card in play, if it has a reason to race for."""
        card = self.host.state.card(self.host.box) if self.playing and self.host.state.category else None
        return card if isinstance(card, Question) and card.reason else None

    def take_port(self) -> None:
        """For pads that a flag asked for, so a failure is bad input: the last that a start can find."""
        if self.plan.pads:
            self._serve()

    def open(self) -> list[Cue]:
        self.take_port()
        return self.handle(self._opening)

    def handle(self, event: Event, audio: "Audio | None" = None) -> list[Cue]:
        now = int(time.monotonic())
        seconds, self._ticked = now - self._ticked, now
        if seconds and self.plan.serve and length.clock_runs(self.host):  # a replay brings its own time
            self._handle(Ticked(seconds), None)
        return self._handle(event, audio)

    def _handle(self, event: Event, audio: "Audio | None") -> list[Cue]:
        before = self.host
        self.host, cues = step(before, event)
        if self._recorder and (trouble := self._recorder.note(before, event, audio, cues)):
            self._notices.append(notices.recording_stopped(trouble))
            self._recorder = None
        if self._unsaved and not any(isinstance(cue, Keep) for cue in cues):
            self._keep(self._unsaved)
            if self._unsaved and self.host.done:
                self._notices.append(notices.moves_lost())
        kept = [each for cue in cues for each in self._at_once(cue, before.settings)]
        first_words = next((n for n, cue in enumerate(kept) if isinstance(cue, Say)), None)
        if first_words is not None:
            kept[first_words:first_words] = [
                Say(self.plan.locale.wording.text(each)) for each in self._notices
            ]
            self._notices.clear()
        return kept

    def perform(self, cue: Cue) -> None:
        if self.plan.events and (event := as_event(cue)):
            try:
                self._append_event(f"{json.dumps(event)}\n")
            except OSError as error:
                self._notices.append(notices.events_stopped(str(self.plan.events), str(error.strerror)))
                self.plan = replace(self.plan, events=None)
        match cue:
            case Chore("drop-save") if self.host.dealt and self.host.state.phase == "over":
                self._unsaved = None
                self._saves.drop()
            case Say(text) if self.pads:
                self.pads.caption("host", text)
            case Show(table, seats) if self.pads:
                self.pads.show(table, seats)
            case Caption(player, text) if self.pads:
                self.pads.caption(player, text)
            case Whisper() if self.pads:
                self.pads.whisper(cue)
            case Chore("exit") if self.pads:
                self.pads.farewell()

    def _find_saved(self) -> Opened:
        plan = self.plan
        saved = self._saves.claim_latest(plan.resume) if plan.resume or not plan.setup.game else None
        if plan.resume and not saved:
            reasons = [*map(plan.locale.wording.text, self._saves.notices)] or [
                "There is no unfinished game to resume."
            ]
            raise BadInput(f"{' '.join(reasons)} Start a new one with: voicehost")
        self._notices += self._saves.notices
        return Opened(saved, plan.resume)

    def _at_once(self, cue: Cue, settings: Settings) -> list[Cue]:
        match cue:
            case Keep(game, resumed):
                if resumed:
                    self._saves.take_up(resumed)
                    self._dealer.adopt(resumed.setup, resumed.play.unrefilled(resumed.box))
                self._keep(game)
                table = tuple(game.play.players[seat] for seat in game.play.state.standing)
                if table != self._table:
                    self._table = table
                    last_table.write(self.home, table)
            case Flag(card, on):
                clue = self.host.game.face(card).clue
                try:
                    flagged.mark(self.home, flagged.Flagged(card.id, card.category, clue, card.options), on)
                except (OSError, BadInput) as error:
                    self._notices.append(
                        notices.flag_unsaved(str(getattr(error, "strerror", error)).rstrip("."))
                    )
            case Sheet(rows):
                try:
                    said = notices.sheet_saved(str(self._sheets.write(self.host.box.seed, rows)))
                except OSError as error:
                    said = notices.sheet_unsaved(str(self._sheets.folder), str(error.strerror))
                return [Say(self.plan.locale.wording.text(said))]
            case Remember(changes):
                try:
                    regulars_file.update(self.home, changes)
                except BadInput as fault:
                    self._notices.append(str(fault))
            case Shelve():
                return [Say(self._shelve(cue))]
            case Used(card):
                self._dealer.used(card)
            case Adjust(now):
                changes = {
                    name: value for name, value in asdict(now).items() if value != getattr(settings, name)
                }
                try:
                    settings_file.update(self.home / "settings.toml", changes)
                except OSError as error:
                    self._notices.append(notices.setting_unsaved(str(error.strerror)))
            case Chore("decline-save"):
                self._saves.decline()
            case Chore("open-pads") if self.plan.serve:
                return self._invite()
            case Chore("erase-prints") if self.plan.serve:
                self._erase_prints()
            case Renamed(old, new) if self.pads:
                self.pads.rename(old, new)
        return [cue]

    def _keep(self, game: Saved) -> None:
        try:
            self._saves.keep(game)
        except OSError as error:
            if not self._unsaved:
                self._notices.append(notices.cannot_save(str(error.strerror), str(self.home)))
            self._unsaved = game
        else:
            self._notices += [notices.can_save()] if self._unsaved else []
            self._unsaved = None

    def _shelve(self, cue: Shelve) -> str:
        """It never takes the place of another deck."""
        try:
            name = self._shelf.add_deck(self._shelf.free_name(cue.name), cue.cards)
        except BadInput as fault:
            return str(fault)
        if not self.plan.decks:
            decks = {name: deck.games for name, deck in self._shelf.added_decks().items()}
            self.host.kit = replace(self.host.kit, decks=decks)
        return self.plan.locale.wording.text(notices.deck_kept(name))

    def _erase_prints(self) -> None:
        from voicehost.speech.prints.prints_file import erase

        try:
            erase(self.home)
        except BadInput as fault:
            self._notices.append(str(fault))

    def _serve(self) -> None:
        if self.plan.serve and not self.pads:
            from voicehost.phones.server import Pads

            pads = Pads(
                self.home,
                self.plan.locale,
                self.plan.pads_host,
                self.plan.pads_port,
                lambda event: self.post(event),
            )
            pads.start()
            self.pads = pads
            self.awake.hold_screen()  # the table display may be on it

    def _invite(self) -> list[Cue]:
        try:
            self._serve()
        except BadInput as fault:
            return [Say(str(fault))]
        assert self.pads
        fields: dict[str, object] = {"address": self.pads.address, "display": self.pads.display_address}
        return [Announce("pads", fields | {"code": self.pads.code}), Say(self.pads.invitation)]

    def _append_event(self, line: str) -> None:
        if path := self.plan.events:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="ascii") as file:
                file.write(line)

"""What the loop says of its devices and files, with no model."""

import contextlib
import re
import shutil
from dataclasses import replace

import pytest

from tests.locales.made_up import cipher, decipher, made_up
from voicehost.audio.devices.troubles import Change, troubles
from voicehost.cli import main, play, wiring
from voicehost.errors import BadInput
from voicehost.stage.clock import VirtualClock
from voicehost.stage.session import Session
from voicehost.stage.terminal import as_line
from voicehost.transcripts.room import ScriptedRoom


class FailingRoom(ScriptedRoom):
    trouble = troubles.device_stopped(troubles.term("microphone"))

    def _join(self, on_frame, on_change):
        self.change = on_change
        return super()._join(on_frame, on_change)


class Evening:
    def __init__(self, session):
        self.shown, self.clock = [], VirtualClock()
        self.room = FailingRoom(session, self.clock, lambda cue: self.shown.append(as_line(cue, session)))
        self.room.loop.start()

    def after(self, change=None, seconds=0):
        """What is printed."""
        if change:
            self.room.change(change)
        self.clock.advance(seconds)
        shown, self.shown = self.shown, []
        return "\n".join(filter(None, shown))


@contextlib.contextmanager
def evening(home, locale):
    plan = replace(play.plan(main.parse([])), locale=locale, games=wiring.games_in(locale), seed=1)
    with contextlib.closing(Session(plan, home, ["system"])) as session:
        yield Evening(session)


def test_no_timer_runs_out_while_the_microphone_is_lost(tmp_path):
    with evening(tmp_path, wiring.locale()) as table:
        lost = table.after(Change.MICROPHONE_LOST)
        assert re.search("I have no microphone. The microphone has stopped.* You can type meanwhile.", lost)
        assert table.after(seconds=600) == ""
        assert "I can hear you again" in table.after(Change.MICROPHONE_BACK)
        assert "host: " in table.after(seconds=600)


def test_no_english_gets_through(tmp_path):
    printed = []
    for locale in (wiring.locale(), made_up(tmp_path / "made-up")):
        with evening(tmp_path / "home", locale) as table:
            printed.append("\n".join(map(table.after, Change)))
    english, other = printed
    assert "I have my voice back" in english and "[listening]" in english
    assert decipher(other) == english and other == cipher(english)


def test_a_notice_that_a_language_lacks_is_found_at_the_start(tmp_path):
    english = wiring.locale()
    file = shutil.copytree(english.folder, tmp_path / "xx") / "notices.toml"
    file.write_text(file.read_text("utf-8").replace("\nno-portaudio =", "\nother ="), "utf-8")
    with (
        pytest.raises(BadInput, match="no-portaudio"),
        evening(tmp_path, replace(english, folder=file.parent)),
    ):
        pass

"""Whole games from clips. One slip spoils a game, so each is played in several voices."""

from pathlib import Path

import pytest
import soxr

from scripts.rig.table import SPEECH, recordings
from tests.speech.voices import assert_mostly
from voicehost.audio import clips
from voicehost.audio.clips import RATE, read_clip
from voicehost.cli.main import main
from voicehost.stage.json_events import as_event
from voicehost.transcripts.replay import Replay

FOLDER = Path(__file__).parent
PITCHES = (1, 0.97, 1.03, 0.94, 1.06)


def recorded(path):
    marks = [pytest.mark.models, *[pytest.mark.shared] * ("shared/speech" in path.read_text())]
    return pytest.param(path, marks=marks)


def recast(path, take):
    """Take 0 is the clip itself. In later ones a letter is another recording of it, and the rest change pitch."""
    if path.parent.name != "letters":
        return soxr.resample(read_clip(path), RATE * PITCHES[take], RATE)
    labels = {(SPEECH / row["file"]).resolve(): row["label"] for row in recordings("letters")}
    alike = [file for file in labels if labels[file] == labels[path.resolve()]]
    return read_clip(alike[alike.index(path.resolve()) - take])


@pytest.fixture
def _confirming(monkeypatch):
    """Like a person, the player says yes to a host that checks. A wrong guess then spoils the game."""
    hear = Replay._hear

    def hear_and_confirm(replay, clip):
        hear(replay, clip)
        if any(event.get("about") == "confirm" for event in filter(None, map(as_event, replay._cues))):
            replay._room().say(clip.name, "yes", False)

    monkeypatch.setattr(Replay, "_hear", hear_and_confirm)


@pytest.mark.usefixtures("_confirming")
@pytest.mark.parametrize(
    "path", [recorded(path) for path in sorted(FOLDER.glob("*.txt"))], ids=lambda path: path.stem
)
def test_recorded_transcript(path, monkeypatch, capsys):
    def played(take):
        monkeypatch.setattr(clips, "read_clip", lambda file: recast(file, take))
        main(["replay", str(path)])
        said = capsys.readouterr().out
        return said.endswith("expectations held.\n") or said

    assert_mostly(map(played, range(len(PITCHES))), True, at_least=2, of=len(PITCHES))

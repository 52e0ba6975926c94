"""The system's own voice, through pyttsx3: espeak on Linux, and the built-in ones on macOS and Windows."""

import json
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

import numpy as np
import soundfile

from voicehost import children
from voicehost.audio.clips import Audio
from voicehost.errors import BadInput
from voicehost.language.accent import Accent
from voicehost.speech.voices.polish import lingering, polish
from voicehost.speech.voices.pronounce import Pronunciations
from voicehost.speech.voices.voice import FASTEST, SLOWEST, VoiceFailed

PATIENCE = 10.0  # seconds for one sentence, which usually takes a fiftieth of one
_RATE = 22050  # of an empty answer
# Words a minute as measured on card text, and the espeak rate that gives each.
_PACES = (88, 104, 155, 255, 300, 395, 495)
_ESPEAK_RATES = (80, 100, 150, 250, 300, 400, 500)


def _engine_rate(text: str, wpm: int) -> int:
    pace = min(FASTEST, max(SLOWEST, wpm)) / lingering(text)
    if sys.platform in ("darwin", "win32"):
        return round(pace)
    return round(float(np.interp(pace, _PACES, _ESPEAK_RATES)))


class SystemVoice:
    name = "system"

    def __init__(self, accent: Accent, pronunciations: Pronunciations) -> None:
        self._accent, self._pronunciations = accent, pronunciations
        self._child: subprocess.Popen[bytes] | None = None
        try:
            self.speak(accent.probe, 200)
        except VoiceFailed as error:
            remedy = "Install espeak-ng" if sys.platform == "linux" else "Check the system's speech settings"
            raise BadInput(f"{error} {remedy}, or choose the piper voice.") from None

    def speak(self, text: str, wpm: int) -> tuple[Audio, int]:
        if not (spoken := self._pronunciations.respelt(text, self._accent)):
            return np.zeros(0, np.float32), _RATE
        try:
            with tempfile.TemporaryDirectory(prefix="voicehost-", ignore_cleanup_errors=True) as folder:
                file = Path(folder) / "sentence.wav"
                self._write(spoken, _engine_rate(spoken, wpm), file)
                # soundfile goes by the content: macOS writes AIFF whatever the name.
                audio, rate = soundfile.read(file, dtype="float32", always_2d=True)
        except (OSError, soundfile.SoundFileError, VoiceFailed) as error:
            self.close()  # the next sentence gets a new process
            raise VoiceFailed(f"The system voice failed ({' '.join(str(error).split())}).") from None
        return polish(audio[:, 0], rate), rate

    def close(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            with suppress(OSError), child:  # closes its pipes and waits
                pass

    def _write(self, text: str, rate: int, file: Path) -> None:
        if self._child and self._child.poll() is not None:
            self.close()
        # Spawned, because a forked engine hangs.
        child = self._child = self._child or children.start("voicehost.speech.voices.system_process")
        assert child.stdin and child.stdout
        watchdog = threading.Timer(PATIENCE, child.kill)
        watchdog.daemon = True
        watchdog.start()
        wanted = self._accent.code, self._accent.espeak, self._accent.plain_voices
        try:
            child.stdin.write(json.dumps([wanted, text, rate, str(file)]).encode() + b"\n")
            child.stdin.flush()
            answer = child.stdout.readline()
        except ValueError:  # closed by another thread, on the way out
            answer = b""
        finally:
            watchdog.cancel()
        if trouble := json.loads(answer) if answer.endswith(b"\n") else "it stopped answering":
            raise VoiceFailed(trouble)

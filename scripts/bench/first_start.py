"""From a fresh clone to the first word, typed and spoken; the spoken game is then played to its winner.

Nothing of this machine's is used but its Python (VOICEHOST_PYTHON, or this one), PortAudio and espeak-ng.
"""

import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import psutil

from scripts.rig import table
from scripts.rig.live import ROOT, LiveHost, sound_server
from scripts.rig.players import synthetic
from voicehost.audio.clips import Audio, read_clip
from voicehost.cli.wiring import locale
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.speech.voices.engines import open_voice

GAME = ["play", "dumb-ass", "--players", "Ann,Bob,Cy", "--board", "short", "--seed", "7"]
SYNTHETIC = {"first": "Ann is the oldest.", "category": "Smart ass."}  # no recording has these words


class Newcomer:
    def __init__(self, folder: Path) -> None:
        self.folder, clone, tools = folder, folder / "Mis juegos de José", folder / "bin"
        subprocess.run(["git", "clone", "--quiet", "--no-local", ROOT, clone], check=True)
        self.play = [str(clone / "scripts/play")]
        tools.mkdir()
        for name in ("dirname", "espeak-ng", "paplay"):  # and so no compiler
            (tools / name).symlink_to(shutil.which(name) or name)
        own = {name: value for name, value in os.environ.items() if not name.startswith(("VOICEHOST", "XDG"))}
        python = os.environ.get("VOICEHOST_PYTHON", sys.executable)
        self.environment = own | {"HOME": str(folder), "PATH": str(tools), "VOICEHOST_PYTHON": python}
        self._began, self._received = time.monotonic(), _received()

    def report(self, what: str) -> None:
        seconds, fetched = time.monotonic() - self._began, _received() - self._received
        used = int(subprocess.check_output(["du", "-s", "-B1", self.folder]).split()[0])
        print(f"| {what} | {seconds:.0f} s | {fetched / 1e6:.0f} MB | {used / 1e6:.0f} MB |", flush=True)


@contextmanager
def newcomer() -> Iterator[Newcomer]:
    with tempfile.TemporaryDirectory() as folder:
        yield Newcomer(Path(folder))


def _received() -> int:
    return sum(each.bytes_recv for name, each in psutil.net_io_counters(True).items() if name != "lo")


def real(kind: str, *labels: str) -> Iterator[Audio]:
    clips = (
        read_clip(table.SPEECH / row["file"]) for row in table.recordings(kind) if row["label"] in labels
    )
    return itertools.cycle([np.float32(0.1 / table.loudest(clip)) * clip for clip in clips])


def main() -> None:
    print("| to the first word | time | downloaded | on disk, in all |\n|---|--:|--:|--:|")
    with newcomer() as new:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([*new.play, *GAME, "--text"], env=new.environment, **pipes) as typed:  # type: ignore[call-overload]
            assert typed.stdout.readline()
            new.report("typed")
    with closing(open_voice("system", locale().accent, all_pronunciations())) as voice:
        replies = {about: itertools.repeat(synthetic(voice, line)) for about, line in SYNTHETIC.items()}
    replies_by_people = {
        "ready": real("commands", "go"),
        "answer": real("letters", *"ABCD"),
        "confirm": real("commands", "yes"),
    }
    with sound_server(40) as server, newcomer() as new:
        environment = new.environment | {name: server[name] for name in ("PULSE_SERVER", "ALSA_CONFIG_PATH")}
        with closing(LiveHost(environment, new.folder / "home", [*GAME, "--speed", 300], new.play)) as host:
            assert host.wait_for("say", seconds=1800), host.screen
            new.report("spoken")
            ask, clips = host.next_ask(), 0
            while ask["event"] != "end":
                if sounds := (replies | replies_by_people).get(ask["about"]):  # a race just runs out
                    host.speak(next(sounds))
                    clips += ask["about"] in replies_by_people
                if host.wait_for("say", seconds=6 if sounds else 20):
                    ask = host.next_ask()
            print(f"\n{ask['winners'][0]} won the spoken game, after {clips} recordings of real people.")


if __name__ == "__main__":
    main()

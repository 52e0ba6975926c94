"""The same seed, deck and words give the same events as the first release did, and its saves play on alike.

Each .txt file is that release's whole `--json` output, with the typed lines after `>`. A .json file of the same
name is the save, of format 1, that it resumed. The judge had no model. The host's wording is free to change, so
`say` events are left out of the comparison. Some built-in names have been replaced since, so that release's name
decks are in decks/.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from voicehost import paths

SAY = '{"event": "say"'


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.txt")), ids=lambda path: path.stem)
def test_the_events_are_those_of_the_release(path, tmp_path):
    command, *lines = path.read_text().splitlines()
    if (save := path.with_suffix(".json")).exists():
        (paths.home() / "saves").mkdir()
        shutil.copy(save, paths.home() / "saves")
    names = [f"--deck={path.parent / 'decks' / deck}.csv" for deck in ("women", "men")]
    done = subprocess.run(
        [sys.executable, "-m", *command.split()[1:], *names * ("marry-date-dump" in command)],
        input="".join(f"{line[2:]}\n" for line in lines if line[0] == ">"),
        env=os.environ | {"VOICEHOST_MODELS": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    printed = [line for line in done.stdout.splitlines() if not line.startswith(SAY)]
    assert printed == [line for line in lines if not line.startswith((">", SAY))], done.stderr

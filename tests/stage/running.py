"""The real program, in text or JSON mode."""

import json
import subprocess
import sys
from pathlib import Path

VOICEHOST = [sys.executable, "-m", "voicehost"]
BOX = Path(__file__).parents[1] / "transcripts/box"
GAME = ["play", "dumb-ass", "--players", "Ann,Bob,Cy"]


def run(*arguments, typing=""):
    typed = typing if isinstance(typing, bytes) else typing.encode()
    done = subprocess.run([*VOICEHOST, *map(str, arguments)], input=typed, capture_output=True, timeout=120)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


def events(*arguments, typing="", kinds=None):
    done = run(*arguments, "--json", typing=typing)
    assert done.returncode == 0, done.stderr
    return [
        event for event in map(json.loads, done.stdout.splitlines()) if not kinds or event["event"] in kinds
    ]

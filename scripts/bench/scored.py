"""`score_hearing.py` on the real speakers who were neither tuned nor trained on, with only their talk behind."""

import csv
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.bench.hearing import half
from scripts.rig.table import SPEECH

CONDITIONS = {
    "letters": ("clean", "table", "party", "over-laptop", "over-device"),
    "numbers": ("table", "party"),
    "commands": ("table", "over-laptop"),
    "sentences": ("table", "party"),
    "chatter": ("table", "party"),
}


def main() -> None:
    rows = [row for kind in CONDITIONS for row in half(kind, tuning=False)]
    with tempfile.TemporaryDirectory() as folder:
        for each in SPEECH.iterdir():
            if each.name != "index.tsv":
                Path(folder, each.name).symlink_to(each)
        with Path(folder, "index.tsv").open("w") as file:
            index = csv.DictWriter(file, list(rows[0]), delimiter="\t")
            index.writeheader()
            index.writerows(rows)
        scorer = (sys.executable, SPEECH.parent / "tools/score_hearing.py", "--speech", folder)
        command = ("--command", f'"{sys.executable}" -m voicehost')
        for name, conditions in CONDITIONS.items():
            subprocess.run([*scorer, *command, "--sets", name, "--conditions", *conditions], check=True)


if __name__ == "__main__":
    main()

"""How long decks take to load and how much memory, and how quickly files past a limit are refused."""

import csv
import json
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import openpyxl

from voicehost.cli import wiring
from voicehost.decks import limits
from voicehost.table.question_row import COLUMNS, to_cells

SIZES = (4_000, 40_000)
RUNS = 3  # the quickest counts, since other work on the machine only ever adds time
SHEET = "xl/worksheets/sheet1.xml"

# Each load has a process of its own, so that the libraries it imports count and its peak memory is its own.
CHILD = """
import json, sys, time
from pathlib import Path
import psutil
from voicehost.cli.wiring import stock
from voicehost.errors import BadInput
def peak():
    status = Path("/proc/self/status")  # getrusage would start from the parent's peak
    if status.exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024
    return psutil.Process().memory_info().rss
path, before, start, worked = Path(sys.argv[1]), peak(), time.perf_counter(), time.process_time()
{load}
print(json.dumps([time.perf_counter() - start, time.process_time() - worked, peak() - before, count]))
"""
OURS = """
try:
    count = len(cards := stock().read([path]))
except BadInput:
    count = 0
"""
BASELINES = {
    ".csv": "import csv; count = len(rows := list(csv.DictReader(path.open(encoding='utf-8'))))",
    ".xlsx": "import openpyxl; "
    "count = len(rows := list(openpyxl.load_workbook(path, read_only=True).active.values)) - 1",
}


def rows(count: int) -> Iterator[list[str]]:
    """The built-in cards over and over, in the usual columns, numbered so that no text repeats."""
    yield list(COLUMNS.usual)
    for n, card in enumerate(islice(cycle(wiring.stock().cards("dumb-ass")), count)):
        cells = zip(COLUMNS.usual, to_cells(card), strict=False)
        yield [f"{cell} {n}" if cell and name not in ("category", "answer") else cell for name, cell in cells]


def write(path: Path, count: int) -> Path:
    if path.suffix == ".csv":
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows(count))
        return path
    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in rows(count):
        sheet.append([cell or None for cell in row])
    workbook.save(path)
    return path


def measure(load: str, path: Path, cards: int, runs: int = RUNS) -> str:
    command = [sys.executable, "-c", CHILD.format(load=load), str(path)]
    seconds, computing, memory, count = min(json.loads(subprocess.check_output(command)) for _ in range(runs))
    if count != cards:
        raise SystemExit(f"{path.name} gave {count} cards, not {cards}")
    return f"{seconds:.2f} s ({computing:.2f} s) | {memory / limits.MEGABYTE:.0f} MB"


def past_limits(folder: Path) -> Iterator[tuple[str, Path]]:
    with (folder / "huge.csv").open("wb") as file:
        file.truncate(2_000 * limits.MEGABYTE)
    yield "a CSV of 2 GB", folder / "huge.csv"
    with (
        zipfile.ZipFile(folder / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open(SHEET, "w", force_zip64=True) as part,
    ):
        for _ in range(2_000):
            part.write(b" " * limits.MEGABYTE)
    yield "a workbook that unpacks to 2 GB", folder / "bomb.xlsx"
    workbook = openpyxl.load_workbook(write(folder / "far.xlsx", 10))
    workbook.worksheets[0]["XFD1048576"] = "stray"
    workbook.save(folder / "far.xlsx")
    yield "a workbook with text in its very last cell", folder / "far.xlsx"
    yield f"a CSV of {limits.CARDS + 1:,} cards", write(folder / "many.csv", limits.CARDS + 1)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print(
            "| deck | cards | load (processor time) | memory | baseline: rows only, unchecked | its memory |"
        )
        print("|---|---|---|---|---|---|")
        for suffix, baseline in BASELINES.items():
            for count in SIZES:
                path = write(folder / f"{count}{suffix}", count)
                ours, usual = measure(OURS, path, count), measure(baseline, path, count, runs=1)
                print(f"| {suffix[1:]} | {count:,} | {ours} | {usual} |")
        print("\n| past a limit | refused in (processor time) | memory |\n|---|---|---|")
        for what, path in past_limits(folder):
            print(f"| {what} | {measure(OURS, path, 0)} |")


if __name__ == "__main__":
    main()

"""Try the committed work as on another machine: `python3 scripts/emulate.py windows|arm FOLDER`.

A fresh clone, in a folder with accents, sets itself up, plays a typed game to its winner in lock step, and hears
four synthetic clips. docs/setup.md lists what this needs. FOLDER keeps the emulated Python from one run to the next.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
GAME = ["play", "dumb-ass", "--json", "--players", "Ann,Bob,Zoe", "--board", "short", "--seed", "1"]
# The reason has none of a card's words, so that the judge must load its model in mid-game.
REPLIES = {
    "first": "Ann",
    "ready": "ready",
    "category": "who",
    "reason": "because it is older",
    "confirm": "yes",
}
SAID = "The second one."  # by espeak
CLIPS = {"reply.wav": "B"} | {
    f"tests/recorded/clips/a{n}.flac": meant for n, meant in (("09", "A"), ("10", "B"), ("11", "B"))
}
# Rust's libraries ask Windows for random bytes by a function that Wine 8 lacks.
PRNG = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE to, SIZE_T size) { return SystemFunction036(to, size); }
"""
# A Raspberry Pi 4's. onnxruntime would crash on reading the real processor's.
CPU = """processor\t: {}
Features\t: fp asimd evtstrm crc32 cpuid
CPU implementer\t: 0x41
CPU architecture: 8
CPU variant\t: 0x0
CPU part\t: 0xd08
CPU revision\t: 3

"""


def conda(folder: Path, platform: str, *packages: str) -> None:
    if not folder.exists():
        create = ["micromamba", "create", "-qy", "-c", "conda-forge", "--platform", platform]
        subprocess.run([*create, "-p", str(folder), *packages], check=True)


def windows(work: Path, version: str) -> list[str]:
    python, prefix = work / f"windows-{version}", work / "wine"
    conda(python, "win-64", f"python={version}")
    os.environ.update(WINEPREFIX=str(prefix), WINEDEBUG="-all", LC_ALL="C.UTF-8")
    library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        subprocess.run(["wine", "winecfg", "-v", "win10"], check=True)
        build = ["x86_64-w64-mingw32-gcc", "-shared", "-o", str(library), "-xc", "-", "-ladvapi32"]
        subprocess.run(build, input=PRNG, text=True, check=True)
    os.environ["WINEDLLOVERRIDES"] = (
        "wbemprox=;winedbg.exe=;ucrtbase=n,b"  # Python 3.13 crashes in Wine's WMI
    )
    os.environ["VOICEHOST_PYTHON"] = f"Z:{python}/python.exe".replace("/", "\\")
    os.environ["KMP_AFFINITY"] = "disabled"  # Wine 8 lacks a function with which OpenMP counts cores
    relay = subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=sys.stderr)
    assert relay.stdin
    os.dup2(relay.stdin.fileno(), 2)  # under Wine, Python can't start with a plain file for its errors
    return ["wine", "cmd", "/c", r"scripts\play.cmd"]


def arm(work: Path, version: str) -> list[str]:
    python = work / f"arm-{version}"
    conda(python, "linux-aarch64", f"python={version}", "sysroot_linux-aarch64=2.28")
    system = python / "aarch64-conda-linux-gnu/sysroot"
    (work / "cpuinfo").write_text("".join(map(CPU.format, range(os.cpu_count() or 1))))
    os.environ.update(QEMU_LD_PREFIX=str(system), QEMU_SET_ENV=f"LD_LIBRARY_PATH={python}/lib")
    os.environ["VOICEHOST_PYTHON"] = str(python / "bin/python")
    qemu = "qemu-aarch64-static -cpu cortex-a72"
    return ["proot", "-q", qemu, "-b", f"{work}/cpuinfo:/proc/cpuinfo", "/bin/sh", "scripts/play"]


def game(play: list[str]) -> Iterator[dict[str, Any]]:
    answers = cycle("ABCD")
    with subprocess.Popen([*play, *GAME], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as host:
        assert host.stdout
        for event in map(json.loads, host.stdout):
            yield event
            if event["event"] == "ask":
                reply = REPLIES.get(event["about"]) or next(answers)
                print(f"{event['who'][0]}: {reply}", file=host.stdin, flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("machine", choices=("windows", "arm"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--python", default="3.12", metavar="VERSION")
    args = parser.parse_args()
    work = args.folder.resolve()
    clone = work / f"José Díaz on {args.machine}"
    shutil.rmtree(clone, ignore_errors=True)
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    os.chdir(clone)
    drive = "Z:" if args.machine == "windows" else ""
    os.environ.update(VOICEHOST_HOME=f"{drive}{clone}/home", VOICEHOST_MODELS=f"{drive}{clone}/home/models")
    play = (windows if args.machine == "windows" else arm)(work, args.python)

    began = time.monotonic()
    events = list(game(play))
    winners = events[-1].get("winners") if events else None
    reasons = sum(event.get("about") == "reason" for event in events)
    print(f"Typed game: won by {winners}, after {reasons} reasons and {time.monotonic() - began:.0f} s.")

    subprocess.run(["espeak-ng", "-v", "en-us", "-w", "reply.wav", SAID], check=True)
    hear = [*play, "hear", "--options", "Monet,Rembrandt,Renoir,Degas", *CLIPS]
    lines = subprocess.run(hear, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True).stdout
    right = sum(CLIPS[each["file"]] == each["heard"] for each in map(json.loads, lines.splitlines()))
    print(f"{lines}Heard rightly: {right} of {len(CLIPS)}.")
    return 0 if winners and reasons and right >= len(CLIPS) - 1 else 1


if __name__ == "__main__":
    sys.exit(main())

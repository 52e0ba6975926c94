"""The lock, as uv itself would install it on each machine. It needs no network."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import canonicalize_name, parse_wheel_filename

from scripts.setup import parts, pythons, uv
from scripts.setup.records import LOCK, ROOT

UV = shutil.which("uv", path=Path(sys.executable).parent)
PACKAGES = {(each["name"], each["version"]): each for each in tomllib.loads(LOCK.read_text())["package"]}
PYTHONS = [(3, 11), (3, 12), (3, 13), (3, 14)]


def linux(machine):
    return [f"manylinux2014_{machine}", *(f"manylinux_2_{glibc}_{machine}" for glibc in range(5, 29))]


# The system, the processor, the version of macOS, and the tags of the wheels that run there.
MACHINES = [
    ("win32", "amd64", 0, ["win_amd64"]),
    *(("linux", machine, 0, linux(machine)) for machine in ("x86_64", "aarch64")),
    *(
        ("darwin", machine, macos, list(mac_platforms((macos, 0), machine)))
        for machine in ("arm64", "x86_64")
        for macos in (13, 14, 15)
    ),
]


def run_uv(*arguments):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("UV_")}
    command = [UV, *arguments, "--offline", "--no-cache", "--python", sys.executable]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def pins():
    def of(part):
        flags = [flag for flag in part.flags if flag != "--no-install-project"]
        lines = run_uv("export", "--frozen", "--no-emit-project", "--no-hashes", *flags).stdout.splitlines()
        return [Requirement(line) for line in lines if line[:1].isalnum()]

    return {part: of(part) for part in (parts.TYPED, parts.JUDGE, parts.SPEECH, parts.PIPER, parts.VOSK)}


def without_wheels(pins, system, machine, platforms, python):
    here = {
        "sys_platform": system,
        "platform_system": {"win32": "Windows"}.get(system, system.title()),
        "platform_machine": machine.upper() if system == "win32" else machine,
        "python_version": f"3.{python[1]}",
        "python_full_version": f"3.{python[1]}.0",
    }
    name = f"cp3{python[1]}"
    runs = {*cpython_tags(python, [name], platforms), *compatible_tags(python, name, platforms)}
    wanted = [pin for pin in pins if pin.marker is None or pin.marker.evaluate(here)]
    assert wanted
    return {
        pin.name
        for pin in wanted
        if all(
            runs.isdisjoint(parse_wheel_filename(wheel["url"].rpartition("/")[2])[3])
            for wheel in PACKAGES[pin.name, next(iter(pin.specifier)).version].get("wheels", [])
        )
    }


@pytest.mark.parametrize("python", PYTHONS, ids=lambda python: f"3.{python[1]}")
@pytest.mark.parametrize("place", MACHINES, ids=lambda place: "-".join(map(str, place[:3])))
def test_there_are_wheels_wherever_set_up_says_so_and_for_typing_everywhere(pins, place, python):
    system, machine, macos, platforms = place
    lacking = {part: without_wheels(each, system, machine, platforms, python) for part, each in pins.items()}
    assert lacking.pop(parts.TYPED) == set()
    assert "srt" in lacking[parts.VOSK]
    lacking[parts.VOSK].remove("srt")  # plain Python, which builds with no compiler
    expected = set() if python <= pythons.newest(system, machine, macos) else {"onnxruntime"}
    assert list(lacking.values()) == [expected] * 4


@pytest.mark.parametrize("place", MACHINES, ids=lambda place: "-".join(map(str, place[:3])))
def test_each_machine_finds_its_own_uv(place):
    system, machine, _, platforms = place
    url, _ = uv.wheel(system, machine)
    tags = {tag.platform for tag in parse_wheel_filename(url.rpartition("/")[2])[3]}
    assert tags & {*platforms, f"musllinux_1_1_{machine}"}


def test_the_lock_is_up_to_date():
    done = run_uv("lock", "--check")
    assert done.returncode == 0, f"run scripts/lock\n{done.stderr}"


def test_no_entry_depends_on_the_kernel_s_release():
    """Several versions of pip crash on such a marker."""
    assert "platform_release" not in LOCK.read_text()


def test_a_typed_game_s_packages_are_the_project_s_own_and_hold_no_recogniser_or_voice(pins):
    names = {part: {canonicalize_name(pin.name) for pin in each} for part, each in pins.items()}
    typed = names[parts.TYPED] | names[parts.JUDGE]
    assert typed < names[parts.SPEECH]
    assert typed.isdisjoint({"ctranslate2", "onnx", "vosk", "piper-tts", "pyttsx3", "sounddevice"})

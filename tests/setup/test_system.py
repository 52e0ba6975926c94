"""System packages, with stand-ins for the installers as all there is on PATH."""

import os
import sys
import time

import pytest

from scripts.setup import needs, records, system

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows needs no system packages")

APT = "apt-get install -y --no-install-recommends libportaudio2"


@pytest.fixture
def machine(tmp_path, monkeypatch):
    def equip(user, **statuses):
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setattr(os, "geteuid", lambda: user)
        for name, status in statuses.items():
            program = tmp_path / name.replace("_", "-")
            program.write_text(f'#!/bin/sh\necho {program.name} "$@"\nexit {status}\n')
            program.chmod(0o755)

    return equip


@pytest.mark.parametrize(
    ("user", "programs", "ran"),
    [
        (0, {"apt_get": 0}, APT),
        (1000, {"apt_get": 0, "sudo": 0}, f"sudo -n {APT}"),
        (0, {"dnf": 0}, "dnf install -y portaudio"),
        (1000, {"brew": 0, "sudo": 0}, "brew install portaudio"),
    ],
)
def test_it_installs_where_it_can(machine, capfd, user, programs, ran):
    machine(user, **programs)
    system.install(["libportaudio2"])
    out, err = capfd.readouterr()
    assert (out, err.splitlines()[-1]) == ("", ran)


@pytest.mark.parametrize(
    ("user", "programs", "remedy"),
    [
        (1000, {"apt_get": 0, "sudo": 1}, f"run: sudo {APT}"),
        (1000, {"apt_get": 0}, f"run: sudo {APT}"),
        (0, {"apt_get": 100}, f"run: {APT}"),
        (0, {}, "package manager."),
    ],
)
def test_elsewhere_it_names_the_line_to_run(machine, user, programs, remedy):
    machine(user, **programs)
    with pytest.raises(records.Failed) as caught:
        system.install(["libportaudio2"])
    assert str(caught.value).endswith(remedy)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system libraries")
def test_a_missing_library_is_told_from_a_present_one(monkeypatch):
    monkeypatch.setattr(needs, "LIBRARIES", {"libc6": "c", "absent": "voicehost-absent"})
    assert needs.system(testing=False) == ["absent"]


def test_a_failure_rests_in_proportion_to_what_it_cost(tmp_path, monkeypatch):
    now, tries = [1000.0], []
    monkeypatch.setattr(records, "RECORDS", tmp_path)
    monkeypatch.setattr(time, "time", lambda: now[0])
    monkeypatch.setattr(time, "monotonic", lambda: now[0])

    def hang():
        tries.append(now[0])
        now[0] += 10
        raise records.Failed("It hung.")

    for now[0], insist in [(1000, False), (2000, False), (2010, False), (2030, True)]:
        records.attempt("piper", ["toy"], hang, insist=insist)
    assert tries == [1000, 2010, 2030]

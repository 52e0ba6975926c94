"""The real program and the real wakepy, on a private D-Bus where the test plays the desktop."""

import contextlib
import shutil
import subprocess
import sys
import threading

import pytest

from scripts.rig.live import live_host
from tests.setup.hub import until
from tests.stage.running import GAME, VOICEHOST
from voicehost.stage.awake import Awake

SCREEN, SLEEP = "org.freedesktop.ScreenSaver", "org.freedesktop.PowerManagement"
BUS = """<busconfig><listen>unix:dir={}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""
LOOPBACK = ["--pads-host", "127.0.0.1", "--pads-port", "0"]

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("dbus-daemon"), reason="needs D-Bus"
)


@pytest.fixture
def held(tmp_path_factory, monkeypatch):
    """The desktop's services that have been asked to hold off, and not yet released."""
    from jeepney import HeaderFields, MessageType, message_bus, new_method_return
    from jeepney.io.blocking import open_dbus_connection

    folder, services = tmp_path_factory.mktemp("bus"), set()
    (folder / "bus.conf").write_text(BUS.format(folder))

    def answer(desktop):
        with desktop, contextlib.suppress(OSError):  # until the bus ends
            while call := desktop.receive():
                if call.header.message_type is MessageType.method_call:
                    fields = call.header.fields
                    holding = fields[HeaderFields.member] == "Inhibit"
                    (services.add if holding else services.discard)(fields[HeaderFields.destination])
                    desktop.send(new_method_return(call, "u", (1,)) if holding else new_method_return(call))

    command = ["dbus-daemon", "--print-address", f"--config-file={folder / 'bus.conf'}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        try:
            monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
            desktop = open_dbus_connection()
            for service in (SCREEN, SLEEP):
                desktop.send_and_get_reply(message_bus.RequestName(service))
            threading.Thread(target=answer, args=(desktop,), daemon=True).start()
            yield services
        finally:
            bus.terminate()


@pytest.mark.parametrize(("flags", "typing"), [(["--pads"], b""), ([], b"use phones\n")])
@pytest.mark.slow
def test_a_typed_game_keeps_the_screen_awake_while_it_serves_the_display(held, flags, typing):
    command = [*VOICEHOST, *GAME, "--text", *LOOPBACK, *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as host:
        assert host.stdout.readline()
        assert flags or not held
        host.stdin.write(typing)
        host.stdin.flush()
        until(lambda: held == {SCREEN, SLEEP})
        host.communicate()
    until(lambda: not held)


@pytest.mark.rig
@pytest.mark.shared
def test_a_spoken_game_holds_off_sleep_and_lets_the_screen_go_dark(held, tmp_path):
    with live_host(tmp_path, *GAME, "--speed", 450) as host:
        host.next_ask()
        until(lambda: held)
        assert held == {SLEEP}


def test_on_windows_a_spoken_game_holds_the_screen_too(held, monkeypatch):
    monkeypatch.setattr("voicehost.stage.awake.sys", type("Windows", (), {"platform": "win32"}))
    awake = Awake()
    awake.hold_machine()
    until(lambda: held == {SCREEN, SLEEP})
    awake.release()
    until(lambda: not held)

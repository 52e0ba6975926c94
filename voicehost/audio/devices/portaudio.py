"""A process that holds one sound device: `python -m voicehost.audio.devices.portaudio list|open KIND [NAME]`.

PortAudio can hang or abort when a sound server dies, sees devices only as they were when it started, and
lets ALSA write on the terminal. In a process of its own none of that reaches the host, and the host's
long computations can't make the sound stutter.
"""

import os
import queue
import re
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any

from voicehost import children
from voicehost.audio.devices import wire
from voicehost.audio.devices.playlist import Playlist, Sparing
from voicehost.audio.devices.troubles import Unusable, permission, troubles
from voicehost.table.lines import Line

BLOCK = {"speaker": 0.02, "microphone": 0.032}  # seconds of sound in each callback
LATENCY = 0.06  # seconds of buffer; with less, the speaker stutters on a busy machine
_MOST_REAL_CHANNELS = 8  # a sound server claims 32 or more, and fills them with copies
_BACKLOG = 256  # messages kept for a host that has stopped reading
_CARD_NUMBER = re.compile(r" \(hw:\d+,\d+\)$")  # ALSA's, which changes with the order of plugging in

Device = dict[str, Any]
Report = Callable[[wire.Message], None]


def _sounddevice() -> Any:
    try:
        import sounddevice
    except OSError:
        raise Unusable(troubles.no_portaudio()) from None
    except Exception as error:  # importing starts PortAudio, so its own error class can't be named here
        raise Unusable(troubles.no_sound_system(str(error))) from None
    return sounddevice


def _channels(device: Device, kind: str) -> int:
    return int(device["max_input_channels" if kind == "microphone" else "max_output_channels"])


def _devices(kind: str) -> list[Device]:
    """The default first. Windows lists each device once for each of its interfaces, so keep to one."""
    sounddevice = _sounddevice()
    default = sounddevice.default.device["input" if kind == "microphone" else "output"]
    found = [device for device in sounddevice.query_devices() if _channels(device, kind)]
    found.sort(key=lambda device: device["index"] != default)
    return [device for device in found if device["hostapi"] == found[0]["hostapi"]]


def choose(names: list[str], wanted: str, kind: str) -> int:
    """The place of the wanted name, or of one that contains it; the default's if none is wanted."""
    if not names:
        raise Unusable(troubles.no_device(troubles.term(kind)))
    if not wanted:
        return 0
    part = _CARD_NUMBER.sub("", wanted).casefold()
    bare = [_CARD_NUMBER.sub("", name).casefold() for name in names]
    fitting = [place for place, name in enumerate(bare) if part in name]
    if not fitting:
        raise Unusable(troubles.no_such_device(troubles.term(kind), wanted, tuple(names)))
    return min(fitting, key=lambda place: (names[place] != wanted, bare[place] != part))


def _stream(kind: str, name: str, callback: Callable[..., None]) -> Any:
    """At the device's own rate and channels, since many refuse anything else."""
    sounddevice = _sounddevice()
    devices = _devices(kind)
    device = devices[choose([each["name"] for each in devices], name, kind)]
    channels = _channels(device, kind)
    rate = round(device["default_samplerate"])
    opener = sounddevice.RawInputStream if kind == "microphone" else sounddevice.RawOutputStream
    for count in [channels] if channels <= _MOST_REAL_CHANNELS else [2, channels]:
        try:
            return opener(
                device=device["index"],
                samplerate=rate,
                channels=count,
                dtype="float32",
                blocksize=round(BLOCK[kind] * rate),
                latency=LATENCY,
                callback=callback,
            )
        except sounddevice.PortAudioError as error:
            cause = error.args[0]
    raise Unusable(troubles.would_not_open(troubles.term(kind), device["name"], str(cause), _remedy(kind)))


def _remedy(kind: str) -> Line:
    """A microphone that the privacy settings forbid fails with no cause that tells it from a busy one."""
    if kind == "microphone" and (allow := permission()):
        return troubles.allow_it(allow)
    return troubles.free_it()


def _delay(told: float, stream: Any) -> float:
    """Some drivers give no times, or wild ones; the stream's nominal latency then stands in."""
    return told if 0 < told < 1 else float(stream.latency)


def _capture(name: str, report: Report) -> Any:
    def callback(samples: Any, frames: int, clock: Any, _status: Any) -> None:
        began = time.monotonic() - _delay(clock.currentTime - clock.inputBufferAdcTime, stream)
        report(wire.Captured(bytes(samples), began + frames / stream.samplerate))

    stream = _stream("microphone", name, callback)
    return stream


def _render(name: str, report: Report) -> tuple[Any, Playlist]:
    def callback(samples: Any, frames: int, clock: Any, _status: Any) -> None:
        heard_at = time.monotonic() + _delay(clock.outputBufferDacTime - clock.currentTime, stream)
        block, played = playlist.take(frames, heard_at)
        samples[:] = block
        news: list[wire.Message] = [*sparing.reports(block, heard_at), *played]
        for each in news:
            report(each)

    stream, sparing = _stream("speaker", name, callback), Sparing()
    playlist = Playlist(round(stream.samplerate), stream.channels)
    return stream, playlist


def _obey(pipe: int, playlists: list[Playlist]) -> None:
    """The pipe closes when the host ends, however it ends, and this process goes with it."""
    for order in wire.receive(os.fdopen(pipe, "rb")):
        if isinstance(order, wire.Sound | wire.Hush | wire.Duck):
            playlists[0].add(order)
    os._exit(0)


def _hold(kind: str, name: str, playlists: list[Playlist], host: IO[bytes]) -> None:
    reports: queue.Queue[wire.Message] = queue.Queue(_BACKLOG)

    def report(message: wire.Message) -> None:
        with suppress(queue.Full):
            reports.put_nowait(message)

    if kind == "microphone":
        stream = _capture(name, report)
    else:
        stream, playlist = _render(name, report)
        playlists.append(playlist)
    try:
        stream.start()
    except _sounddevice().PortAudioError as error:
        raise Unusable(
            troubles.would_not_start(troubles.term(kind), str(error.args[0]), _remedy(kind))
        ) from None
    first = reports.get()  # a device is not open until it has called back
    wire.send(host, wire.Opened(round(stream.samplerate), stream.channels))
    wire.send(host, first)
    while True:
        wire.send(host, reports.get())


def main(job: str, kind: str, name: str = "") -> None:
    host = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a driver prints stays out of the messages
    playlists: list[Playlist] = []
    threading.Thread(target=_obey, args=(children.take_input(), playlists), daemon=True).start()
    try:
        if job == "list":
            wire.send(host, wire.Listed([device["name"] for device in _devices(kind)]))
        else:
            _hold(kind, name, playlists, host)
    except Unusable as error:
        wire.send(host, wire.Failed(error.trouble))
    finally:
        os._exit(0)  # PortAudio's own shutdown is one of the calls that hang


if __name__ == "__main__":
    main(*sys.argv[1:])

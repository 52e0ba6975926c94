"""The sounds that wait for the speaker, dealt out a block at a time. It runs in the speaker's process."""

from array import array
from collections import deque

from voicehost.audio.devices.wire import Duck, Hush, Played, Sound, Sounded

LEAD_IN = 0.15  # seconds of silence on opening, for a speaker that is waking up
FADE = 0.01  # seconds; long enough not to click
_SAMPLE_BYTES = 4


class Playlist:
    """One thread adds and another takes, with no lock for the PortAudio callback to wait on."""

    def __init__(self, rate: int, channels: int) -> None:
        self._rate = rate
        self._channels = channels
        self._frame_bytes = channels * _SAMPLE_BYTES
        self._arrived: deque[Sound | Hush | Duck] = deque()
        self._waiting: deque[tuple[int, memoryview]] = deque()
        self._lead_in = round(LEAD_IN * rate) * self._frame_bytes
        self._gain = self._wanted_gain = 1.0

    def add(self, order: Sound | Hush | Duck) -> None:
        self._arrived.append(order)

    def take(self, frames: int, heard_at: float) -> tuple[bytes, list[Played]]:
        """The next block, which will start to sound at `heard_at`, and the sounds that end within it."""
        while self._arrived:
            match self._arrived.popleft():
                case Sound() as sound:
                    self._waiting.append((sound.number, memoryview(sound.samples)))
                case Hush():
                    self._fade_out()
                case Duck(gain):
                    self._wanted_gain = gain
        size = frames * self._frame_bytes
        block = bytearray(min(size, self._lead_in))
        self._lead_in -= len(block)
        played = []
        while self._waiting:
            number, samples = self._waiting.popleft()
            room = size - len(block)
            block += samples[:room]
            if len(samples) > room:
                self._waiting.appendleft((number, samples[room:]))
                break
            played.append(Played(number, heard_at + len(block) / self._frame_bytes / self._rate))
        return self._ducked(bytes(block)).ljust(size, b"\0"), played

    def _ducked(self, block: bytes) -> bytes:
        """A change of gain is spread over the block, so as not to click."""
        start, self._gain = self._gain, self._wanted_gain
        if start == self._gain == 1 or not block:
            return block
        samples = array("f", block)
        slope = (self._gain - start) / len(samples)
        return array(
            "f", [sample * (start + slope * place) for place, sample in enumerate(samples)]
        ).tobytes()

    def _fade_out(self) -> None:
        if not self._waiting:
            return
        tail = array("f", bytes(self._waiting[0][1][: round(FADE * self._rate) * self._frame_bytes]))
        faded = array("f", (sample * (1 - place / len(tail)) for place, sample in enumerate(tail)))
        last = self._waiting[-1][0]
        self._waiting.clear()
        self._waiting.append((last, memoryview(faded.tobytes())))


class Sparing:
    """Reports what was played. A long silence goes in batches, since waking the host costs more than the rest."""

    BATCH = 20  # blocks

    def __init__(self) -> None:
        self._silent = 0
        self._held: list[Sounded] = []

    def reports(self, block: bytes, heard_at: float) -> list[Sounded]:
        self._silent = self._silent + 1 if block == bytes(len(block)) else 0
        latest = [Sounded(block, heard_at)]
        if self._silent > self.BATCH:
            self._held, latest = self._held + latest, []
            if len(self._held) < self.BATCH:
                return []
        held, self._held = self._held, []
        return [Sounded(b"".join(each.samples for each in held), held[0].began), *latest] if held else latest

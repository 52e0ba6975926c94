import contextlib
import os
import sys

from scripts.rig.live import LiveHost

IDLE = (sys.executable, "-c", "import sys; sys.stdin.read()")


def test_an_event_half_written_at_a_timeout_is_read_whole_later(tmp_path):
    line = '{"event": "say", "text": "Zoë?"}\n'.encode()
    cut = line.index("ë".encode()) + 1
    with (
        contextlib.closing(LiveHost(os.environ, tmp_path, (), IDLE)) as host,
        (tmp_path / "events.jsonl").open("ab", buffering=0) as events,
    ):
        events.write(line[:cut])
        assert host.wait_for("say", seconds=0.2) is None
        events.write(line[cut:])
        assert host.wait_for("say") == {"event": "say", "text": "Zoë?"}

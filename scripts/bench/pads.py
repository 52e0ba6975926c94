"""The host's reply time on the sound server with ten pads and the display, beside the same with none."""

import contextlib
import json
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

from scripts.bench.latency import BRISK, GAME, PLAYERS, TakingTurns, reply_times
from scripts.rig.live import LiveHost, sound_server

ON_LOOPBACK = ("--pads", "--pads-host", "127.0.0.1", "--pads-port", "0")


def attend(link: ClientConnection, name: str | None, scenes: list[str | None]) -> None:
    """What a page does on the wire: take its seat, answer pings and read all that it is sent."""
    with contextlib.suppress(ConnectionClosed):
        for frame in map(json.loads, link):
            if frame["type"] == "ping":
                link.send(json.dumps({"type": "pong"}))
            elif {"name": name, "taken": False} in frame.get("seats", ()):
                link.send(json.dumps({"type": "sit", "name": name}))
            elif frame["type"] == "scene" and "seats" not in frame:
                scenes.append(name)


@contextlib.contextmanager
def pages(host: LiveHost, scenes: list[str | None]) -> Iterator[None]:
    pads = host.wait_for("pads")
    assert pads, host.screen
    url = f"{pads['address'].replace('http', 'ws', 1)}/link"
    with contextlib.ExitStack() as stack:
        links = []
        for name in (*PLAYERS, None):
            links.append(link := stack.enter_context(connect(url, origin=pads["address"], proxy=None)))
            link.send(
                json.dumps({"type": "join", "page": "pad" if name else "display", "code": pads["code"]})
            )
            threading.Thread(target=attend, args=(link, name, scenes), daemon=True).start()
        yield
        assert all(link.close_code is None for link in links), "a page was cut off"
        assert set(scenes) == {*PLAYERS, None}, "a pad never got its seat"


def play(with_pads: bool, scenes: list[str | None]) -> list[float]:
    arguments = (*GAME, *BRISK, *(ON_LOOPBACK if with_pads else ()))
    with (
        sound_server() as env,
        tempfile.TemporaryDirectory() as home,
        contextlib.closing(TakingTurns(env, Path(home), arguments)) as host,
        pages(host, scenes) if with_pads else contextlib.nullcontext(),
    ):
        return reply_times(host, env)


def main() -> None:
    """The players answer aloud in both, so the replies are alike; each one changes all eleven screens."""
    scenes: list[str | None] = []
    with ThreadPoolExecutor(2) as pool:
        games = {with_pads: pool.submit(play, with_pads, scenes) for with_pads in (True, False)}
        times = {with_pads: game.result() for with_pads, game in games.items()}
    print("| connected | replies | scenes sent | median | 95th percentile | median against none |")
    print("|---|---|---|---|---|---|")
    for with_pads, name in ((True, "ten pads and the display"), (False, "none (baseline)")):
        median, slow = np.percentile(times[with_pads], [50, 95])
        counts = f"{len(times[with_pads])} | {len(scenes) if with_pads else 0}"
        change = median / np.median(times[False]) - 1
        print(f"| {name} | {counts} | {median:.0f} ms | {slow:.0f} ms | {change:+.1%} |")


if __name__ == "__main__":
    main()

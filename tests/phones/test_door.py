"""What the server refuses, and that the table plays on."""

import http.client
import json
import socket
import threading
from contextlib import ExitStack, closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.phones.phones import PATIENCE
from voicehost.dialogue.events import PadsHeld, Tapped
from voicehost.phones import limits


def port(pads):
    return int(pads.address.rpartition(":")[2])


def fetch(pads, path, **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", port(pads), timeout=PATIENCE)) as connection:
        connection.request("GET", path, headers=headers)
        return connection.getresponse()


def dial(pads):
    return socket.create_connection(("127.0.0.1", port(pads)), PATIENCE)


def is_cut_off(connection):
    with suppress(ConnectionResetError):
        return connection.recv(1) == b""
    return True


def wrong(pads):
    return f"{(int(pads.code) + 1) % 10**6:06}"


@pytest.mark.parametrize("path", ["/", "/display", "/pad.js"])
def test_pages_forbid_all_but_their_own_files(pads, path):
    response = fetch(pads, path)
    policy = response.headers["Content-Security-Policy"]
    assert response.status == 200
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/server.py", "/pages/", "/pads.json"])
def test_no_other_file_is_served(pads, path):
    assert fetch(pads, path).status == 404


def test_a_foreign_host_header_is_refused(pads):
    hosts = [f"party.example:{port(pads)}", "127.0.0.1", "", f"localhost:{port(pads)}"]
    assert [fetch(pads, "/", Host=host).status for host in hosts] == [403, 403, 403, 200]


@pytest.mark.parametrize("origin", [None, "null", "http://party.example", "http://127.0.0.1:1"])
def test_another_origin_is_refused(pads, origin):
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(f"ws://127.0.0.1:{port(pads)}/link", origin=origin, proxy=None),
    ):
        pass


@pytest.mark.parametrize("page", ["pad", "display"])
def test_nothing_is_shown_without_the_code(pads, phone, page):
    stranger = phone(pads, code=wrong(pads), token="made up", page=page)
    with pytest.raises(ConnectionClosed):
        stranger.scene()
    assert stranger.frames == [{"type": "refused", "why": "wrong-code"}]


def test_wrong_codes_shut_out_the_right_one_but_not_a_seated_phone(pads, phone):
    ann = phone(pads).sit("Ann")
    for _ in range(limits.WRONG_CODES_AN_ADDRESS):
        assert phone(pads, code=wrong(pads)).next("refused")["why"] == "wrong-code"
    assert phone(pads).next("refused")["why"] == "wait"
    assert phone(pads, token=ann.token).scene()["seat"]["name"] == "Ann"


def test_guesses_are_limited_by_address_and_for_the_table():
    now = [0.0]
    guesses = limits.Guesses(lambda: now[0])
    for _ in range(limits.WRONG_CODES_AN_ADDRESS):
        guesses.count_wrong("a")
    assert (guesses.allowed("a"), guesses.allowed("b")) == (False, True)
    now[0] += limits.SECONDS_A_WRONG_CODE
    assert guesses.allowed("a")
    for address in range(limits.WRONG_CODES_A_TABLE):
        guesses.count_wrong(str(address))
    assert not guesses.allowed("b")
    now[0] += limits.SECONDS_A_TABLES_WRONG_CODE
    assert guesses.allowed("b")


TAP = {"type": "tap", "ticket": "q1", "choice": [0]}
MISSHAPEN = [
    *("", "null", "[" * 1000, '{"type": "sit", "name": "\\ud800"}', b"\x00"),
    json.dumps(TAP) + " " * limits.MESSAGE_BYTES,
    *(
        json.dumps(TAP | {"choice": c})
        for c in ([4], [-1], [True], [1.5], "0", None, [0, 1], [0, 0, 1], [0, 1, 3])
    ),
    *(json.dumps(TAP | change) for change in ({"player": "Bob"}, {"ticket": None}, {"type": "undo"})),
]


def test_a_misshapen_message_ends_the_link_and_never_reaches_the_host(pads, phone, posted, caplog):
    token = phone(pads).sit("Ann").token
    for message in MISSHAPEN:
        ann = phone(pads, token=token)
        ann.scene()
        ann.link.send(message)
        with pytest.raises(ConnectionClosed):
            ann.next("refused")
    phone(pads, token=token).send("tap", ticket="q1", choice=[3])
    assert posted.next(Tapped).choice == (3,)
    assert not caplog.records


@pytest.mark.parametrize(
    "pester", [lambda ann: ann.send("pong"), lambda ann: ann.link.pong()], ids=["text", "frames"]
)
def test_a_flood_ends_the_link(pads, phone, posted, pester):
    ann = phone(pads).sit("Ann")
    with pytest.raises(ConnectionClosed):
        for _ in range(10 * limits.MESSAGE_BURST):
            pester(ann)
        ann.next("ping")
    assert [posted.next(PadsHeld).players for _ in range(2)] == [{"Ann"}, set()]


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_AN_ADDRESS"])
def test_connections_are_bounded(pads, phone, posted, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 3)
    ann = phone(pads).sit("Ann")
    with ExitStack() as stack:
        *_, one_too_many = (stack.enter_context(dial(pads)) for _ in range(3))
        one_too_many.settimeout(limits.JOIN_SECONDS / 2)
        assert is_cut_off(one_too_many)
        ann.send("tap", ticket="q1", choice=[1])
        assert posted.next(Tapped).player == "Ann"


def test_a_connection_that_never_joins_is_dropped(pads, phone, posted, monkeypatch):
    monkeypatch.setattr(limits, "JOIN_SECONDS", 1)
    ann = phone(pads).sit("Ann")
    with dial(pads) as idler:
        idler.sendall(b"GET / HT")
        assert is_cut_off(idler)
    ann.send("tap", ticket="q1", choice=[1])
    assert posted.next(Tapped).player == "Ann"


def test_stopping_closes_the_port_whoever_is_connected(pads, phone, posted):
    phone(pads).sit("Ann")
    with dial(pads) as idler:
        pads.stop()
        assert is_cut_off(idler)
    assert "pads" not in [thread.name for thread in threading.enumerate()]
    assert posted.qsize() == 1  # Ann's arrival, and no news of her being cut off
    pads.caption("host", "Too late, and harmless.")
    with socket.create_server(("127.0.0.1", port(pads))):
        pass

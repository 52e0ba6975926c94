"""Finding, opening and saying the address."""

import errno
import socket
import sys
from types import SimpleNamespace

import ifaddr
import netifaces
import pytest
import segno

from voicehost.cli.wiring import locale
from voicehost.errors import BadInput
from voicehost.phones import address
from voicehost.phones.server import Pads


def adapters(monkeypatch, routed=(), **addresses):
    """The first of those that are routed has the default route."""
    routes = [("router", name, name == routed[0]) for name in routed]
    monkeypatch.setattr(netifaces, "gateways", lambda: {"default": {}, netifaces.AF_INET: routes})
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


@pytest.mark.parametrize("host", [None, "0.0.0.0"])
def test_the_home_network_is_preferred_to_tunnels_and_containers(monkeypatch, host):
    others = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "vboxnet0": "192.168.56.1", "tun0": "10.8.0.2"}
    adapters(monkeypatch, **others, eth0=("fe80::1", 0, 2), wlan0="172.20.10.3")
    assert address.public_name(host, locale()) == "172.20.10.3"


@pytest.mark.parametrize(
    ("routed", "others"),
    [
        (["ours"], {"unheard_of0": "192.168.64.1"}),
        (["ours"], {"unplugged": "192.168.0.2"}),
        (["ours", "second"], {"second": "192.168.0.2"}),
        (["utun3", "ours"], {"utun3": "10.0.0.2", "unheard_of0": "192.168.64.1"}),
        (["WireGuard Tunnel"], {"WireGuard Tunnel": "10.0.0.2"}),
        ([], {"bridge100": "192.168.64.1", "lxdbr0": "10.0.0.1"}),
    ],
)
@pytest.mark.parametrize("ours", ["10.0.0.23", "172.20.10.2", "192.168.86.20"])
def test_the_adapter_that_leads_to_the_router_is_chosen(monkeypatch, routed, others, ours):
    adapters(monkeypatch, routed, **others, ours=ours)
    assert address.local_address(locale()) == ours


def test_a_virtual_adapter_serves_if_it_has_the_router_or_is_the_laptops_hotspot(monkeypatch):
    switch, inner = "Hyper-V Virtual Ethernet Adapter #2", "Hyper-V Virtual Ethernet Adapter"
    adapters(monkeypatch, [switch], **{inner: "192.168.0.1", switch: "10.0.0.23"})
    assert address.local_address(locale()) == "10.0.0.23"
    adapters(monkeypatch, **{inner: "192.168.0.1", "Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1"})
    assert address.local_address(locale()) == "192.168.137.1"


def test_without_the_routing_table_names_decide(monkeypatch):
    adapters(monkeypatch, bridge100="192.168.64.1", en0="10.0.0.23")
    monkeypatch.setitem(sys.modules, "netifaces", None)
    assert address.local_address(locale()) == "10.0.0.23"


def test_the_real_routing_table_names_adapters_as_their_list_does():
    if not (routed := address._routed()):
        pytest.skip("this machine has no router")
    assert set(routed) <= {adapter.name for adapter in ifaddr.get_adapters()}


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        ("getaddrinfo", socket.gaierror(8, "nodename nor servname provided"), "that is not an address"),
        ("getaddrinfo", socket.gaierror(11001, "getaddrinfo failed"), "that is not an address"),
        ("create_server", OSError(errno.EADDRNOTAVAIL, "Not valid here (while binding)"), "not valid here"),
    ],
)
def test_the_cause_is_right_whatever_the_systems_numbers(monkeypatch, call, error, cause):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(socket, call, fail)
    with pytest.raises(BadInput, match=f": {cause}. Give --pads-host"):
        address.listen("127.0.0.1", (0,), locale())


@pytest.mark.parametrize(
    ("platform", "name", "start"),
    [
        ("win32", "10.0.0.23", "If Windows asks about Python and the firewall"),
        ("darwin", "10.0.0.23", "If the Mac asks"),
        ("linux", "10.0.0.23", "On your phone"),
        ("win32", "127.0.0.1", "On your phone"),
    ],
)
def test_the_host_tells_of_the_firewalls_question(monkeypatch, serve, platform, name, start):
    monkeypatch.setattr(address, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(address, "public_name", lambda *_: name)  # it still listens on loopback alone
    assert serve().invitation.startswith(start)


def test_a_public_address_is_never_the_default(monkeypatch):
    adapters(monkeypatch, ["eth0"], lo="127.0.0.1", eth0="203.0.113.9", docker0="172.17.0.1")
    with pytest.raises(BadInput, match=r"no local network.*--pads-host"):
        address.local_address(locale())


def test_the_last_port_is_tried_early():
    assert address.ports_to_try(None, 8888)[:3] == (8888, 7777, 9999)
    assert address.ports_to_try(None, 40000) == (7777, 8888, 9999, 40000, 0)
    assert address.ports_to_try(0, 40000) == (40000, 0)
    assert address.ports_to_try(1234, 40000) == (1234,)


def test_a_port_in_use_is_passed_over_unless_it_was_asked_for(home):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        with address.listen("127.0.0.1", (taken, 0), locale()) as ours:
            assert ours.getsockname()[1] != taken
        with pytest.raises(BadInput, match=rf"{taken} is in use.*--pads-port"):
            Pads(home, locale(), "127.0.0.1", taken, print).start()


@pytest.mark.parametrize(
    ("host", "port", "remedy"),
    [("127.0.0.1", 70000, "--pads-port"), ("127.0.0.1", -1, "--pads-port"), ("a\0b", 0, "--pads-host")],
)
def test_a_bad_address_names_its_flag(home, host, port, remedy):
    pads = Pads(home, locale(), host, port, print)
    with pytest.raises(BadInput, match=remedy):
        pads.start()
    pads.stop()


def test_the_invitation_is_said_digit_by_digit(pads):
    assert (
        address.spoken("10.0.0.12:80", locale()) == "one zero dot zero dot zero dot one two, colon eight zero"
    )
    assert address.spoken(pads.code, locale()) in pads.invitation.replace(",", "")
    assert not any(character.isdigit() for character in pads.invitation)


def test_the_terminals_qr_code_holds_the_address_and_the_code(pads):
    lines = pads.qr_text.split("\n")
    drawn = [[int(block not in light) for block in line] for line in lines for light in ("█▀", "█▄")]
    assert drawn[:-1] == [list(row) for row in segno.make_qr(f"{pads.address}/#{pads.code}").matrix_iter()]

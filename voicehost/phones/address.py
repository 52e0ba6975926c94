"""Where the pages are served, and how the table is told."""

import errno
import ipaddress
import re
import socket
import sys
from collections.abc import Sequence
from typing import Any

import ifaddr
import segno

from voicehost.errors import BadInput
from voicehost.locales.loading import Locale
from voicehost.plain import plain

SHORT_PORTS = (7777, 8888, 9999)  # easy to say, and to type from hearing
_HOME_NETWORKS = tuple(map(ipaddress.ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# These have private addresses too, which no phone can reach. A VPN may even have the default route.
_TUNNEL = re.compile(r"^(u?tun|tap|wg|zt|ppp|ipsec)|vpn|tunnel|wireguard|zerotier|anyconnect", re.IGNORECASE)
_INNER = re.compile(
    r"^(br-|bridge1\d\d|veth|virbr|lx[cd]br|incusbr|mpqemubr|podman|cni|vnic)|docker|vbox|vmnet|virtual",
    re.IGNORECASE,
)
_OWN_HOTSPOT = ("192.168.137.1", "192.168.2.1")  # of Windows and macOS, on adapters named like inner ones
_QUIET_ZONE = 4  # modules of white around a QR code, as its standard asks


def local_address(locale: Locale) -> str:
    """This machine's likeliest address on the home network. Never a public one."""
    routed = _routed()
    found = [
        (adapter.name not in routed, not routed.get(adapter.name), rank, ip.ip)
        for adapter in ifaddr.get_adapters()
        if not _TUNNEL.search(adapter.nice_name)
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # an IPv6 address is a tuple, and too long to say
        if adapter.name in routed or ip.ip in _OWN_HOTSPOT or not _INNER.search(adapter.nice_name)
        for rank, network in enumerate(_HOME_NETWORKS)
        if ipaddress.ip_address(ip.ip) in network
    ]
    if not found:
        raise BadInput(locale.pages["server"]["no-network"])
    return min(found)[-1]


def _routed() -> dict[str, bool]:
    """The adapters that lead to a router, and whether each has the default route. No packet is sent."""
    try:
        import netifaces

        routes: Any = netifaces.gateways().get(netifaces.AF_INET, [])
    except (ImportError, OSError):  # the newest Pythons have no wheel of it; the names must then do
        return {}
    return {adapter: default for _, adapter, default in sorted(routes, key=lambda route: route[2])}


def public_name(host: str | None, locale: Locale) -> str:
    """What phones type to reach a server that listens on this host."""
    return local_address(locale) if host in (None, "", "0.0.0.0") else str(host).lower()


def ports_to_try(port: int | None, last: int) -> tuple[int, ...]:
    """The last port comes early, because a browser keeps its seat only for the same address."""
    if port is None:
        return (*sorted(SHORT_PORTS, key=lambda short: short != last), last, 0)
    return (port,) if port else (last, 0)


def listen(host: str, ports: Sequence[int], locale: Locale) -> socket.socket:
    """A socket listening on the first of these ports that is free."""
    words = locale.pages["server"]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        if not 0 <= port <= 65535:
            raise BadInput(words["bad-port"].format(port=port))
        try:
            # Apart, because `create_server` makes a failed look-up seem like any other error.
            socket.getaddrinfo(host, None, family)
            return socket.create_server((host, port), family=family)
        except (TypeError, ValueError, socket.gaierror):
            cause = words["not-an-address"]
        except OSError as error:
            if error.errno in (errno.EADDRINUSE, errno.EACCES):
                continue
            cause = str(error.strerror).partition(" (while")[0].lower()
        raise BadInput(words["bad-host"].format(host=plain(host)[:80], cause=cause))
    raise BadInput(words["port-in-use"].format(port=ports[-1]))


def authority(host: str, port: int) -> str:
    """The host and port as a browser writes them."""
    name = f"[{host}]" if ":" in host else host
    return name if port == 80 else f"{name}:{port}"


def invitation(host: str, port: int, code: str, locale: Locale) -> str:
    """A firewall asks on the screen alone, and until it is answered no phone gets through."""
    words = locale.pages["server"]
    advice = {"win32": words["firewall-windows"], "darwin": words["firewall-mac"]}.get(sys.platform, "")
    loopback = host in ("localhost", "::1") or host.startswith("127.")
    place, first, second = (spoken(text, locale) for text in (authority(host, port), code[:3], code[3:]))
    said = words["invitation"].format(address=place, first=first, second=second)
    return said if loopback else f"{advice} {said}".lstrip()


def spoken(text: str, locale: Locale) -> str:
    """An address or a code, digit by digit."""
    names = {ord(character): f" {name} " for character, name in locale.pages["spoken"].items()}
    return " ".join(text.translate(names).split()).replace(" ,", ",")


def qr_text(url: str) -> str:
    """A QR code in half blocks, with no escape codes. The blocks are the light modules."""
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=_QUIET_ZONE)]
    rows.append([0] * len(rows))  # a code has an odd number of rows
    return "\n".join(
        "".join("█▀▄ "[2 * upper + lower] for upper, lower in zip(above, below, strict=True))
        for above, below in zip(rows[::2], rows[1::2], strict=True)
    )


def qr_rows(url: str) -> list[str]:
    """A QR code for the display to draw: 1 is a dark module."""
    return ["".join(map(str, row)) for row in segno.make_qr(url).matrix_iter(border=_QUIET_ZONE)]

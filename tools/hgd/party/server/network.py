"""This computer's own addresses."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr

from hgd_schemas.errors import BadInput


class NoNetwork(BadInput):
    """This computer has no address that a phone could reach."""


def lan_addresses() -> list[str]:
    """Where phones may find this computer, the likeliest first."""
    if not (usable := [a for a in _addresses() if not a.is_loopback and not a.is_link_local]):
        raise NoNetwork("This computer is on no network. Join the Wi-Fi, or give --address.")
    # With no route out: home routers hand out 192.168, and 172 is more often a container's.
    usable.sort(key=lambda a: (not a.is_private, a.packed[0] != 192, a.packed[0]))
    routed = _default_route()
    return sorted(map(str, usable), key=lambda address: address != routed)


def is_this_computer(host: str | None) -> bool:
    try:
        address = ip_address(host or "")
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address in _addresses()


def _default_route() -> str | None:
    """Connecting by UDP sends nothing. It only has the system choose the way out."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # kept for examples, so it is on nobody's own network
        return str(probe.getsockname()[0])
    return None


def _addresses() -> list[IPv4Address]:
    ips = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return [IPv4Address(ip) for ip in ips if isinstance(ip, str)]

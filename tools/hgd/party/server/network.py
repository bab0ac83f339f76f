"""This computer's own addresses."""

from ipaddress import IPv4Address, ip_address

import ifaddr

from hgd_schemas.errors import BadInput


class NoNetwork(BadInput):
    """This computer has no address that a phone could reach."""


def lan_address() -> str:
    """This computer's most likely address on the room's network."""
    if not (usable := [a for a in _addresses() if not a.is_loopback and not a.is_link_local]):
        raise NoNetwork("This computer is on no network. Join the Wi-Fi.")
    # Home routers hand out 192.168; 172 is more often a container's network.
    return str(min(usable, key=lambda a: (not a.is_private, a.packed[0] != 192, a.packed[0])))


def is_this_computer(caller: str | None) -> bool:
    try:
        address = ip_address(caller or "")
    except ValueError:
        return False
    return address.is_loopback or address in _addresses()


def _addresses() -> list[IPv4Address]:
    ips = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return [IPv4Address(ip) for ip in ips if isinstance(ip, str)]

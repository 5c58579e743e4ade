"""The computer's addresses are ranked by how likely the guests' phones are to reach them."""

import re
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

# From the likeliest. `is_private` will not do, as it includes 198.18/15, which proxy programs use.
_HOME_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# On an IPv6-only network, a computer gives itself one of these, which no other device can reach (RFC 7335).
_IPV6_TRANSLATION = IPv4Network("192.0.0.0/29")
# The names of Linux's and macOS's virtual adapters begin so, and Windows' descriptions contain such words.
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|feth|ipsec|lxc|lxd|ppp|tap|tun|utun|vboxnet|veth|virbr|vmnet|vnic|wg|zt)"
    r"|anyconnect|clash|hamachi|tailscale|tunnel|virtual|vmware|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)


class Address(NamedTuple):
    """An address is the IPv4 host of one of this computer's adapters."""

    host: str
    adapter: str  # its name, as the system gives it


def network_addresses() -> list[Address]:
    """Return the addresses that a phone could reach, with physical adapters on a home network first."""
    return sorted(filter(_is_reachable, _all_addresses()), key=_rank)


def is_on_ipv6_only_network() -> bool:
    """Return whether this computer is on a network that gives it no real IPv4 address, as some hotspots do."""
    return any(IPv4Address(address.host) in _IPV6_TRANSLATION for address in _all_addresses())


def _all_addresses() -> list[Address]:
    return [
        Address(address.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)  # an IPv6 address is a tuple
    ]


def _is_reachable(address: Address) -> bool:
    ip = IPv4Address(address.host)
    # An unplugged adapter has a link-local address.
    return not (ip.is_loopback or ip.is_link_local or ip.is_unspecified or ip in _IPV6_TRANSLATION)


def _rank(address: Address) -> tuple[bool, bool, int]:
    ip = IPv4Address(address.host)
    networks = [index for index, network in enumerate(_HOME_NETWORKS) if ip in network]
    return not networks, bool(_VIRTUAL.search(address.adapter)), min(networks, default=0)

"""Who a client is, and where this server can be reached."""

import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from durak_nes.errors import DurakError, brief

Network = IPv4Network | IPv6Network


class Client(NamedTuple):
    address: str
    # The client that this address claims to forward for, if it is not a trusted proxy. The claim may be false.
    claimed: str | None = None


def client_of(peer: str, forwarded: Sequence[str], proxies: Sequence[Network]) -> Client:
    """Finds the client: the nearest address in the chain that is not a trusted proxy, and whom it forwards for."""
    hops = []
    with suppress(ValueError):
        for hop in [peer, *reversed(",".join(forwarded).split(","))]:
            address = ip_address(hop.strip())
            hops.append(address.ipv4_mapped or address if isinstance(address, IPv6Address) else address)
    while hops[1:] and any(hops[0] in proxy for proxy in proxies):
        del hops[0]
    # One IPv6 household has a whole /64, so all of those addresses count as one client.
    households = [str(ip_network((hop.packed, 64), strict=False) if hop.version == 6 else hop) for hop in hops]
    return Client(*households[:2] or [""])


def reachable_host(host: str) -> str | None:
    """What others would type to reach a server that listens on this host. None if they can't."""
    try:
        address = ip_address(host or "0.0.0.0")
    except ValueError:
        return None if host == "localhost" else host
    if not address.is_unspecified:
        return None if address.is_loopback else host
    # Connecting a datagram socket sends nothing. It only picks the route, here to an address kept for documentation.
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return socket.gethostname()


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def server_url(text: str) -> str:
    """Checks that the text is an http or https address, and gives it with a final slash."""
    with suppress(ValueError):
        parts = urlsplit(text.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"
    raise DurakError(f"{brief(text)} is not a web address. Start it with http:// or https://.")

"""Who may use the server: anyone on its own machine, or whoever has the key."""

import hmac
import ipaddress
from functools import lru_cache

from aiohttp import web

from tmax15k_env.errors import TmaxError
from tmax15k_env.remote import KEY_VARIABLE


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def require_key(host: str, key: str | None) -> None:
    if not key and not is_loopback(host):
        raise TmaxError(
            f"serving on {host or 'every address'} lets other machines run commands here, so it needs a key: "
            f"set {KEY_VARIABLE}, and give clients the same value as their api_key"
        )


def refusal(request: web.Request, key: str | None) -> tuple[int, str] | None:
    """A status and a reason, or None to let the request in."""
    if key:
        # The OpenReward client sends the first, and Prometheus the second.
        given = request.headers.get("X-API-Key"), request.headers.get("Authorization", "").partition(" ")[2]
        if not any(hmac.compare_digest(_bytes(each or ""), _bytes(key)) for each in given):
            return 401, f"this server needs its key (its {KEY_VARIABLE}) as the client's api_key"
    elif not _names_this_machine(request.host):
        # A web page could otherwise reach the server by pointing a name of its own at loopback.
        return (
            403,
            f"with no {KEY_VARIABLE} set, this server answers only to localhost and loopback addresses",
        )
    return None


@lru_cache(16)
def _names_this_machine(authority: str) -> bool:
    host = authority[1:].partition("]")[0] if authority.startswith("[") else authority.partition(":")[0]
    # A connection to 0.0.0.0 never leaves its machine.
    return is_loopback(host) or host == "0.0.0.0" or host.lower().endswith(".localhost")


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")

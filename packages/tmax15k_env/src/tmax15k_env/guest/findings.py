"""The verifier's line to the supervisor. A socket, since /proc cannot open one."""

from __future__ import annotations

import json
import socket
from typing import NoReturn


class GuardFired(PermissionError):
    """The agent's work was refused. The grade is 0 whether or not the test catches this."""


class Findings:
    def __init__(self, channel: socket.socket) -> None:
        self._channel = channel
        self._exposures: set[str] = set()

    def send(self, field: str, value: object) -> None:
        """Add to a list of the `Report`."""
        self._channel.sendall(json.dumps([field, value]).encode() + b"\n")

    def refuse(self, why: str) -> NoReturn:
        self.send("guards", why)
        raise GuardFired(why)

    def expose(self, code: str, *paths: str) -> None:
        if code not in self._exposures:
            self._exposures.add(code)
            self.send("exposures", [code, *paths])

"""The sandbox's end of the model route: a port on loopback, whose bytes travel over the host's stream.

While the host waits for a reply, the supervisor may send `{"route": ...}` in its place, and gets the same
back. Each maps a connection's number to its new bytes in base64, or to null once it has closed.
"""

from __future__ import annotations

import binascii
import contextlib
import os
import select
import socket
from collections.abc import Callable, Iterator

from ..protocol import Header
from .loop import Loop

_MAX_CONNECTIONS = 16
_BLOCK_BYTES = 1 << 18
_MAX_UNSENT_BYTES = 16 << 20


class Route:
    def __init__(self, loop: Loop, exchange: Callable[[Header], Header]) -> None:
        self._loop = loop
        self._exchange = exchange
        self._listener: socket.socket | None = None
        self._connections: dict[str, _Connection] = {}
        self._count = 0

    @contextlib.contextmanager
    def carried(self, port: int | None) -> Iterator[None]:
        """Bytes move only inside this. The first request that names a port opens it."""
        if port and self._listener is None:
            with contextlib.suppress(OSError):
                self._listen(port)
        if self._listener is None:
            yield
            return
        self._loop.watch(watched := os.dup(self._ready.fileno()), self._carry)
        try:
            yield
        finally:
            self._loop.close(watched)

    def _listen(self, port: int) -> None:
        self._listener = socket.create_server(("127.0.0.1", port))
        self._listener.setblocking(False)
        self._ready = select.epoll()
        self._ready.register(self._listener, select.EPOLLIN)

    def close(self) -> None:
        if self._listener is None:
            return
        self._ready.close()
        for end in (self._listener, *(each.socket for each in self._connections.values())):
            end.close()
        self._listener, self._connections = None, {}

    def _carry(self) -> None:
        self._accept()
        sent: dict[str, str | None] = {}
        for number, connection in list(self._connections.items()):
            if (data := connection.move()) is None:
                self._ready.unregister(connection.socket)
                self._connections.pop(number).socket.close()
                sent[number] = None
            elif data:
                sent[number] = binascii.b2a_base64(data, newline=False).decode()
        for number, text in self._exchange({"route": sent})["route"].items():
            if number in self._connections:
                self._connections[number].queue(text)

    def _accept(self) -> None:
        assert self._listener is not None
        with contextlib.suppress(OSError):
            accepted = self._listener.accept()[0]
            if len(self._connections) >= _MAX_CONNECTIONS:
                accepted.close()
                return
            self._count += 1
            self._connections[str(self._count)] = _Connection(accepted)
            # A socket can nearly always be written to, so the host keeps being asked for the model's answer.
            self._ready.register(accepted, select.EPOLLIN | select.EPOLLOUT)


class _Connection:
    def __init__(self, accepted: socket.socket) -> None:
        accepted.setblocking(False)
        self.socket = accepted
        self._unsent = bytearray()
        self._is_answered = False

    def queue(self, text: str | None) -> None:
        if text is None:
            self._is_answered = True
        else:
            self._unsent += binascii.a2b_base64(text)

    def move(self) -> bytes | None:
        """Pass on what the host sent, and give what the agent sent. None once the connection is over."""
        try:
            if self._unsent:
                with contextlib.suppress(BlockingIOError):
                    del self._unsent[: self.socket.send(self._unsent)]
            if len(self._unsent) > _MAX_UNSENT_BYTES or (self._is_answered and not self._unsent):
                return None
            return self.socket.recv(_BLOCK_BYTES) or None
        except BlockingIOError:
            return b""
        except OSError:
            return None

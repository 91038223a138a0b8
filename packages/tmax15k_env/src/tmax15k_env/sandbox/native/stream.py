"""A channel over a pair of sockets."""

import asyncio
import socket
from abc import abstractmethod
from typing import cast

from tmax15k_env.sandbox.channel import Channel
from tmax15k_env.sandbox.runtime import SandboxLost


class SocketChannel(Channel, asyncio.Protocol):
    def __init__(self) -> None:
        super().__init__()
        self._transport: asyncio.Transport | None = None
        self._diagnosis: asyncio.Task[None] | None = None

    @abstractmethod
    async def _diagnose(self) -> SandboxLost:
        """Why the guest has closed its end."""

    async def _connect(self) -> socket.socket:
        """Gives the guest's end."""
        ours, theirs = socket.socketpair()
        try:
            await asyncio.get_running_loop().create_unix_connection(lambda: self, sock=ours)
        except BaseException:
            theirs.close()
            raise
        return theirs

    def _disconnect(self) -> None:
        if self._transport is not None:
            self._transport.abort()

    async def _write(self, data: bytes) -> None:
        if self._transport is not None and not self._transport.is_closing():
            self._transport.write(data)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._receive(data)

    def connection_lost(self, exc: Exception | None) -> None:
        async def explain() -> None:
            self._lose(await self._diagnose())

        if self._closing is None:
            self._diagnosis = asyncio.create_task(explain())

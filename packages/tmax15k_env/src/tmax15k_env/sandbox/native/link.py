"""Jobs that another process does for us, over a socket that carries JSON and descriptors."""

import asyncio
import contextlib
import json
import socket
from collections.abc import Sequence
from typing import Any, NamedTuple

_MESSAGE_BYTES = 1 << 16


class Ending(NamedTuple):
    code: int | None
    """The exit code, or minus the signal. None if the process that did the job has itself gone."""
    error: str


class Link:
    def __init__(self) -> None:
        """The caller hands `theirs` to the other process, and closes it."""
        self._socket, self.theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self._socket.setblocking(False)
        self._loop = asyncio.get_running_loop()
        self._endings: dict[str, asyncio.Future[Ending]] = {}
        self._sending = asyncio.Lock()
        self._writable: asyncio.Future[None] | None = None
        self.is_open = True
        self._loop.add_reader(self._socket, self._read)

    async def start(
        self, name: str, job: dict[str, Any], descriptors: Sequence[int] = ()
    ) -> asyncio.Future[Ending]:
        """Once this returns, the descriptors may be closed."""
        ending = self._loop.create_future()
        await self._send(job | {"name": name}, descriptors)
        if self.is_open:
            self._endings[name] = ending
        else:
            ending.set_result(Ending(None, "it has ended"))
        return ending

    async def stop(self, name: str) -> None:
        if name in self._endings:
            await self._send({"do": "stop", "name": name}, ())

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._loop.remove_reader(self._socket)
            self._note_room()
            self._socket.close()
            while self._endings:
                self._end(next(iter(self._endings)), Ending(None, "it has ended"))

    async def _send(self, message: dict[str, Any], descriptors: Sequence[int]) -> None:
        async with self._sending:
            while self.is_open:
                try:
                    socket.send_fds(self._socket, [json.dumps(message).encode()], descriptors)
                    return
                except BlockingIOError:
                    self._writable = self._loop.create_future()
                    self._loop.add_writer(self._socket, self._note_room)
                    await self._writable
                except ConnectionError:
                    self.close()

    def _note_room(self) -> None:
        self._loop.remove_writer(self._socket)
        if self._writable is not None and not self._writable.done():
            self._writable.set_result(None)

    def _read(self) -> None:
        with contextlib.suppress(BlockingIOError):
            try:
                told = json.loads(self._socket.recv(_MESSAGE_BYTES))
            except (ConnectionError, ValueError):
                self.close()
            else:
                self._end(told["name"], Ending(told["code"], told["error"]))

    def _end(self, name: str, ending: Ending) -> None:
        if (waiting := self._endings.pop(name, None)) is not None and not waiting.done():
            waiting.set_result(ending)

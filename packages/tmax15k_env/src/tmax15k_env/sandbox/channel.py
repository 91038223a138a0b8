"""A stream of bytes to a guest: its boot, its frames, and how long it may be silent."""

import asyncio
from abc import ABC, abstractmethod
from collections import deque

from gradecore import Cause

from tmax15k_env.guest.protocol import Confinement, Header, Preload, frame, take_frame
from tmax15k_env.sandbox.blame import Evidence
from tmax15k_env.sandbox.booting import guest_bundle
from tmax15k_env.sandbox.runtime import SandboxLost, Warmup

# Silence is counted in ticks, so a blocked event loop adds one at most. Each spans two heartbeats.
TICK_SECONDS = 10.0
SILENT_TICKS = 12
# How long an episode waits for a paused engine or sandbox.
PAUSED_TICKS = 30
_MAX_REPLY_BYTES = 256 << 20
_MAX_UNASKED_REPLIES = 2

Reply = tuple[Header, bytes]
Bytecode = dict[bytes, bytes]
"""The guest as some image's Python has compiled it, by that Python's magic number."""


class Channel(ABC):
    """A runtime writes, passes what it reads to `_receive`, and calls `_lose` with why the stream ended."""

    def __init__(self) -> None:
        self.evidence = Evidence()
        self._lost: SandboxLost | None = None
        self._pending = bytearray()
        self._replies: deque[Reply] = deque()
        self._news: asyncio.Future[None] | None = None
        self._reads = 0
        self._closing: asyncio.Task[None] | None = None

    @abstractmethod
    async def _write(self, data: bytes) -> None:
        """A closed stream is no error here: its reader will say why it closed."""

    @abstractmethod
    async def _hindrance(self) -> SandboxLost | None:
        """What keeps a silent sandbox from answering, if that is not its own doing."""

    @abstractmethod
    async def _remove(self) -> None:
        """Called once. Never raises."""

    async def load_guest(
        self, warmup: Warmup, known: Bytecode, confinement: Confinement | None = None
    ) -> Header:
        magic = (await self._exchange(b""))[1]
        bundle = known.get(magic) or guest_bundle()
        plugins = None if warmup.left_out_plugins is None else list(warmup.left_out_plugins)
        preload = Preload(left_out_plugins=plugins, libraries=list(warmup.libraries), confinement=confinement)
        reply, compiled = await self._exchange(len(bundle).to_bytes(4, "big") + bundle + frame(dict(preload)))
        if "failed" in reply:
            raise SandboxLost(f"the supervisor could not start: {reply['failed']}")
        if compiled:
            known.setdefault(magic, compiled)
        return reply

    async def request(self, header: Header, body: bytes) -> Header:
        reply = (await self._exchange(frame(header, body)))[0]
        return reply | {"fault": self.evidence.fault} if self.evidence.fault else reply

    async def close(self) -> None:
        await asyncio.shield(self.begin_closing())

    def begin_closing(self) -> asyncio.Task[None]:
        self._closing = self._closing or asyncio.create_task(self._remove())
        self._wake()
        return self._closing

    def _receive(self, data: bytes) -> None:
        self._reads += 1
        self._pending += data
        while self._closing is None and (reply := take_frame(self._pending)) is not None:
            if "notice" not in reply[0]:
                self._replies.append(reply)
                self._wake()
                continue
            self.evidence.notice = reply[0]["notice"]
            if lost := self.evidence.over_limit():
                self._give_up(lost)
        if len(self._pending) > _MAX_REPLY_BYTES or len(self._replies) > _MAX_UNASKED_REPLIES:
            self._give_up(SandboxLost("the sandbox sent more than a reply can hold"))

    def _give_up(self, lost: SandboxLost) -> None:
        """Its files must not stay on the disk until its trainer next calls."""
        self._pending.clear()
        self._replies.clear()
        self._lose(lost)
        self.begin_closing()

    def _lose(self, lost: SandboxLost) -> None:
        self._lost = self._lost or lost
        self._wake()

    def _wake(self) -> None:
        if self._news is not None and not self._news.done():
            self._news.set_result(None)

    async def _exchange(self, data: bytes) -> Reply:
        loop, watches = asyncio.get_running_loop(), list[asyncio.Task[None]]()
        # Most replies come within a tick, and so cost no task.
        reads = self._reads
        first_tick = loop.call_later(
            TICK_SECONDS, lambda: watches.append(loop.create_task(self._watch(reads)))
        )
        try:
            if data and not (self._lost or self._closing):
                await self._write(data)
            while not (self._replies or self._lost or self._closing):
                self._news = loop.create_future()
                await self._news
        finally:
            first_tick.cancel()
            for watch in watches:
                watch.cancel()
        if self._replies:
            return self._replies.popleft()
        raise self._lost or SandboxLost("the sandbox was closed", Cause.CONTAINER_LOST)

    async def _watch(self, reads: int) -> None:
        """Ends the wait for a reply. Silence counts against the agent only while its sandbox runs."""
        silent, hindered, hindrance = int(reads == self._reads), 0, None
        while silent < SILENT_TICKS and hindered < PAUSED_TICKS:
            reads = self._reads
            hindrance, _ = await asyncio.gather(
                self._hindrance() if silent or hindered else asyncio.sleep(0), asyncio.sleep(TICK_SECONDS)
            )
            if reads != self._reads:
                silent = hindered = 0
            elif hindrance is not None:
                silent, hindered = 0, hindered + 1
            else:
                silent += 1
        self._lose(hindrance or self.evidence.of_silence())

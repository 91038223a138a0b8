"""One container: the stream to its supervisor, what is seen of it, and its removal."""

import asyncio
import contextlib
from collections.abc import Callable

from aiodocker import Docker, DockerError
from aiodocker.containers import DockerContainer
from gradecore import Cause

from tmax15k_env.engine import ENGINE_ERRORS, EngineDown, connect
from tmax15k_env.guest.protocol import Header, frame, take_frame
from tmax15k_env.sandbox.blame import KILLED, Evidence
from tmax15k_env.sandbox.docker import ownership
from tmax15k_env.sandbox.docker.container import Json
from tmax15k_env.sandbox.docker.events import EventWatch
from tmax15k_env.sandbox.runtime import SandboxLost

# Silence is counted in ticks, so a blocked event loop adds one at most. Each spans two heartbeats.
TICK_SECONDS = 10.0
SILENT_TICKS = 12
# How long an episode waits for a paused engine or container.
PAUSED_TICKS = 30
PROBE_SECONDS = 10.0
_ENGINE_SECONDS = 60
_EXIT_SECONDS = 1
_MAX_REPLY_BYTES = 256 << 20
_STDERR = 2


def is_engine_down(error: BaseException) -> bool:
    # aiodocker gives a failed connection the status 900.
    return not isinstance(error, DockerError) or error.status == 900


class DockerSandbox:
    def __init__(
        self, docker: Docker, name: str, events: EventWatch, on_close: Callable[[str, bool], None]
    ) -> None:
        """`on_close` gets the name, and whether all of the sandbox has gone from the engine."""
        self.name = name
        self.evidence = Evidence()
        self._events = events
        self._docker = docker
        self._on_close = on_close
        self._container: DockerContainer = docker.containers.container(name)
        self._stream = self._container.attach(stdin=True, stdout=True, stderr=True)
        self._replies: asyncio.Queue[tuple[Header, bytes] | None] = asyncio.Queue(2)
        self._reads = 0
        self._errors = b""
        self._lost: SandboxLost | None = None
        self._creating: asyncio.Task[None] | None = None
        self._reader: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None

    async def boot(self, config: Json, volume: Json | None, bundle: bytes) -> bytes:
        """Returns the guest's bytecode if `bundle` was source."""

        async def create() -> None:
            if volume is not None:
                await self._docker.volumes.create(volume)
            await self._docker.containers.create(config, name=self.name)

        # The engine goes on creating after a cancel, so `close` waits for this before it removes.
        self._creating = asyncio.create_task(create())
        async with asyncio.timeout(PAUSED_TICKS * TICK_SECONDS):
            await asyncio.shield(self._creating)
            await self._stream.__aenter__()
            await self._container.start()
        self._reader = asyncio.create_task(self._read())
        return (await self._exchange(len(bundle).to_bytes(4, "big") + bundle))[1]

    async def request(self, header: Header, body: bytes) -> Header:
        reply = (await self._exchange(frame(header, body)))[0]
        return reply | {"fault": self.evidence.fault} if self.evidence.fault else reply

    async def _exchange(self, data: bytes) -> tuple[Header, bytes]:
        if self._lost is None:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(None) as waiting:
                    watch = asyncio.create_task(self._watch(waiting))
                    try:
                        # The reader will say why the stream has closed.
                        with contextlib.suppress(*ENGINE_ERRORS, AssertionError, RuntimeError):
                            await self._stream.write_in(data)
                        if (reply := await self._replies.get()) is not None:
                            return reply
                    finally:
                        watch.cancel()
        raise self._lost or SandboxLost("the sandbox was closed", Cause.CONTAINER_LOST)

    async def _watch(self, waiting: asyncio.Timeout) -> None:
        """Ends the wait for a reply. Silence counts against the agent only while its container is seen
        to run.
        """
        silent = hindered = 0
        hindrance = None
        while silent < SILENT_TICKS and hindered < PAUSED_TICKS and self._lost is None:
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
        self._lost = self._lost or hindrance or self.evidence.of_silence()
        waiting.reschedule(0)

    async def _hindrance(self) -> SandboxLost | None:
        try:
            async with asyncio.timeout(PROBE_SECONDS):
                state = (await self._container.show())["State"]
                if state.get("Paused"):
                    self.evidence.was_paused = True
                    return SandboxLost("the container was paused from outside", Cause.HOST_FAULT)
                if not state["Running"]:
                    return SandboxLost("the container ended, and its stream did not", Cause.CONTAINER_LOST)
                # Unlike the state, these come from the container's own shim, which also carries its stream.
                await self._docker._query_json(
                    f"containers/{self.name}/stats", params={"stream": "0", "one-shot": "1"}
                )
        except ENGINE_ERRORS as error:
            # An engine that keeps no statistics has answered too.
            if is_engine_down(error):
                return SandboxLost(f"the engine stopped answering: {error!r}", Cause.ENGINE_DOWN)
        return None

    async def _read(self) -> None:
        """Runs between requests too: a stopped engine must be seen while it is down, not once it is back."""
        pending = bytearray()
        with contextlib.suppress(*ENGINE_ERRORS):
            while len(pending) < _MAX_REPLY_BYTES and (message := await self._stream.read_out()):
                if message.stream == _STDERR:
                    self._errors = (self._errors + message.data)[-2000:]
                    continue
                self._reads += 1
                pending += message.data
                while (reply := take_frame(pending)) is not None:
                    if "notice" not in reply[0]:
                        await self._replies.put(reply)
                        continue
                    self.evidence.notice = reply[0]["notice"]
                    if lost := self.evidence.over_limit():
                        # Its files must not stay on the disk until its trainer next calls.
                        self._lost = self._lost or lost
                        self._begin_closing()
                        return
        self._lost = self._lost or await self._diagnose()
        await self._replies.put(None)

    async def _diagnose(self) -> SandboxLost:
        """Why the stream has ended."""
        try:
            async with asyncio.timeout(_ENGINE_SECONDS):
                # The stream ends a moment before the engine records why.
                for pause in (0.05, 0.1, 0.3, 1, 3, 10):
                    await asyncio.sleep(pause)
                    if not (state := (await self._container.show())["State"])["Running"]:
                        break
                if state["ExitCode"] and not state.get("OOMKilled"):
                    # And that it ran out of memory, a moment after that.
                    await asyncio.sleep(0.5)
                    state = (await self._container.show())["State"]
                if self.evidence.was_signalled:
                    # An engine that is shutting down still answers on connections that are open.
                    await (await connect()).close()
        except (*ENGINE_ERRORS, EngineDown) as error:
            if is_engine_down(error):
                return SandboxLost(f"the engine stopped answering: {error!r}", Cause.ENGINE_DOWN)
            state = {"Status": "removing"}
        if state["Status"] in ("removing", "dead"):
            return SandboxLost("the container was stopped or removed from outside", Cause.CONTAINER_LOST)
        if state["Running"] and self.evidence.notice["strained"]:
            # A container that has run out of memory can take long to end.
            state = state | {"Running": False, "ExitCode": KILLED}
        if not self.evidence.was_signalled and (self._events.saw_engine_end or state["Running"]):
            return SandboxLost("the connection to the engine was broken", Cause.ENGINE_DOWN)
        last_words = self._errors.decode(errors="replace").strip()
        return self.evidence.of_end(state["ExitCode"], bool(state.get("OOMKilled")), last_words)

    async def close(self) -> None:
        await asyncio.shield(self._begin_closing())

    def _begin_closing(self) -> asyncio.Task[None]:
        self._closing = self._closing or asyncio.create_task(self._remove())
        return self._closing

    async def _remove(self) -> None:
        if self._reader is not None:
            self._reader.cancel()
        with contextlib.suppress(asyncio.QueueFull):
            self._replies.put_nowait(None)
        with contextlib.suppress(*ENGINE_ERRORS, AssertionError):
            await self._stream.close()
            if self._reader is not None and self._lost is None:
                # The supervisor ends with its stream, which costs the engine less than killing it.
                await asyncio.wait_for(self._container.wait(), _EXIT_SECONDS)
        is_gone = self._creating is None
        if self._creating is not None:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_ENGINE_SECONDS):
                    await asyncio.gather(self._creating, return_exceptions=True)
                    is_gone = await ownership.remove_sandbox(self._docker, self.name)
        self._on_close(self.name, is_gone)

"""One container: the stream to its supervisor, what is seen of it, and its removal."""

import asyncio
import contextlib
from collections.abc import Callable

from aiodocker import Docker, DockerError
from aiodocker.containers import DockerContainer
from gradecore import Cause

from tmax15k_env.engine import ENGINE_ERRORS, EngineDown, connect, request
from tmax15k_env.sandbox import channel
from tmax15k_env.sandbox.blame import KILLED
from tmax15k_env.sandbox.channel import Channel
from tmax15k_env.sandbox.docker import ownership
from tmax15k_env.sandbox.docker.container import Json
from tmax15k_env.sandbox.docker.events import EventWatch
from tmax15k_env.sandbox.runtime import CannotFork, SandboxLost

PROBE_SECONDS = 10.0
_ENGINE_SECONDS = 60
_EXIT_SECONDS = 1
_STDERR = 2


def is_engine_down(error: BaseException) -> bool:
    # aiodocker gives a failed connection the status 900.
    return not isinstance(error, DockerError) or error.status == 900


class DockerSandbox(Channel):
    def __init__(
        self, docker: Docker, name: str, events: EventWatch, on_close: Callable[[str, bool], None]
    ) -> None:
        """`on_close` gets the name, and whether all of the sandbox has gone from the engine."""
        super().__init__()
        self.name = name
        self._events = events
        self._docker = docker
        self._on_close = on_close
        self._container: DockerContainer = docker.containers.container(name)
        self._stream = self._container.attach(stdin=True, stdout=True, stderr=True)
        self._errors = b""
        self._creating: asyncio.Task[None] | None = None
        self._reader: asyncio.Task[None] | None = None
        self._writer: asyncio.Task[None] | None = None

    async def create(self, config: Json, volume: Json | None) -> None:
        async def create() -> None:
            if volume is not None:
                await self._docker.volumes.create(volume)
            await self._docker.containers.create(config, name=self.name)

        # The engine goes on creating after a cancel, so `close` waits for this before it removes.
        self._creating = asyncio.create_task(create())
        async with asyncio.timeout(channel.PAUSED_TICKS * channel.TICK_SECONDS):
            await asyncio.shield(self._creating)
            await self._stream.__aenter__()
            await self._container.start()
        self._reader = asyncio.create_task(self._read())

    async def copy(self) -> "DockerSandbox":
        raise CannotFork(
            "only the native runtime can fork an episode; `tmax15k doctor` says why it is not in use"
        )

    async def _write(self, data: bytes) -> None:
        async def write() -> None:
            with contextlib.suppress(*ENGINE_ERRORS, AssertionError, RuntimeError):
                await self._stream.write_in(data)

        # A paused engine takes no bytes, and the wait for the reply must still be able to end.
        self._writer = asyncio.create_task(write())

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
                once = {"stream": "0", "one-shot": "1"}
                async with request(self._docker, f"containers/{self.name}/stats", params=once) as response:
                    await response.read()
        except ENGINE_ERRORS as error:
            # An engine that keeps no statistics has answered too.
            if is_engine_down(error):
                return SandboxLost(f"the engine stopped answering: {error!r}", Cause.ENGINE_DOWN)
        return None

    async def _read(self) -> None:
        """Runs between requests too: a stopped engine must be seen while it is down, not once it is back."""
        with contextlib.suppress(*ENGINE_ERRORS):
            while message := await self._stream.read_out():
                if message.stream == _STDERR:
                    self._errors = (self._errors + message.data)[-2000:]
                else:
                    self._receive(message.data)
        self._lose(self._lost or await self._diagnose())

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

    async def _remove(self) -> None:
        for task in filter(None, (self._reader, self._writer)):
            task.cancel()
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

"""One container: the stream to its supervisor, why that ended, and its removal."""

import asyncio
import contextlib

from aiodocker import Docker, DockerError
from aiodocker.containers import DockerContainer
from gradecore import Cause

from tmax15k_env.engine import ENGINE_ERRORS, EngineDown, connect
from tmax15k_env.guest.protocol import Header, frame, take_frame
from tmax15k_env.sandbox.container import Json
from tmax15k_env.sandbox.runtime import SandboxLost
from tmax15k_env.sandbox.witness import Witness

_BOOT_SECONDS = 120
_ENGINE_SECONDS = 60
_EXIT_SECONDS = 1
_MAX_REPLY_BYTES = 256 << 20
_STDERR = 2


def is_engine_down(error: BaseException) -> bool:
    # aiodocker gives a failed connection the status 900.
    return not isinstance(error, DockerError) or error.status == 900


class DockerSandbox:
    def __init__(
        self, docker: Docker, name: str, witness: Witness, open_sandboxes: dict[str, "DockerSandbox"]
    ) -> None:
        self.name = name
        self.killed_from_outside = False
        self._witness = witness
        self._docker = docker
        self._container: DockerContainer = docker.containers.container(name)
        self._stream = self._container.attach(stdin=True, stdout=True, stderr=True)
        self._replies: asyncio.Queue[tuple[Header, bytes] | None] = asyncio.Queue(2)
        self.outlived_close = False
        self._errors = b""
        self._lost: SandboxLost | None = None
        self._creating: asyncio.Task[object] | None = None
        self._reader: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None
        self._open_sandboxes = open_sandboxes
        open_sandboxes[name] = self

    async def boot(self, config: Json, bundle: bytes) -> bytes:
        """Returns the guest's bytecode if `bundle` was source."""
        # The engine goes on creating after a cancel, so `close` waits for this before it removes.
        self._creating = asyncio.create_task(self._docker.containers.create(config, name=self.name))
        await asyncio.shield(self._creating)
        await self._stream.__aenter__()
        await self._container.start()
        self._reader = asyncio.create_task(self._read())
        return (await self._exchange(len(bundle).to_bytes(4, "big") + bundle, _BOOT_SECONDS))[1]

    async def request(self, header: Header, body: bytes, seconds: float) -> Header:
        return (await self._exchange(frame(header, body), seconds))[0]

    async def _exchange(self, data: bytes, seconds: float) -> tuple[Header, bytes]:
        if self._lost is None:
            try:
                async with asyncio.timeout(seconds):
                    # The reader will say why the stream has closed.
                    with contextlib.suppress(*ENGINE_ERRORS, AssertionError, RuntimeError):
                        await self._stream.write_in(data)
                    if (reply := await self._replies.get()) is not None:
                        return reply
            except TimeoutError:
                self._lost = await self._diagnose(stream_ended=False)
        raise self._lost or SandboxLost("the sandbox was closed", Cause.CONTAINER_LOST)

    async def _read(self) -> None:
        """Runs between requests too: a stopped engine must be seen while it is down, not once it is back."""
        pending = bytearray()
        with contextlib.suppress(*ENGINE_ERRORS):
            while len(pending) < _MAX_REPLY_BYTES and (message := await self._stream.read_out()):
                if message.stream == _STDERR:
                    self._errors = (self._errors + message.data)[-2000:]
                    continue
                pending += message.data
                while (reply := take_frame(pending)) is not None:
                    await self._replies.put(reply)
        self._lost = self._lost or await self._diagnose(stream_ended=True)
        await self._replies.put(None)

    async def _diagnose(self, stream_ended: bool) -> SandboxLost:
        try:
            async with asyncio.timeout(_ENGINE_SECONDS):
                # The stream ends a moment before the engine records why.
                for pause in (0.05, 0.1, 0.3, 1, 3, 10) if stream_ended else (0,):
                    await asyncio.sleep(pause)
                    if not (state := (await self._container.show())["State"])["Running"]:
                        break
                if self.killed_from_outside:
                    # An engine that is shutting down still answers on connections that are open.
                    await (await connect()).close()
        except (*ENGINE_ERRORS, EngineDown) as error:
            if is_engine_down(error):
                return SandboxLost(f"the engine stopped answering: {error!r}", Cause.ENGINE_DOWN)
            state = {"Status": "removing"}
        if self.killed_from_outside or state["Status"] in ("removing", "dead"):
            return SandboxLost("the container was stopped or removed from outside", Cause.CONTAINER_LOST)
        # The supervisor ends with 0 only when the engine closes its stream.
        if self._witness.saw_engine_end or (not state["Running"] and state["ExitCode"] == 0):
            return SandboxLost("the connection to the engine was broken", Cause.ENGINE_DOWN)
        if state["Running"]:
            return SandboxLost("the container stopped answering")
        how = "ran out of memory" if state.get("OOMKilled") else f"ended with code {state['ExitCode']}"
        errors = self._errors.decode(errors="replace").strip()
        return SandboxLost(f"the container {how}" + (f": {errors}" if errors else ""))

    async def close(self) -> None:
        if self._closing is None or self.outlived_close:
            self.outlived_close = False
            self._closing = asyncio.create_task(self._remove())
        await asyncio.shield(self._closing)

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
        try:
            if self._creating is not None:
                async with asyncio.timeout(_ENGINE_SECONDS):
                    await asyncio.gather(self._creating, return_exceptions=True)
                    await self._container.delete(force=True, v=True)
        except ENGINE_ERRORS as error:
            self.outlived_close = is_engine_down(error) and self._reader is not None
        if not self.outlived_close:
            self._open_sandboxes.pop(self.name, None)

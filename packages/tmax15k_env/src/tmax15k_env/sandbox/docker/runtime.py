"""Sandboxes on one Docker engine, or on anything that serves its API."""

import asyncio
import contextlib
import os
import secrets
import socket
from typing import Self

from aiodocker import Docker, DockerError
from gradecore import Cause

from tmax15k_env.engine import ENGINE_ERRORS, EngineDown, connect
from tmax15k_env.errors import TmaxError
from tmax15k_env.guest.room import lack_of_disk
from tmax15k_env.images import registry
from tmax15k_env.images.api import has_any_image
from tmax15k_env.sandbox.channel import Bytecode
from tmax15k_env.sandbox.docker import ownership
from tmax15k_env.sandbox.docker.container import Json, container_config
from tmax15k_env.sandbox.docker.events import EventWatch
from tmax15k_env.sandbox.docker.pristine import Mounter
from tmax15k_env.sandbox.docker.sandbox import DockerSandbox, is_engine_down
from tmax15k_env.sandbox.runtime import Resources, Runtime, SandboxLost, SandboxSpec

_HEALTH_SECONDS = 10
_SWEEP_SECONDS = 300
_RETRY_SECONDS = 2
_CLOSE_SECONDS = 120


# An idle sandbox with its share of the engine takes about half of this.
_BYTES_A_SANDBOX = 80 << 20


class DockerRuntime(Runtime):
    def __init__(self, docker: Docker, version: Json, info: Json) -> None:
        self.docker = docker
        self.id = secrets.token_hex(6)
        self._info = info
        self._mounter = Mounter.of(version, info)
        self._images: dict[str, asyncio.Task[Json]] = {}
        self._bytecode: Bytecode = {}
        self._sandboxes: dict[str, DockerSandbox] = {}
        self._events: EventWatch | None = None
        self._has_leftovers = asyncio.Event()
        self._sweeper = asyncio.create_task(self._keep_sweeping())

    @classmethod
    async def connect(cls) -> Self:
        """Raises `EngineDown`. Also removes what a killed process of ours left on the engine."""
        docker = await connect()
        try:
            await ownership.sweep(docker)
            return cls(docker, await docker.version(), dict(await docker.system.info()))
        except BaseException as error:
            await docker.close()
            if isinstance(error, ENGINE_ERRORS):
                raise EngineDown(f"the engine stopped answering ({error})") from error
            raise

    async def start(self, spec: SandboxSpec) -> DockerSandbox:
        if self._events is None or self._events.saw_engine_end:
            self._events = EventWatch(self.docker, f"{ownership.RUNTIME}={self.id}", self._note_event)
        name = f"tmax15k-{self.id}-{secrets.token_hex(6)}"
        sandbox = self._sandboxes[name] = DockerSandbox(self.docker, name, self._events, self._note_close)
        try:
            image, labels = await self._image(spec), ownership.labels(self.id)
            mount, volume = self._mounter.mount(image, name, labels)
            config = container_config(spec, image, mount, labels)
            await sandbox.create(config, volume)
            await sandbox.load_guest(spec.warmup, self._bytecode)
        except BaseException as error:
            await sandbox.close()
            if isinstance(error, (*ENGINE_ERRORS, TmaxError)):
                # The image may be what has gone.
                self._images.pop(spec.image, None)
                raise _start_failure(error, spec) from error
            raise
        return sandbox

    @property
    def description(self) -> str:
        about = self._info
        return f"engine {about['ServerVersion']}, storage {about['Driver']}, kernel {about['KernelVersion']}"

    async def has_image(self, spec: SandboxSpec) -> bool:
        with contextlib.suppress(*ENGINE_ERRORS):
            return await has_any_image(self.docker, spec.image, spec.digest)
        return False

    async def resources(self) -> Resources:
        return Resources(self._info["MemTotal"], self._info["NCPU"], _BYTES_A_SANDBOX)

    async def health(self, disk_bytes: int) -> str | None:
        try:
            await asyncio.wait_for(self.docker.version(), _HEALTH_SECONDS)
        except ENGINE_ERRORS:
            return "the engine does not answer"
        # The disk of an engine elsewhere is seen only from its sandboxes.
        if self._info.get("Name") == socket.gethostname():
            with contextlib.suppress(OSError):
                return lack_of_disk(os.statvfs(self._info["DockerRootDir"]), disk_bytes) or None
        return None

    async def close(self) -> None:
        self._sweeper.cancel()
        await asyncio.gather(*(sandbox.close() for sandbox in list(self._sandboxes.values())))
        with contextlib.suppress(*ENGINE_ERRORS):
            await asyncio.wait_for(ownership.sweep(self.docker, self.id), _CLOSE_SECONDS)
        if self._events is not None:
            self._events.stop()
        await self.docker.close()

    def _note_event(self, name: str, event: str) -> None:
        if (sandbox := self._sandboxes.get(name)) is not None:
            sandbox.evidence.was_signalled |= event == "kill"
            sandbox.evidence.was_paused |= event == "pause"

    def _note_close(self, name: str, is_gone: bool) -> None:
        del self._sandboxes[name]
        if not is_gone:
            self._has_leftovers.set()

    async def _keep_sweeping(self) -> None:
        """What could not be removed while the engine was down, or its disk full, goes as soon as it can."""
        while True:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._has_leftovers.wait(), _SWEEP_SECONDS)
            await asyncio.sleep(_RETRY_SECONDS)
            self._has_leftovers.clear()
            with contextlib.suppress(*ENGINE_ERRORS):
                if await ownership.sweep(self.docker, self.id, self._sandboxes):
                    continue
            self._has_leftovers.set()

    async def _image(self, spec: SandboxSpec) -> Json:
        if spec.image not in self._images:
            self._images[spec.image] = asyncio.create_task(self._prepare(spec))
        return await asyncio.shield(self._images[spec.image])

    async def _prepare(self, spec: SandboxSpec) -> Json:
        try:
            details = await self.docker.images.inspect(spec.image)
        except DockerError as error:
            if error.status != 404 or spec.digest is None:
                raise
            await registry.pull(self.docker, spec.digest)
            details = await self.docker.images.inspect(spec.digest)
        return dict(details)


def _start_failure(error: BaseException, spec: SandboxSpec) -> SandboxLost:
    if isinstance(error, TmaxError):
        return SandboxLost(f"cannot pull {spec.digest}: {error}", Cause.IMAGE_MISSING)
    if is_engine_down(error):
        return SandboxLost(f"the engine does not answer: {error!r}", Cause.ENGINE_DOWN)
    if "no space left" in str(error).lower():
        return SandboxLost(f"the engine's disk is full: {error}", Cause.HOST_FAULT)
    if "no such image" in str(error).lower() or (spec.digest and spec.digest.partition("@")[0] in str(error)):
        message = f"the engine lacks the image {spec.digest or spec.image}; run `tmax15k build` ({error})"
        return SandboxLost(message, Cause.IMAGE_MISSING)
    if "mount type unknown" in str(error):
        message = "the engine cannot mount an image; use Docker 28 or later, or the storage driver overlay2"
        return SandboxLost(message, Cause.START_FAILED)
    return SandboxLost(f"the engine could not start the container: {error}", Cause.START_FAILED)

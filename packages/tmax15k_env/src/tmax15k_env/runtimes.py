"""The one place where a runtime is opened by name."""

import asyncio
import contextlib
import functools
import logging
import os
import sys
from collections.abc import AsyncIterator
from pathlib import Path

from gradecore import Cause

from tmax15k_env.engine import EngineDown
from tmax15k_env.errors import TmaxError
from tmax15k_env.sandbox.docker.runtime import DockerRuntime
from tmax15k_env.sandbox.native.errors import Unavailable, UnfitImage
from tmax15k_env.sandbox.runtime import Resources, Runtime, Sandbox, SandboxLost, SandboxSpec
from tmax15k_env.tasks.export import origin_of
from tmax15k_env.validation.doctor import failed_guards

VARIABLE = "TMAX15K_RUNTIME"

log = logging.getLogger(__name__)


@contextlib.asynccontextmanager
async def open_runtime(name: str | None = None, tasks: Path | None = None) -> AsyncIterator[Runtime]:
    """`name` is auto, native, docker or ray:ADDRESS; by default $TMAX15K_RUNTIME, or auto.

    `tasks` is the folder of the task set that will be played, which may be an export. Raises `TmaxError`.
    """
    async with await connect(name, tasks) as runtime:
        yield runtime


async def connect(name: str | None = None, tasks: Path | None = None) -> Runtime:
    """As `open_runtime`, for the caller to close."""
    name = _or_default(name)
    if is_cluster(name):
        from tmax15k_env.sandbox.ray.runtime import RayRuntime

        # Every node, also one that joins later, opens its own default, and proves the guards on it.
        on_node = functools.partial(connect_on_node, tasks and origin_of(tasks).absolute())
        return await RayRuntime.connect(name.partition(":")[2] or "auto", on_node, vet=failed_guards)
    if name.lower() == "docker":
        return await DockerRuntime.connect()
    if name.lower() not in ("auto", "native"):
        raise TmaxError(f"{name!r} is no runtime; choose auto, native, docker or ray:ADDRESS")
    try:
        if name.lower() == "auto" and not os.environ.get("DOCKER_HOST", "unix:").startswith("unix:"):
            raise Unavailable("DOCKER_HOST names an engine elsewhere, and the episodes belong there")
        native = await _open_native(tasks)
    except Unavailable as error:
        if name.lower() == "native":
            raise TmaxError(f"the native runtime cannot be used: {error}") from error
        chosen = Automatic(None, str(error))
        await chosen.engine()
        return chosen
    return native if name.lower() == "native" else Automatic(native, "")


def is_cluster(name: str | None) -> bool:
    return _or_default(name).partition(":")[0].lower() == "ray"


def _or_default(name: str | None) -> str:
    return (name or os.environ.get(VARIABLE) or "auto").strip()


async def connect_on_node(tasks: Path | None = None) -> Runtime:
    return await connect("auto" if is_cluster(None) else None, tasks)


async def _open_native(tasks: Path | None) -> Runtime:
    if sys.platform != "linux":
        raise Unavailable("it needs Linux")
    from tmax15k_env.sandbox.native.runtime import NativeRuntime

    return await NativeRuntime.open(tasks)


class Automatic(Runtime):
    """The native runtime, once its guards are proved on the first image. The engine otherwise, and for
    episodes that have a network."""

    _is_proven = False
    """For the whole process, since Inspect opens a runtime anew whenever no sample is running."""

    def __init__(self, native: Runtime | None, why_not_native: str) -> None:
        self.why_not_native = why_not_native
        self._native = native
        self._engine: Runtime | None = None
        self._unfit: set[str] = set()
        self._choosing, self._connecting = asyncio.Lock(), asyncio.Lock()

    @property
    def description(self) -> str:
        if self._native is not None:
            return self._native.description
        return f"{self._engine and self._engine.description}; not the native runtime: {self.why_not_native}"

    async def engine(self) -> Runtime:
        """Raises `EngineDown`."""
        async with self._connecting:
            try:
                self._engine = self._engine or await DockerRuntime.connect()
            except EngineDown as error:
                why = (
                    f"The native runtime cannot be used either: {self.why_not_native or 'it has no network'}"
                )
                raise EngineDown(f"{error} {why}") from error
        return self._engine

    async def start(self, spec: SandboxSpec) -> Sandbox:
        if not (spec.network or Automatic._is_proven):
            await self._choose(spec)
        if self._native is not None and not (spec.network or spec.image in self._unfit):
            try:
                return await self._native.start(spec)
            except UnfitImage as unfit:
                with contextlib.suppress(EngineDown):
                    await self.engine()
                    log.warning("%s is played on the engine: %s", spec.image, unfit.message)
                    self._unfit.add(spec.image)
                if spec.image not in self._unfit:
                    raise
        try:
            engine = await self.engine()
        except EngineDown as error:
            raise SandboxLost(str(error), Cause.ENGINE_DOWN) from error
        return await engine.start(spec)

    async def has_image(self, spec: SandboxSpec) -> bool:
        return await (await self._current()).has_image(spec)

    async def resources(self) -> Resources:
        return await (await self._current()).resources()

    async def health(self, disk_bytes: int) -> str | None:
        try:
            return await (await self._current()).health(disk_bytes)
        except EngineDown as error:
            return str(error)

    async def close(self) -> None:
        await asyncio.gather(*(runtime.close() for runtime in (self._native, self._engine) if runtime))

    async def _current(self) -> Runtime:
        return self._native or await self.engine()

    async def _choose(self, spec: SandboxSpec) -> None:
        async with self._choosing:
            if (native := self._native) is None or Automatic._is_proven:
                return
            try:
                why = await failed_guards(native, spec)
            except SandboxLost as lost:
                # The next image, or the next moment, may tell.
                if lost.cause in (Cause.IMAGE_MISSING, Cause.HOST_FAULT):
                    raise
                why = lost.message
            if why is None:
                Automatic._is_proven = True
            else:
                self._native, self.why_not_native = None, why
                await native.close()

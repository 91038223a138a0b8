"""The Ray actor on each node: that node's own runtime, for as long as the server keeps calling."""

import asyncio
import contextlib
import hashlib
import marshal
import os
import resource
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from gradecore import Cause

from tmax15k_env.errors import TmaxError
from tmax15k_env.guest.protocol import Header
from tmax15k_env.sandbox.booting import guest_bundle
from tmax15k_env.sandbox.runtime import CannotFork, Resources, Runtime, Sandbox, SandboxLost, SandboxSpec

_ENGINE_SECONDS = 20

T = TypeVar("T")
Connect = Callable[[], Awaitable[Runtime]]
"""Opens the runtime of the node on which it is called."""


def guest_fingerprint() -> str:
    """A node sends its own copy of the guest, which must grade as the server's does."""
    return hashlib.sha256(repr(sorted(marshal.loads(guest_bundle()).items())).encode()).hexdigest()


async def _or_loss(work: Awaitable[T]) -> T | SandboxLost | CannotFork:
    """As a value, since Ray wraps what an actor raises in a class of its own."""
    try:
        return await work
    except (SandboxLost, CannotFork) as lost:
        return lost


class NodeAgent:
    """Detached from the server, because Ray would kill an owned actor before it could clean up."""

    def __init__(self, fingerprint: str, lease_seconds: float, connect: Connect) -> None:
        self._connect = connect
        self._same_guest = fingerprint == guest_fingerprint()
        self._lease_seconds = lease_seconds
        self._renewed = time.monotonic()
        self._runtime: Runtime | None = None
        self._sandboxes: dict[str, Sandbox] = {}
        # Each episode holds a connection, and `ray start` keeps the usual soft limit of 1,024.
        with contextlib.suppress(ValueError, OSError):
            most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        # Ray runs an async actor's constructor on its event loop.
        self._expiry = asyncio.get_event_loop().create_task(self._end_with_lease())

    async def renew(self) -> str | None:
        """Why this node can take no episode now, if it cannot."""
        self._renewed = time.monotonic()
        if not self._same_guest:
            return "its tmax15k-env is not the server's release"
        try:
            async with asyncio.timeout(_ENGINE_SECONDS):
                self._runtime = self._runtime or await self._connect()
                return await self._runtime.health(0)
        except TmaxError as error:
            return str(error)
        except TimeoutError:
            return "its engine does not answer"

    async def resources(self) -> Resources:
        assert self._runtime is not None
        return await self._runtime.resources()

    async def health(self, disk_bytes: int) -> str | None:
        assert self._runtime is not None
        return await self._runtime.health(disk_bytes)

    async def has_image(self, spec: SandboxSpec) -> bool:
        assert self._runtime is not None
        return await self._runtime.has_image(spec)

    async def start(self, spec: SandboxSpec) -> str | Exception:
        """The sandbox's name."""
        assert self._runtime is not None
        return await self._keep(self._runtime.start(spec))

    async def copy(self, name: str) -> str | Exception:
        if (sandbox := self._sandboxes.get(name)) is None:
            return SandboxLost("the sandbox was closed", Cause.CONTAINER_LOST)
        return await self._keep(sandbox.copy())

    async def _keep(self, starting: Awaitable[Sandbox]) -> str | Exception:
        if isinstance(sandbox := await _or_loss(starting), Exception):
            return sandbox
        self._sandboxes[sandbox.name] = sandbox
        return sandbox.name

    async def request(self, name: str, header: Header, body: bytes) -> Header | Exception:
        if (sandbox := self._sandboxes.get(name)) is None:
            return SandboxLost("the sandbox was closed", Cause.CONTAINER_LOST)
        return await _or_loss(sandbox.request(header, body))

    async def remove(self, name: str) -> None:
        if (sandbox := self._sandboxes.pop(name, None)) is not None:
            await sandbox.close()

    async def close(self) -> None:
        if self._runtime is not None:
            await self._runtime.close()

    async def _end_with_lease(self) -> None:
        while (left := self._renewed + self._lease_seconds - time.monotonic()) > 0:
            await asyncio.sleep(left)
        try:
            await self.close()
        finally:
            os._exit(0)

"""Sandboxes on this machine, forked from templates."""

import asyncio
import os
import platform
from pathlib import Path
from typing import Self

import psutil
from gradecore import Cause

from tmax15k_env.guest.room import lack_of_disk
from tmax15k_env.sandbox.native import seccomp
from tmax15k_env.sandbox.native.cgroups import Cgroup
from tmax15k_env.sandbox.native.errors import Unavailable
from tmax15k_env.sandbox.native.images.supply import Supply
from tmax15k_env.sandbox.native.mounted_images import MountedImages
from tmax15k_env.sandbox.native.sandbox import NativeSandbox, Shared
from tmax15k_env.sandbox.native.session import Session
from tmax15k_env.sandbox.native.templates import Templates
from tmax15k_env.sandbox.runtime import Resources, Runtime, SandboxLost, SandboxSpec

# An idle sandbox takes about a quarter of this. The rest is for its share of a template, and for its work.
_BYTES_A_SANDBOX = 20 << 20
# An estimate, for one that has pandas loaded.
_BYTES_A_TEMPLATE = 80 << 20
_MOST_IDLE_TEMPLATES = 64
_IDLE_SHARE_OF_MEMORY = 1 / 16


class NativeRuntime(Runtime):
    def __init__(self, session: Session, cgroup: Cgroup, tasks: Path | None) -> None:
        self.session = session
        self.cgroup = cgroup
        self._supply = Supply(session, tasks)
        self._memory = min(psutil.virtual_memory().total, cgroup.memory_limit_above())
        most_idle = min(_MOST_IDLE_TEMPLATES, int(self._memory * _IDLE_SHARE_OF_MEMORY) // _BYTES_A_TEMPLATE)
        self.templates = Templates(session, list(cgroup.folders))
        self._shared = Shared(session, cgroup, MountedImages(self._supply, self.templates, max(1, most_idle)))

    @classmethod
    async def open(cls, tasks: Path | None = None) -> Self:
        """`tasks` may be an export, whose images are then used. Raises `Unavailable`."""
        seccomp.filters()
        session = await Session.open()
        try:
            return cls(session, session.make_cgroup(), tasks)
        except BaseException as error:
            await session.close()
            if isinstance(error, OSError):
                raise Unavailable(f"no cgroup could be made for the limits: {error}") from error
            raise

    @property
    def description(self) -> str:
        version = 2 if "" in self.cgroup.folders else 1
        store = self.session.store.root.parent
        return f"native runtime, cgroup v{version}, kernel {platform.release()}, store {store}"

    async def start(self, spec: SandboxSpec) -> NativeSandbox:
        if spec.network:
            raise SandboxLost("the native runtime has no network; use --runtime docker", Cause.START_FAILED)
        return await NativeSandbox(self._shared, await self._shared.images.take(spec), spec).start()

    async def has_image(self, spec: SandboxSpec) -> bool:
        return await self._supply.has(spec.image, spec.digest)

    async def resources(self) -> Resources:
        return Resources(self._memory, len(os.sched_getaffinity(0)), _BYTES_A_SANDBOX)

    async def health(self, disk_bytes: int) -> str | None:
        return lack_of_disk(os.statvfs(self.session.store.root), disk_bytes) or None

    async def close(self) -> None:
        await asyncio.gather(*(sandbox.close() for sandbox in list(self._shared.sandboxes)))
        await self._shared.images.close()
        await self.session.close()

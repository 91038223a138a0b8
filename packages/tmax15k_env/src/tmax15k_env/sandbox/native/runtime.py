"""Sandboxes on this machine, forked from templates."""

import asyncio
import os
import platform
from pathlib import Path
from typing import Self

import psutil
from gradecore import Cause

from tmax15k_env.errors import TmaxError
from tmax15k_env.guest.room import lack_of_disk
from tmax15k_env.sandbox.channel import Bytecode
from tmax15k_env.sandbox.native import seccomp
from tmax15k_env.sandbox.native.cgroups import Cgroup
from tmax15k_env.sandbox.native.errors import Unavailable
from tmax15k_env.sandbox.native.images.supply import Supply
from tmax15k_env.sandbox.native.sandbox import NativeSandbox
from tmax15k_env.sandbox.native.session import Session
from tmax15k_env.sandbox.native.template import Template
from tmax15k_env.sandbox.native.templates import Templates
from tmax15k_env.sandbox.runtime import Resources, Runtime, SandboxLost, SandboxSpec

# An idle sandbox takes about a quarter of this. The rest is for its share of a template, and for its work.
_BYTES_A_SANDBOX = 20 << 20
# With pandas loaded. One with pytest alone takes a third.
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
        self.templates = Templates(session, max(1, most_idle), self._start_template)
        self._bytecode: Bytecode = {}
        self._sandboxes: set[NativeSandbox] = set()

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
        template = await self.templates.take(spec)
        shared = (self.session, self.cgroup, self._sandboxes, self.templates.give_back)
        return await NativeSandbox(template, spec, *shared).start()

    async def has_image(self, spec: SandboxSpec) -> bool:
        return await self._supply.has(spec.image)

    async def resources(self) -> Resources:
        return Resources(self._memory, len(os.sched_getaffinity(0)), _BYTES_A_SANDBOX)

    async def health(self, disk_bytes: int) -> str | None:
        return lack_of_disk(os.statvfs(self.session.store.root), disk_bytes) or None

    async def close(self) -> None:
        await asyncio.gather(*(sandbox.close() for sandbox in list(self._sandboxes)))
        await self.templates.close()
        await self.session.close()

    async def _start_template(self, template: Template, spec: SandboxSpec) -> None:
        try:
            image = await self._supply.image(spec.image, spec.digest)
        except TmaxError as error:
            raise SandboxLost(str(error), Cause.IMAGE_MISSING) from error
        except OSError as error:
            raise SandboxLost(f"the image could not be stored: {error}", Cause.HOST_FAULT) from error
        await template.start(image, spec.warmup, list(self.cgroup.folders), self._bytecode)

"""One sandbox: a fork of a template, in a cgroup of its own."""

import asyncio
import contextlib
import errno
import os
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from gradecore import Cause

from tmax15k_env.sandbox.native.cgroups import Cgroup
from tmax15k_env.sandbox.native.link import Ending
from tmax15k_env.sandbox.native.mounted_images import MountedImages, Mounting
from tmax15k_env.sandbox.native.session import Session
from tmax15k_env.sandbox.native.stream import SocketChannel
from tmax15k_env.sandbox.runtime import SandboxLost, SandboxSpec

_END_SECONDS = 120


@dataclass(frozen=True)
class Shared:
    """What the sandboxes of a runtime have in common."""

    session: Session
    cgroup: Cgroup
    images: MountedImages
    sandboxes: "set[NativeSandbox]" = field(default_factory=set)
    """Those that have not gone yet."""


class NativeSandbox(SocketChannel):
    def __init__(self, shared: Shared, mounting: Mounting, spec: SandboxSpec) -> None:
        """It gives the image back once it has gone."""
        super().__init__()
        self.name = secrets.token_hex(8)
        self.cgroup = shared.cgroup.child(self.name)
        self._shared = shared
        self._mounting = mounting
        self._template = mounting.result().template
        self._spec = spec
        self._ending: asyncio.Future[Ending] | None = None
        shared.sandboxes.add(self)

    async def start(self, copy_of: str | None = None) -> "NativeSandbox":
        """The fork answers no request before it is confined, so this need not wait for that."""
        image, namespace = self._mounting.result().image, self._mounting.result().namespace
        try:
            self.cgroup.make()
            self.cgroup.limit(self._spec)
            with await self._connect() as stream, contextlib.ExitStack() as opened:
                for door in (doors := self.cgroup.open_doors()):
                    opened.callback(os.close, door)
                job = {
                    "do": "fork",
                    "layers": len(image.layer_folders) + 1,
                    "folder": image.details["Config"].get("WorkingDir") or "/",
                    "copy_of": copy_of,
                    "shm_bytes": self._spec.shm_bytes,
                }
                descriptors = [stream.fileno(), namespace, *doors]
                self._ending = await self._template.link.start(self.name, job, descriptors)
        except BaseException as error:
            await self.close()
            if isinstance(error, OSError):
                is_full = error.errno in (errno.ENOSPC, errno.ENOMEM, errno.EMFILE, errno.ENFILE)
                cause = Cause.HOST_FAULT if is_full else Cause.START_FAILED
                raise SandboxLost(f"the sandbox could not be made: {error}", cause) from error
            raise
        return self

    async def copy(self) -> "NativeSandbox":
        self._shared.images.take_again(self._mounting)
        return await NativeSandbox(self._shared, self._mounting, self._spec).start(copy_of=self.name)

    async def _hindrance(self) -> SandboxLost | None:
        """Nothing in a sandbox can stop its PID 1."""
        is_paused = self.cgroup.is_frozen()
        with contextlib.suppress(OSError):
            for pid in self.cgroup.pids():
                with contextlib.suppress(OSError):
                    status = Path(f"/proc/{pid}/status").read_bytes().partition(b"\nState:\t")[2]
                    is_first = status.partition(b"\nNSpid:")[2].partition(b"\n")[0].endswith(b"\t1")
                    is_paused |= is_first and status[:1] in (b"T", b"t")
        self.evidence.was_paused |= is_paused
        return SandboxLost("the container was paused from outside", Cause.HOST_FAULT) if is_paused else None

    async def _diagnose(self) -> SandboxLost:
        if self._ending is None:
            return SandboxLost("the sandbox was not started", Cause.START_FAILED)
        code, error = await asyncio.shield(self._ending)
        if code is None:
            return SandboxLost("the container's template was killed from outside", Cause.CONTAINER_LOST)
        if error:
            return SandboxLost(f"the machine could not start a process: {error}", Cause.HOST_FAULT)
        if code == 0:
            return SandboxLost("the container ended by itself", Cause.CONTAINER_LOST)
        return self.evidence.of_end(
            code if code > 0 else 128 - code, self.cgroup.has_killed_at_its_limit(), ""
        )

    async def _remove(self) -> None:
        self._disconnect()
        if self._ending is not None:
            await self._template.link.stop(self.name)
            await asyncio.wait([self._ending], timeout=_END_SECONDS)
            episodes = self._template.episodes_of(self._mounting.result().image)
            await self._shared.session.keeper.remove(f"{episodes}/{self.name}")
        self.cgroup.remove()
        self._shared.sandboxes.discard(self)
        self._shared.images.give_back(self._mounting)

"""One sandbox: a fork of a template, in a cgroup of its own."""

import asyncio
import contextlib
import errno
import os
import secrets
from collections.abc import Callable
from pathlib import Path

from gradecore import Cause

from tmax15k_env.sandbox.native.cgroups import Cgroup
from tmax15k_env.sandbox.native.link import Ending
from tmax15k_env.sandbox.native.session import Session
from tmax15k_env.sandbox.native.stream import SocketChannel
from tmax15k_env.sandbox.native.template import Template
from tmax15k_env.sandbox.runtime import SandboxLost, SandboxSpec

_END_SECONDS = 120


class NativeSandbox(SocketChannel):
    def __init__(
        self,
        template: Template,
        spec: SandboxSpec,
        session: Session,
        parent: Cgroup,
        open_ones: "set[NativeSandbox]",
        give_back: Callable[[Template], None],
    ) -> None:
        """It is in `open_ones` until it has gone, and then gives the template back."""
        super().__init__()
        self.name = secrets.token_hex(8)
        self.cgroup = parent.child(self.name)
        self._template = template
        self._spec = spec
        self._session = session
        self._parent = parent
        self._open_ones = open_ones
        self._give_back = give_back
        self._ending: asyncio.Future[Ending] | None = None
        open_ones.add(self)

    async def start(self, copy_of: str | None = None) -> "NativeSandbox":
        """The fork answers no request before it is confined, so this need not wait for that."""
        try:
            self.cgroup.make()
            self.cgroup.limit(self._spec)
            with await self._connect() as stream, contextlib.ExitStack() as opened:
                for door in (doors := self.cgroup.open_doors()):
                    opened.callback(os.close, door)
                job = {"do": "fork", "copy_of": copy_of, "shm_bytes": self._spec.shm_bytes}
                self._ending = await self._template.link.start(self.name, job, [stream.fileno(), *doors])
        except BaseException as error:
            await self.close()
            if isinstance(error, OSError):
                is_full = error.errno in (errno.ENOSPC, errno.ENOMEM, errno.EMFILE, errno.ENFILE)
                cause = Cause.HOST_FAULT if is_full else Cause.START_FAILED
                raise SandboxLost(f"the sandbox could not be made: {error}", cause) from error
            raise
        return self

    async def copy(self) -> "NativeSandbox":
        self._template.sandboxes += 1
        shared = (self._session, self._parent, self._open_ones, self._give_back)
        return await NativeSandbox(self._template, self._spec, *shared).start(copy_of=self.name)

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
            await self._session.keeper.remove(f"{self._template.folder}/episodes/{self.name}")
        self.cgroup.remove()
        self._open_ones.discard(self)
        self._give_back(self._template)

"""The host's side of one template."""

import asyncio
import hashlib
import os
import socket
from typing import Any

from gradecore import Cause

from tmax15k_env.guest.protocol import Confinement
from tmax15k_env.sandbox.booting import BOOT_COMMAND, boot_variables, image_variables
from tmax15k_env.sandbox.channel import Bytecode
from tmax15k_env.sandbox.native import seccomp
from tmax15k_env.sandbox.native.errors import UnfitImage
from tmax15k_env.sandbox.native.images.depth import Needs
from tmax15k_env.sandbox.native.images.store import StoredImage
from tmax15k_env.sandbox.native.link import Ending, Link
from tmax15k_env.sandbox.native.session import Session
from tmax15k_env.sandbox.native.stream import SocketChannel
from tmax15k_env.sandbox.runtime import CAPABILITIES, HOSTNAME, SandboxLost, Warmup

# What Docker sets where the image does not.
_DEFAULTS = {
    "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
    "HOSTNAME": HOSTNAME,
    "HOME": "/root",
}


class Template(SocketChannel):
    def __init__(self, session: Session, folder: str) -> None:
        """`folder` is in the store, and will hold its episodes' files."""
        super().__init__()
        self.folder = folder
        self.link = Link()
        self._keeper = session.keeper
        self._job: tuple[str, asyncio.Future[Ending]] | None = None

    async def start(
        self, image: StoredImage, warmup: Warmup, cgroups: list[str], bytecode: Bytecode
    ) -> Needs:
        filters = seccomp.filters()
        job: dict[str, Any] = {
            "do": "template",
            "folder": self.folder,
            "layers": image.layer_folders,
            "hostname": HOSTNAME,
            "filter": filters.template.hex(),
            "command": BOOT_COMMAND,
            "variables": _DEFAULTS | image_variables(image.details) | boot_variables(image.details),
        }
        with self.link.theirs as control, await self._connect() as stream:
            self._job = await self._keeper.begin(job, [stream.fileno(), control.fileno()])
        confinement = Confinement(
            hostname=HOSTNAME,
            capabilities=list(CAPABILITIES.values()),
            cgroups=cgroups,
            filter=filters.episode.hex(),
        )
        return Needs((await self.load_guest(warmup, bytecode, confinement))["reliance"])

    @property
    def takes_images(self) -> bool:
        """It does not once it, or the keeper that started it, has ended."""
        return self.link.is_open and not (self._job and self._job[1].done())

    def episodes_of(self, image: StoredImage) -> str:
        """A folder for each image, since copying an episode's files runs the image's own `cp`."""
        return f"{self.folder}/episodes/{hashlib.sha256(' '.join(image.layers).encode()).hexdigest()}"

    async def mount(self, image: StoredImage) -> int:
        """The descriptor of a mount namespace that holds the image. Raises `SandboxLost`."""
        assert self._job is not None
        job = {"do": "mount", "template": self._job[0], "folder": self.folder, "layers": image.layer_folders}
        job["episodes"] = self.episodes_of(image)
        ours, theirs = socket.socketpair()
        with ours, theirs:
            code, error = await self._keeper.run(job, [theirs.fileno()])
            if code == 0 and (received := socket.recv_fds(ours, 1, 1)[1]):
                os.set_inheritable(received[0], False)
                return received[0]
        raise SandboxLost(f"the image could not be mounted: {error}", Cause.START_FAILED)

    async def _hindrance(self) -> None:
        return None

    async def _diagnose(self) -> SandboxLost:
        error = (await asyncio.shield(self._job[1])).error if self._job else ""
        if "no space left" in error.lower():
            return SandboxLost(f"the store's disk is full: {error}", Cause.HOST_FAULT)
        return UnfitImage(f"the image's Python did not start: {error or 'it was killed'}", Cause.START_FAILED)

    async def _remove(self) -> None:
        self._disconnect()
        self.link.theirs.close()
        self.link.close()
        if self._job is not None:
            await self._keeper.link.stop(self._job[0])
            await self._job[1]
            await self._keeper.remove(self.folder)

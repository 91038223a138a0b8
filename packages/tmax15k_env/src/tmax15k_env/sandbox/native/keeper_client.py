"""The host's side of the keeper."""

import asyncio
import contextlib
import itertools
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tmax15k_env.sandbox.native.cgroups import delegating_command
from tmax15k_env.sandbox.native.errors import Unavailable
from tmax15k_env.sandbox.native.link import Ending, Link

# Not the user's keys, which a template would find in its memory for a moment.
_PASSED_ON = ("PATH", "LD_LIBRARY_PATH", "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS")
_FOLDERS_A_REMOVAL = 500
_CLOSE_SECONDS = 3600


class KeeperClient:
    def __init__(self, store: Path, own_folder: str, with_cgroup: bool) -> None:
        """The keeper removes `own_folder` when this process has gone."""
        self._store, self._own_folder = store, own_folder
        self._numbers = itertools.count()
        self._unwanted: list[tuple[str, asyncio.Future[None]]] = []
        self._remover: asyncio.Task[None] | None = None
        self._is_closed = False
        self.link, self._process = self._spawn(delegating_command() if with_cgroup else [])

    @property
    def pid(self) -> int:
        return self._process.pid

    def _spawn(self, prefix: list[str]) -> tuple[Link, "subprocess.Popen[bytes]"]:
        link = Link()
        variables = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
        variables["PYTHONPATH"] = str(Path(__file__).parents[3])
        command = [sys.executable, "-S", "-P", "-X", "utf8", "-m", f"{__package__}.keeper", self._own_folder]
        with link.theirs:
            return link, subprocess.Popen(
                [*prefix, *command],
                stdin=link.theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                cwd=self._store,
                env=variables,
                # Ctrl-C is the host's to handle, and no sandbox may reach the user's terminal.
                start_new_session=True,
            )

    async def wait_until_ready(self) -> None:
        """Raises `Unavailable`."""
        try:
            nothing = {"do": "remove", "folders": []}
            code = (await (await self.link.start("first", nothing))).code
        except BaseException:
            await self.close()
            raise
        if code != 0:
            why = (await self.close()).strip().rpartition("\n")[2]
            raise Unavailable(why or "its helper process did not start")

    async def begin(
        self, job: dict[str, Any], descriptors: Sequence[int]
    ) -> tuple[str, asyncio.Future[Ending]]:
        """The job's name, by which it can be stopped, and its end. A keeper that was killed is replaced."""
        if not (self.link.is_open or self._is_closed):
            self.link, self._process = self._spawn([])
        name = str(next(self._numbers))
        return name, await self.link.start(name, job, descriptors)

    async def run(self, job: dict[str, Any], descriptors: Sequence[int] = ()) -> Ending:
        return await (await self.begin(job, descriptors))[1]

    async def remove(self, folder: str) -> None:
        """Folders that are asked for while one `rm` runs share the next."""
        gone = asyncio.get_running_loop().create_future()
        self._unwanted.append((folder, gone))
        if self._remover is None or self._remover.done():
            self._remover = asyncio.create_task(self._remove_all())
        await asyncio.shield(gone)

    async def _remove_all(self) -> None:
        while batch := self._unwanted[:_FOLDERS_A_REMOVAL]:
            del self._unwanted[: len(batch)]
            await self.run({"do": "remove", "folders": [folder for folder, _ in batch]})
            for _, gone in batch:
                gone.set_result(None)

    async def close(self) -> str:
        """Gives its last words."""
        self._is_closed = True
        self.link.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            last_words = (await asyncio.to_thread(self._process.communicate, timeout=_CLOSE_SECONDS))[1]
            return last_words.decode(errors="replace")
        return ""

"""A container to build in: one bash as PID 1, driven over one attached stream.

What we send it is in no configuration, history or engine log. The container goes when the stream
closes, so a builder that is killed leaves nothing running.
"""

import asyncio
import contextlib
import re
import secrets
import shlex
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from typing import Any

from aiodocker import Docker, DockerError
from aiodocker.containers import DockerContainer
from aiodocker.stream import Stream

from tmax15k_env.errors import TmaxError
from tmax15k_env.guest.room import OPEN_FILES

# /dev is a tmpfs, so what is here reaches no layer.
SCRATCH = "/dev/tmax15k"
COMMAND_SECONDS = 3600
MAX_LOG_BYTES = 1 << 20
MAX_OUTPUT_BYTES = 512 << 20
MAX_MEMORY_BYTES = 8 << 30
MAX_PROCESSES = 4096
NEVER_STARTED_SECONDS = 60
HOSTNAME = "tmax15k-build"
STDOUT = 1


class BuildFailed(TmaxError):
    """One task or layer could not be built. The others can go on."""

    def __init__(self, reason: str, log: str = "") -> None:
        super().__init__(reason)
        self.log = log


class BuildContainer:
    def __init__(self, container: DockerContainer, stream: Stream) -> None:
        self.id = container.id
        self._container = container
        self._stream = stream
        self._log = bytearray()

    @property
    def log(self) -> str:
        """The end of everything that commands have written to standard error."""
        return self._log.decode(errors="replace")

    async def output(self, command: str, doing: str, data: bytes | None = None) -> bytes:
        """What a command that must succeed prints."""
        status, output = await self.run(command, data)
        if status:
            raise BuildFailed(f"{doing} failed with exit code {status}", self.log)
        return output

    async def run(
        self, command: str, data: bytes | None = None, on_log: Callable[[bytes], object] = len
    ) -> tuple[int, bytes]:
        """Runs bash text on `data`. As after a Dockerfile's RUN, no process that it started lives on.

        `on_log` gets all of its standard error, of which `log` keeps only the end.
        """
        token = secrets.token_hex(16)
        if data is None:
            call = f"({command}\n) </dev/null"
        else:
            # Data that the command left unread would be taken for our next command.
            call = f"head -c {len(data)} | (({command}\n); s=$?; cat >/dev/null; exit $s)"
        ending = f"s=$?; [ $$ = 1 ] && kill -9 -1 2>/dev/null; printf {token}%03d $s; printf {token}000 >&2"
        try:
            async with asyncio.timeout(COMMAND_SECONDS):
                await self._stream.write_in(f"{call}; {ending}\n".encode() + (data or b""))
                return await self._read_until(re.compile(token.encode() + rb"(\d{3})"), on_log)
        except TimeoutError:
            raise BuildFailed(f"a step took more than {COMMAND_SECONDS} s", self.log) from None

    async def _read_until(
        self, ending: re.Pattern[bytes], on_log: Callable[[bytes], object]
    ) -> tuple[int, bytes]:
        output = bytearray()
        statuses: dict[bool, int] = {}
        while len(statuses) < 2:
            message = await self._stream.read_out()
            if message is None:
                raise BuildFailed("the build container stopped", self.log)
            is_output = message.stream == STDOUT
            buffer = output if is_output else self._log
            before = len(buffer)
            buffer += message.data
            if found := ending.search(buffer, max(0, before - len(ending.pattern))):
                statuses[is_output] = int(found[1])
                del buffer[found.start() :]
            if not is_output:
                on_log(message.data[: max(0, len(buffer) - before)])
            del self._log[:-MAX_LOG_BYTES]
            if len(output) > MAX_OUTPUT_BYTES:
                raise BuildFailed(f"a step returned more than {MAX_OUTPUT_BYTES >> 20} MiB", self.log)
        return statuses[True], bytes(output)

    async def commit(self, name: str, config: dict[str, Any]) -> str:
        """The new image's id. The engine fills in what `config` leaves out from the container's."""
        repository, _, tag = name.partition(":")
        made = await self._container.commit(
            repository=repository, tag=tag, config={**config, "Cmd": ["bash"]}, pause=False
        )
        return str(made["Id"])


def with_variables(variables: Mapping[str, str], words: Sequence[str]) -> str:
    """Bash text for a command, found on the PATH that `variables` give it."""
    assignments = (f"{name}={shlex.quote(value)}" for name, value in variables.items())
    return " ".join([*assignments, "command", shlex.join(words)])


@contextlib.asynccontextmanager
async def open_build_container(
    docker: Docker, image: str, network: str, *, turn: str = "", scratch_folders: Sequence[str] = ()
) -> AsyncIterator[BuildContainer]:
    """Waits for any other with the same `turn`, in any process: container names are the engine's locks."""
    host: dict[str, Any] = {
        "NetworkMode": network,
        "AutoRemove": True,
        "Init": False,
        "LogConfig": {"Type": "none"},
        "Memory": MAX_MEMORY_BYTES,
        "PidsLimit": MAX_PROCESSES,
        "Tmpfs": dict.fromkeys(scratch_folders, "mode=755"),
        "ExtraHosts": [f"{HOSTNAME}:127.0.0.1"],
    }
    config = {
        "Image": image,
        "Entrypoint": [""],
        "Cmd": ["bash", "--norc"],
        "User": "0",
        "Hostname": HOSTNAME,
        "AttachStdin": True,
        "OpenStdin": True,
        "StdinOnce": True,
        "HostConfig": host,
    }
    container = await _create(docker, config, f"tmax15k-build-{turn or secrets.token_hex(8)}")
    try:
        async with container.attach(stdin=True, stdout=True, stderr=True) as stream:
            await container.start()
            # Docker 29 starts a container with 1,024 open files, where earlier releases gave a million.
            await stream.write_in(f"ulimit -Sn {OPEN_FILES} 2>&- || ulimit -Sn hard\n".encode())
            yield BuildContainer(container, stream)
    finally:
        await _remove(container)


async def _create(docker: Docker, config: dict[str, Any], name: str) -> DockerContainer:
    first_seen: dict[str, float] = {}
    while True:
        try:
            return await docker.containers.create(config, name=name)
        except DockerError as error:
            # Podman answers 500 where Docker answers 409.
            if "already in use" not in error.message:
                raise
        await asyncio.sleep(0.5)
        with contextlib.suppress(DockerError):
            holder = await docker.containers.get(name)
            waited = time.monotonic() - first_seen.setdefault(holder.id, time.monotonic())
            # Its builder was killed before starting it, or the engine was.
            if not holder["State"]["Running"] and waited > NEVER_STARTED_SECONDS:
                await _remove(holder)


async def _remove(container: DockerContainer) -> None:
    try:
        await container.delete(force=True, v=True)
    except DockerError as error:
        # The engine has removed it, or is doing so.
        if error.status not in (404, 409):
            raise

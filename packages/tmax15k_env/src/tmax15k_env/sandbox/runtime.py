"""The seam between an episode and wherever its container runs."""

from dataclasses import dataclass
from typing import Protocol

from gradecore import Cause

from tmax15k_env.guest.protocol import Header

HOSTNAME = "sandbox"
# Docker's default set, spelt out because Podman's differs. The agent gets all but MKNOD.
CAPABILITIES = (
    *("AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE"),
    *("NET_RAW", "SETFCAP", "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT"),
)
_USUAL_SHM_BYTES = 64 << 20


@dataclass(frozen=True)
class SandboxSpec:
    image: str
    digest: str | None
    """Pulled when the engine lacks `image`."""
    network: bool
    memory_bytes: int
    processes: int
    cpus: float

    @property
    def shm_bytes(self) -> int:
        """/dev/shm counts as memory. All of that would let one file take the supervisor down."""
        return max(_USUAL_SHM_BYTES, self.memory_bytes // 2)


@dataclass(frozen=True)
class Resources:
    """What a runtime's sandboxes share."""

    memory_bytes: int
    cpus: int


class SandboxLost(Exception):
    """The sandbox is gone, or never came.

    `cause` is what the host itself saw go wrong. It is None when the container ended or hung of its own
    accord, which the agent may have brought about.
    """

    def __init__(self, message: str, cause: Cause | None = None) -> None:
        super().__init__(message, cause)
        self.message = message
        self.cause = cause


class Sandbox(Protocol):
    async def request(self, header: Header, body: bytes) -> Header:
        """Ask the supervisor, one request at a time. Raises `SandboxLost`, also if it falls silent.

        The reply has a `fault` once the machine has done something to the sandbox that may fail honest work.
        """

    async def close(self) -> None:
        """Remove the container. Never raises, and may be called again."""


class Runtime(Protocol):
    async def start(self, spec: SandboxSpec) -> Sandbox:
        """A container that nobody has used, whose supervisor waits for a `Plan`. Raises `SandboxLost`."""

    async def resources(self) -> Resources:
        """The engine's, which need not be this process's."""

    async def health(self, disk_bytes: int) -> str | None:
        """Why no episode with this disk limit can start now, where that can be told without trying."""

    async def close(self) -> None:
        """Remove everything that this runtime made."""

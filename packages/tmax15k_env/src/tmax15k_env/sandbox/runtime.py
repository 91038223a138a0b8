"""The seam between an episode and wherever its container runs."""

from dataclasses import dataclass
from typing import Protocol, Self

from gradecore import Cause

from tmax15k_env.errors import TmaxError
from tmax15k_env.guest.protocol import Header

HOSTNAME = "sandbox"
# Docker's default set, spelt out because Podman's differs. The agent gets all but MKNOD.
CAPABILITIES = {
    "CHOWN": 0,
    "DAC_OVERRIDE": 1,
    "FOWNER": 3,
    "FSETID": 4,
    "KILL": 5,
    "SETGID": 6,
    "SETUID": 7,
    "SETPCAP": 8,
    "NET_BIND_SERVICE": 10,
    "NET_RAW": 13,
    "SYS_CHROOT": 18,
    "MKNOD": 27,
    "AUDIT_WRITE": 29,
    "SETFCAP": 31,
}
# In microseconds. It is the kernel's default.
CPU_PERIOD = 100_000
_USUAL_SHM_BYTES = 64 << 20


@dataclass(frozen=True)
class Warmup:
    """What a guest loads before it hears of its task. Episodes with the same one can share a template."""

    left_out_plugins: tuple[str, ...] | None = None
    """Of pytest's own. With None, all are loaded, and the image's too."""
    libraries: tuple[str, ...] = ()
    """Worth importing once for many episodes."""
    needs_own_hash_seed: bool = False
    """Forks of one Python hash strings alike, so this episode gets a Python of its own."""


@dataclass(frozen=True)
class SandboxSpec:
    image: str
    digest: str | None
    """Pulled when the engine lacks `image`."""
    network: bool
    memory_bytes: int
    processes: int
    cpus: float
    warmup: Warmup = Warmup()

    @property
    def shm_bytes(self) -> int:
        """/dev/shm counts as memory. All of that would let one file take the supervisor down."""
        return max(_USUAL_SHM_BYTES, self.memory_bytes // 2)


@dataclass(frozen=True)
class Resources:
    """What a runtime's sandboxes share."""

    memory_bytes: int
    cpus: int
    bytes_a_sandbox: int
    """The memory to reckon with for each open episode."""


class SandboxLost(Exception):
    """The sandbox is gone, or never came.

    `cause` is what the host itself saw go wrong. It is None when the container ended or hung of its own
    accord, which the agent may have brought about.
    """

    def __init__(self, message: str, cause: Cause | None = None) -> None:
        super().__init__(message, cause)
        self.message = message
        self.cause = cause


class CannotFork(TmaxError):
    """No faithful copy of the episode can be made. The episode itself goes on."""


class Sandbox(Protocol):
    name: str

    async def request(self, header: Header, body: bytes) -> Header:
        """Ask the supervisor, one request at a time. Raises `SandboxLost`, also if it falls silent.

        The reply has a `fault` once the machine has done something to the sandbox that may fail honest work.
        """

    async def copy(self) -> "Sandbox":
        """A new sandbox with this one's files. Raises `CannotFork` or `SandboxLost`."""

    async def close(self) -> None:
        """Remove the container. Never raises, and may be called again."""


class Runtime(Protocol):
    @property
    def description(self) -> str:
        """For a person: what episodes run on."""

    async def start(self, spec: SandboxSpec) -> Sandbox:
        """A container that nobody has used, whose supervisor waits for a `Plan`. Raises `SandboxLost`."""

    async def has_image(self, spec: SandboxSpec) -> bool:
        """Whether a start would need no download."""

    async def resources(self) -> Resources:
        """The engine's, which need not be this process's."""

    async def health(self, disk_bytes: int) -> str | None:
        """Why no episode with this disk limit can start now, where that can be told without trying."""

    async def close(self) -> None:
        """Remove everything that this runtime made."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

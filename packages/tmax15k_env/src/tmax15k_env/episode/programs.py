"""`exec`, `upload` and `download`: what a harness with an agent of its own needs of a sandbox.

Everything runs as the agent's own commands do, so nothing is in reach that the agent could not reach.
"""

import asyncio
import base64
import io
import math
import posixpath
import secrets
import shlex
import tarfile
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, field_serializer

from tmax15k_env.episode.observation import OVER
from tmax15k_env.errors import TmaxError
from tmax15k_env.guest.protocol import Header
from tmax15k_env.tasks.model import describe

MAX_STREAM_BYTES = 8 << 20
"""Of a program's input, and of each of its outputs."""
MAX_TRANSFER_BYTES = 512 << 20
MAX_SECONDS = 24 * 3600

# Linux takes no longer argument or variable.
_MAX_WORD_BYTES = (128 << 10) - 1
_ASK_SECONDS = 0.5
# The supervisor puts the shell's first folder ahead of our arguments. It looks no user up itself, since
# the agent chooses which libraries do that.
_SCRIPT = """\
cd -- "$1" 2>/dev/null; [ -z "$2" ] || cd -- "$2" || exit 126
unset OLDPWD; SHLVL=0
[ -n "$3" ] || exec "$BASH" -c "$5" bash
IFS=: read -r _ _ uid gid _ home _ < <(getent passwd -- "$3") || { echo "no user $3" >&2; exit 126; }
HOME=${4:-$home} exec setpriv --reuid="$uid" --regid="$gid" --init-groups "$BASH" -c "$5" bash
"""


def _word(text: str) -> str:
    data = text.encode(errors="replace")
    if b"\0" in data or len(data) > _MAX_WORD_BYTES:
        raise ValueError(f"it may hold no NUL and at most {_MAX_WORD_BYTES:,} bytes; pass more as input")
    return data.decode()


Word = Annotated[str, AfterValidator(_word)]


class Program(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    command: Word
    folder: Word | None = None
    variables: dict[Annotated[str, Field(pattern=r"^[^=\x00]+$")], Word] = {}
    user: Word | int | None = None
    seconds: float | None = Field(default=None, gt=0, le=MAX_SECONDS)
    input: bytes = Field(default=b"", max_length=MAX_STREAM_BYTES, repr=False)

    @classmethod
    def checked(cls, /, **fields: object) -> "Program":
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise TmaxError(f"exec: {describe(error)}") from None


class ExecResult(BaseModel):
    """What a command that `exec` ran gave back."""

    model_config = ConfigDict(
        frozen=True,
    )

    stdout: bytes = b""
    stderr: bytes = b""
    exit_code: int
    timed_out: bool = False
    dropped: int = 0
    """Bytes of output past the limit."""

    @classmethod
    def from_json(cls, fields: Header) -> "ExecResult":
        return cls.model_validate(fields | {n: base64.b64decode(fields[n]) for n in ("stdout", "stderr")})

    @field_serializer("stdout", "stderr", when_used="json")
    def _in_base64(self, data: bytes) -> str:
        return base64.b64encode(data).decode()


AFTER_THE_END = ExecResult(stderr=OVER.encode(), exit_code=255)


async def run_program(
    act: Callable[[Header, bytes], Awaitable[Header | None]],
    program: Program,
    default_seconds: float,
    keep: int = MAX_STREAM_BYTES,
) -> ExecResult:
    """`act` is `Episode.act`. The first `keep` bytes of each output are kept."""
    user = "" if program.user in (None, 0, "0", "root") else str(program.user)
    start = {
        "script": _SCRIPT,
        "arguments": [program.folder or "", user, program.variables.get("HOME", ""), program.command],
        "variables": program.variables,
        "seconds": program.seconds or default_seconds,
        "keep": keep,
    }
    ask = {"do": "exec", "id": secrets.token_hex(8), "seconds": _ASK_SECONDS}
    reply = await act(ask | {"start": start}, program.input)
    while reply is not None and "exit_code" not in reply:
        reply = await act(ask, b"")
    return AFTER_THE_END if reply is None else ExecResult.from_json(reply)


class Machine(ABC):
    """A rollout's sandbox, in process or over HTTP."""

    @abstractmethod
    async def run(self, program: Program) -> ExecResult:
        """`exec`, with its arguments in one piece."""

    async def exec(
        self,
        command: str,
        *,
        folder: str | None = None,
        variables: Mapping[str, str] | None = None,
        user: str | int | None = None,
        seconds: float | None = None,
        input: bytes = b"",
    ) -> ExecResult:
        """Run a command in a new bash, apart from the persistent shell. It never submits."""
        return await self.run(
            Program.checked(
                command=command,
                folder=folder,
                variables=dict(variables or {}),
                user=user,
                seconds=seconds,
                input=input,
            )
        )

    async def upload(self, path: str, data: bytes, mode: int = 0o644) -> None:
        """Write a file as root, and the folders above it. Raises `TmaxError` if that fails."""
        if len(data) > MAX_TRANSFER_BYTES:
            raise TmaxError(f"cannot upload {path}: it is larger than {MAX_TRANSFER_BYTES:,} bytes")
        file, parent = shlex.quote(path), shlex.quote(posixpath.dirname(path) or ".")
        command = f"mkdir -p -- {parent} && cat >{file} && chmod {mode:o} -- {file}"
        for at in range(0, len(data) or 1, MAX_STREAM_BYTES):
            await self._checked(f"upload {path}", command, data[at : at + MAX_STREAM_BYTES])
            command = f"cat >>{file}"

    async def download(self, path: str) -> bytes:
        """Read a file as root. Raises `TmaxError` if that fails."""
        data = bytearray()
        for block in range(math.ceil((MAX_TRANSFER_BYTES + 1) / MAX_STREAM_BYTES)):
            options = f"bs={MAX_STREAM_BYTES} skip={block} count=1 iflag=fullblock,nonblock status=none"
            data += (part := await self._checked(f"download {path}", f"dd if={shlex.quote(path)} {options}"))
            if len(part) < MAX_STREAM_BYTES and len(data) <= MAX_TRANSFER_BYTES:
                return bytes(data)
        raise TmaxError(f"cannot download {path}: it is larger than {MAX_TRANSFER_BYTES:,} bytes")

    async def upload_folder(self, source: str | Path, target: str) -> None:
        """Copy what a local folder holds into `target`, which is made if need be."""
        archive, into = _temporary_name(), shlex.quote(target)
        await self.upload(archive, await asyncio.to_thread(_packed, Path(source)))
        unpack = f"mkdir -p -- {into} && tar -xf {archive} --no-same-owner -C {into}"
        await self._checked(f"upload {target}", f"trap 'rm -f {archive}' EXIT; {unpack}")

    async def download_folder(self, source: str, target: str | Path) -> None:
        """Copy a folder's files and folders into a local one. Links and devices are left out."""
        archive = _temporary_name()
        try:
            # 1 means that a file changed meanwhile.
            pack = f"tar -cf {archive} --hard-dereference -C {shlex.quote(source)} . || [ $? = 1 ]"
            await self._checked(f"download {source}", pack)
            data = await self.download(archive)
        finally:
            await self.exec(f"rm -f {archive}")
        try:
            await asyncio.to_thread(_unpack, data, Path(target))
        except tarfile.TarError as error:
            raise TmaxError(f"cannot download {source}: {error}") from error

    async def _checked(self, doing: str, command: str, given: bytes = b"") -> bytes:
        result = await self.exec(command, input=given)
        if result.exit_code:
            why = result.stderr.decode(errors="replace").strip()[-500:] or f"exit code {result.exit_code}"
            raise TmaxError(f"cannot {doing}: {why}")
        return result.stdout


def _temporary_name() -> str:
    return f"/tmp/.transfer-{secrets.token_hex(8)}.tar"


def _packed(folder: Path) -> bytes:
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for entry in sorted(folder.iterdir()):
            tar.add(entry, entry.name)
    return archive.getvalue()


def _unpack(data: bytes, folder: Path) -> None:
    """The agent may have replaced `tar`, so the archive is not trusted."""
    folder.mkdir(parents=True, exist_ok=True)
    with tarfile.open(fileobj=io.BytesIO(data), mode="r:") as tar:
        members = [member for member in tar if member.isdir() or (member.isreg() and not member.issparse())]
        tar.extractall(folder, members, filter="data")

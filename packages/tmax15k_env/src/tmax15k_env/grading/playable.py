"""A built task, with all that an episode needs of it read once."""

import io
import re
import tarfile
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Self

from tmax15k_env.curation.verifier import required_imports, test_names
from tmax15k_env.errors import TmaxError
from tmax15k_env.guest.protocol import Plan
from tmax15k_env.tasks.model import Build, Meta, Proof, Trust, Validation, exposures_of
from tmax15k_env.tasks.store import StoredTask

# Loading the image's pytest plugins costs more than the rest of a grade, so only these signs of one do it.
_NEEDS_PLUGINS = re.compile(r"mark\.(?!parametrize|skip|xfail)|async def test|\b(mocker|benchmark)\s*[,)]")
# A verifier that extends its own import path, or installs packages, may rightly import what the image lacks.
_FINDS_OWN_MODULES = re.compile(r"sys\.path|site\.addsitedir|\bpip3?\b.{0,20}\binstall\b")
# Signs that a verifier deals with the agent's processes other than by starting one and waiting for it.
_NEEDS_RUNNING_AGENT = re.compile(
    r"socket|requests|urllib|http\.client|httpx|grpc|redis|localhost|127\.0\.0|sleep\(|psutil|/proc/|mkfifo"
    r"|threading|concurrent\.|multiprocessing|asyncio|os\.(fork|popen|spawn)"
)


@dataclass(frozen=True)
class Playable:
    meta: Meta
    build: Build
    validation: Validation | None
    instruction: str
    folder: str
    """Where the shell starts, if the recipe says."""
    verifier: str
    truth: bytes
    """A tar of the hidden files."""
    test_names: tuple[str, ...]
    imports: tuple[str, ...]
    """What the verifier needs of the image or the agent."""

    @classmethod
    def load(cls, task: StoredTask) -> Self:
        """Raises `TmaxError` unless the task has an image that is up to date."""
        if (build := task.build) is None:
            raise TmaxError(f"{task.id} has no image, or an outdated one; run `tmax15k build`")
        verifier = task.verifier
        truth = with_files(task.truth_tar, task.verifier_files)
        beside = {"test_final_state", *_hidden_modules(truth)}
        names, imports = test_names(verifier), tuple(n for n in required_imports(verifier) if n not in beside)
        folder = task.recipe.workdir
        return cls(
            task.meta, build, task.validation, task.instruction, folder, verifier, truth, names, imports
        )

    @property
    def id(self) -> str:
        return self.meta.id

    @property
    def proof(self) -> Proof | Literal["unvalidated"]:
        return self.validation.proof if self.validation else "unvalidated"

    @property
    def exposures(self) -> tuple[str, ...]:
        return exposures_of(self.meta, self.validation)

    def unknown(self, reasons: Iterable[str]) -> list[str]:
        """Those that `exposures` lacks. The analysis gives the same reasons, with paths after them."""
        return [r for r in dict.fromkeys(reasons) if not any(known.startswith(r) for known in self.exposures)]

    @property
    def trust(self) -> Trust:
        return "exposed" if self.exposures else "sealed"

    @property
    def input_paths(self) -> list[str]:
        """`meta.json`'s, as corrected by a known-good run."""
        if self.validation is None:
            return list(self.meta.input_paths)
        kept = [path for path in self.meta.input_paths if path not in self.validation.edited_inputs]
        return [*kept, *self.validation.confirmed_inputs]

    def plan(self, network: bool, disk_bytes: int) -> Plan:
        meta = self.meta
        return Plan(
            verifier=self.verifier,
            imports=[name for name in self.imports if name not in meta.agent_modules],
            finds_own_modules=_FINDS_OWN_MODULES.search(self.verifier) is not None,
            agent_modules=list(meta.agent_modules),
            load_plugins=_NEEDS_PLUGINS.search(self.verifier) is not None,
            stops_agent=bool(meta.oracle_paths)
            and not (self.build.startup or _NEEDS_RUNNING_AGENT.search(self.verifier)),
            oracle_paths=list(meta.oracle_paths),
            withdrawn_paths=list(meta.withdrawn_paths),
            corpus_paths=list(meta.corpus_paths),
            input_paths=self.input_paths,
            agent_paths=[*meta.output_paths, *meta.editable_paths],
            folder=self.folder,
            environment=self.build.environment,
            startup=self.build.startup,
            network=network,
            disk_bytes=disk_bytes,
        )


def _hidden_modules(truth: bytes) -> list[str]:
    return [name.decode() for name in re.findall(rb"/(\w+)\.py\0", truth)]


def with_files(truth: bytes, beside_verifier: dict[str, bytes]) -> bytes:
    """The truth tar with these files in /tests."""
    if not beside_verifier:
        return truth if truth.strip(b"\0") else b""
    archive = io.BytesIO(truth)
    with tarfile.open(fileobj=archive, mode="a" if truth.strip(b"\0") else "w") as tar:
        for name, data in beside_verifier.items():
            member = tarfile.TarInfo(f"tests/{name}")
            member.size, member.mode = len(data), 0o755
            tar.addfile(member, io.BytesIO(data))
    return archive.getvalue()

"""A built task, with all that an episode needs of it read once."""

import io
import re
import tarfile
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from tmax15k_env.analysis.python.verifier import GIT, INODES, VerifierText, required_imports, test_names
from tmax15k_env.analysis.rules.own_programs import own_programs
from tmax15k_env.errors import TmaxError
from tmax15k_env.guest.protocol import Plan, Probe
from tmax15k_env.guest.verify.lean_pytest import plugins_left_out
from tmax15k_env.guest.view.listing import words_of
from tmax15k_env.sandbox.runtime import Warmup
from tmax15k_env.tasks.model import Build, Meta, Validation
from tmax15k_env.tasks.standing import Standing
from tmax15k_env.tasks.store import StoredTask

# Other honest work may be far slower than the known-good run, so only a program that never ends meets this.
_LEAST_SECONDS = 30
_TIMES_KNOWN_GOOD = 30
# Slow to import, and the same whether they are imported before the verifier's guards are up or after.
_LOADED_AHEAD = ("numpy", "pandas", "requests", "yaml")
_UNPLAYED = Validation(fingerprint="", proof="unproven")


@dataclass(frozen=True)
class LoadedTask:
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
    has_conftest: bool = False
    repairs: tuple[str, ...] = ()
    """What the task's repair changes."""
    probe: Probe | None = None
    is_challenge: bool = False
    """Only whether it is paid matters, so its verifier stops at the first failure."""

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
        texts = (task.instruction, folder, verifier)
        marks = ("conftest" in beside, repair.kinds if (repair := task.repair) else ())
        return cls(task.meta, build, task.validation, *texts, truth, names, imports, *marks)

    @property
    def id(self) -> str:
        return self.meta.id

    @property
    def standing(self) -> Standing:
        return Standing(self.meta, self.validation)

    @property
    def input_paths(self) -> list[str]:
        """`meta.json`'s, as corrected by the known-good runs."""
        seen = self.validation or _UNPLAYED
        return [*(p for p in self.meta.input_paths if p not in seen.edited_inputs), *seen.confirmed_inputs]

    @property
    def oracle_paths(self) -> list[str]:
        return [*self.meta.oracle_paths, *(self.validation or _UNPLAYED).confirmed_oracles]

    @property
    def corpus_paths(self) -> list[str]:
        return [*self.meta.corpus_paths, *(self.validation or _UNPLAYED).confirmed_corpora]

    @property
    def verifier_seconds(self) -> float:
        """The task's own limit, or less once it is known how long grading good work takes."""
        if (known := (self.validation or _UNPLAYED).verifier_seconds) is None:
            return self.meta.verifier_timeout
        own = 2 * self._text.longest_timeout
        enough = 5 + 5 * known if self.is_challenge else max(_LEAST_SECONDS, _TIMES_KNOWN_GOOD * known, own)
        return min(self.meta.verifier_timeout, enough)

    @cached_property
    def _text(self) -> VerifierText:
        return VerifierText(self.verifier)

    @cached_property
    def _own_programs(self) -> list[str]:
        return own_programs(self.instruction)

    @cached_property
    def _linked_files(self) -> str:
        text = f"{self.instruction}\n{self.verifier}"
        return "all" if INODES.search(text) else "git" if GIT.search(text) else ""

    @cached_property
    def warmup(self) -> Warmup:
        needs_plugins = self.has_conftest or self._text.needs_plugins
        return Warmup(
            left_out_plugins=None if needs_plugins else plugins_left_out(self.verifier),
            libraries=tuple(
                n for n in _LOADED_AHEAD if n in self.imports and n not in self.meta.agent_modules
            ),
            needs_own_hash_seed=self._text.fuzzes_by_hash,
        )

    def plan(self, network: bool, disk_bytes: int) -> Plan:
        meta, seen = self.meta, self.validation or _UNPLAYED
        return Plan(
            verifier=self.verifier,
            imports=[name for name in self.imports if name not in meta.agent_modules],
            finds_own_modules=self._text.finds_own_modules,
            agent_modules=list(meta.agent_modules),
            times_calls=self._text.times_calls,
            writes_sql=self._text.writes_sql,
            expects_fifos=self._text.expects_fifos,
            sleeps=self._text.sleeps,
            linked_files=self._linked_files,
            stops_agent=bool(self.oracle_paths)
            and not (self.build.startup or self._text.needs_running_agent),
            oracle_paths=self.oracle_paths,
            withdrawn_paths=list(meta.withdrawn_paths),
            corpus_paths=self.corpus_paths,
            input_paths=self.input_paths,
            pinned_paths=list(seen.pinned_inputs),
            # Once the work has been watched, a folder that it adds to is no input.
            output_words=[] if seen.solutions or not self.input_paths else sorted(words_of(self.instruction)),
            own_programs=self._own_programs,
            stops_at_failure=self.is_challenge,
            probe=self.probe,
            agent_paths=[*meta.output_paths, *meta.editable_paths],
            folder=self.folder,
            environment=self.build.environment,
            startup=self.build.startup,
            network=network,
            disk_bytes=disk_bytes,
        )


def _hidden_modules(truth: bytes) -> list[str]:
    return [name.decode() for name in re.findall(rb"/(\w+)\.py\0", truth)]


def with_files(truth: bytes, files: Mapping[str, bytes], folder: str = "tests/") -> bytes:
    """The truth tar with these files added, by default beside the verifier."""
    if not files:
        return truth if truth.strip(b"\0") else b""
    archive = io.BytesIO(truth)
    with tarfile.open(fileobj=archive, mode="a" if truth.strip(b"\0") else "w") as tar:
        for name, data in files.items():
            member = tarfile.TarInfo(folder + name)
            member.size, member.mode = len(data), 0o755
            tar.addfile(member, io.BytesIO(data))
    return archive.getvalue()

"""Each sandbox's limits. They lie below the cgroup that we were started in, so a job's limits hold too."""

import contextlib
import errno
import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from tmax15k_env.sandbox.native.errors import Unavailable
from tmax15k_env.sandbox.runtime import CPU_PERIOD, SandboxSpec

_MOUNT = Path("/sys/fs/cgroup")
_VERSION_1 = ("memory", "pids", "cpu", "cpuacct")
_VERSION_2 = ("memory", "pids", "cpu")
# In version 2, a cgroup that limits its children can hold no process itself.
_LEAF = "tmax15k-processes"
_MOVES = 20


def _is_version_2() -> bool:
    return (_MOUNT / "cgroup.controllers").exists()


def delegating_command() -> list[str]:
    """Runs a program in a cgroup that systemd hands over. Empty where ours must do, as in a batch job."""
    has_systemd = Path("/run/systemd/system").is_dir() and shutil.which("systemd-run")
    if not (_is_version_2() and has_systemd) or "SLURM_JOB_ID" in os.environ:
        return []
    if os.geteuid() and not Path(os.environ.get("XDG_RUNTIME_DIR", "/nowhere"), "bus").exists():
        return []
    whose = ["--user"] if os.geteuid() else []
    return ["systemd-run", *whose, "--scope", "--quiet", "--collect", "--property=Delegate=yes"]


def _write(path: str, value: object) -> None:
    descriptor = os.open(path, os.O_WRONLY)
    try:
        os.write(descriptor, str(value).encode())
    finally:
        os.close(descriptor)


def _memberships(pid: int) -> dict[str, str]:
    """The process's cgroup, by the controllers of each hierarchy."""
    lines = Path(f"/proc/{pid}/cgroup").read_text().splitlines()
    return {controllers: path.lstrip("/") for _, controllers, path in (line.split(":", 2) for line in lines)}


def _parents_in_version_1(pid: int) -> dict[str, Path]:
    memberships, parents = _memberships(pid), {}
    for controller in _VERSION_1:
        if (name := next((each for each in memberships if controller in each.split(",")), None)) is None:
            raise Unavailable(f"this kernel has no {controller} cgroup")
        own, granted = (
            _MOUNT / controller / memberships[name],
            _MOUNT / controller / f"tmax15k-user-{os.geteuid()}",
        )
        if (parent := next((each for each in (own, granted) if os.access(each, os.W_OK)), None)) is None:
            raise Unavailable(
                f"this user may write neither to the cgroup {own} nor to {granted}, which root can make"
            )
        parents[name] = parent
    return parents


def _parent_in_version_2(pid: int) -> Path:
    own = _MOUNT / _memberships(pid)[""]
    own = own.parent if own.name == _LEAF else own
    if not os.access(own / "cgroup.subtree_control", os.W_OK):
        raise Unavailable(f"the cgroup {own} is not delegated to this user, and no systemd session gives one")
    if lacking := set(_VERSION_2) - set((own / "cgroup.controllers").read_text().split()):
        raise Unavailable(f"the cgroup {own} lacks the controllers {', '.join(sorted(lacking))}")
    for _ in range(_MOVES):
        try:
            _enable_controllers(own)
            return own
        except OSError as error:
            if error.errno not in (errno.EBUSY, errno.EOPNOTSUPP):
                raise
        (own / _LEAF).mkdir(exist_ok=True)
        for member in (own / "cgroup.procs").read_text().split():
            with contextlib.suppress(ProcessLookupError):
                _write(f"{own}/{_LEAF}/cgroup.procs", member)
    raise Unavailable(f"the cgroup {own} keeps getting new processes")


def _enable_controllers(folder: Path) -> None:
    _write(f"{folder}/cgroup.subtree_control", " ".join(f"+{name}" for name in _VERSION_2))


@dataclass(frozen=True)
class Cgroup:
    folders: dict[str, str]
    """By the controllers of each hierarchy; "" in version 2."""

    @classmethod
    def beside(cls, pid: int, name: str) -> "Cgroup":
        """A runtime's own, not yet made, under that of the process. Raises `Unavailable`."""
        parents = {"": _parent_in_version_2(pid)} if _is_version_2() else _parents_in_version_1(pid)
        return cls({key: str(parent) for key, parent in parents.items()}).child(name)

    def child(self, name: str) -> "Cgroup":
        return Cgroup({key: f"{folder}/{name}" for key, folder in self.folders.items()})

    def make(self) -> None:
        for folder in self.folders.values():
            os.mkdir(folder)

    def make_parent(self) -> None:
        self.make()
        if "" in self.folders:
            _enable_controllers(Path(self.folders[""]))

    def limit(self, spec: SandboxSpec) -> None:
        quota = int(spec.cpus * CPU_PERIOD)
        self._set("pids.max", spec.processes)
        if "" in self.folders:
            self._set("memory.max", spec.memory_bytes)
            self._set("cpu.max", f"{quota} {CPU_PERIOD}")
            no_swap = ("memory.swap.max", 0)
        else:
            self._set("memory.limit_in_bytes", spec.memory_bytes)
            self._set("cpu.cfs_quota_us", quota)
            no_swap = ("memory.memsw.limit_in_bytes", spec.memory_bytes)
        # A kernel that does not count swap has no such file.
        with contextlib.suppress(FileNotFoundError):
            self._set(*no_swap)

    def open_doors(self) -> list[int]:
        """A process joins by writing 0 to each. Version 1's `tasks` spares it a lock on the whole machine."""
        door = "cgroup.procs" if "" in self.folders else "tasks"
        return [os.open(f"{folder}/{door}", os.O_WRONLY) for folder in self.folders.values()]

    def memory_limit_above(self) -> int:
        """The least of those that it lies within, such as a batch job's."""
        limits = [sys.maxsize]
        for folder in Path(self._path("memory")).parents:
            for name in ("memory.max", "memory.limit_in_bytes"):
                with contextlib.suppress(OSError, ValueError):
                    limits.append(int((folder / name).read_text()))
        return min(limits)

    def pids(self) -> list[int]:
        return [int(word) for word in Path(self._path("pids"), "cgroup.procs").read_text().split()]

    def is_frozen(self) -> bool:
        return self._count("cgroup.events", "frozen") > 0

    def has_killed_at_its_limit(self) -> bool:
        if "" in self.folders:
            return self._count("memory.events", "oom") > 0
        has_met_limit = self._count("memory.failcnt") + self._count("memory.memsw.failcnt") > 0
        return has_met_limit and self._count("memory.oom_control", "oom_kill") > 0

    def remove(self) -> None:
        """With its children. One that still holds a process stays."""
        for folder in self.folders.values():
            try:
                os.rmdir(folder)
            except OSError:
                for below, _, _ in os.walk(folder, topdown=False):
                    with contextlib.suppress(OSError):
                        os.rmdir(below)

    def _path(self, controller: str) -> str:
        return next(folder for key, folder in self.folders.items() if not key or controller in key.split(","))

    def _set(self, name: str, value: object) -> None:
        _write(f"{self._path(name.partition('.')[0])}/{name}", value)

    def _count(self, name: str, key: str = "") -> int:
        with contextlib.suppress(OSError, ValueError):
            words = Path(self._path("memory"), name).read_text().split()
            return int(words[words.index(key) + 1 if key else 0])
        return 0

"""The indexed tasks, each checked against its folder whenever it is asked for."""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from pathlib import Path

from gradecore import Cause

from tmax15k_env.engine import connect
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.errors import TmaxError
from tmax15k_env.images.build import ensure_image
from tmax15k_env.index import Entry, advice, entry_of, read_index
from tmax15k_env.rollouts.task_filter import TaskFilter
from tmax15k_env.sandbox.runtime import SandboxLost
from tmax15k_env.tasks.standing import SPLITS
from tmax15k_env.tasks.store import TaskSet
from tmax15k_env.tasks.truth import checksum

_LOADED_TASKS = 128
# A larger truth stays on the disk, and is read for each grade.
_KEPT_TRUTH_BYTES = 128 << 10
# Of such truths, this much is in memory at once. Further grades wait.
_LENT_TRUTH_BYTES = 256 << 20

FileState = tuple[str, int, int, int]


class UnknownTask(TmaxError):
    """The index has no such task."""


@dataclass(frozen=True, kw_only=True)
class _WithoutTruth(LoadedTask):
    truth_bytes: int
    truth_checksum: str


class Catalog:
    def __init__(
        self, root: Path, bases: Mapping[str, str] | None, entries: Sequence[Entry] | None = None
    ) -> None:
        """`bases` is for tasks that are built on first use; with None, none is. `entries` replace the
        index.
        """
        self.tasks = TaskSet.open(root)
        self.entries = {entry.id: entry for entry in (read_index(self.tasks) if entries is None else entries)}
        splits = {split: [e for e in self.entries.values() if e.split == split] for split in SPLITS}
        self.splits: dict[str, list[Entry]] = {
            split: entries for split, entries in splits.items() if entries or split == "train"
        }
        self._bases = bases
        self._builds: dict[str, asyncio.Task[None]] = {}
        self._build_slots = asyncio.Semaphore(os.cpu_count() or 1)
        self._lent_bytes = 0
        self._lending = asyncio.Condition()
        self._load_once = lru_cache(_LOADED_TASKS)(self._load)

    def list_only(self, wanted: TaskFilter) -> None:
        """`test` stays whole, so that its scores can be compared. A task can still be started by its id."""
        kept = {entry.id for entry in wanted.applied_to(list(self.entries.values()))}
        if self.splits["train"] and not any(entry.id in kept for entry in self.splits["train"]):
            raise TmaxError("no task of `train` has such a difficulty and pass rate")
        for name in self.splits.keys() - {"test"}:
            self.splits[name] = [entry for entry in self.splits[name] if entry.id in kept]

    def admit(self, task_id: str) -> None:
        """Serves a task as it now stands, with no index. Raises `TmaxError`."""
        if task_id not in self.entries:
            if (entry := entry_of(self.tasks.get(task_id))) is None:
                raise TmaxError(f"{task_id} has been found broken")
            self.entries[task_id] = entry

    @property
    def advice(self) -> str:
        """Why `train` is empty or small; "" if it is neither."""
        return advice([entry.split for entry in self.entries.values()])

    def split(self, name: str) -> list[Entry]:
        if name not in self.splits:
            raise UnknownTask(f"no split {name[:200]!r}; the splits are {', '.join(self.splits)}")
        return self.splits[name]

    def at(self, split: str, index: int) -> Entry:
        entries = self.split(split)
        if not 0 <= index < len(entries):
            raise UnknownTask(f"no index {index} in the split {split}, which has {len(entries):,} tasks")
        return entries[index]

    async def load(self, task_id: str) -> LoadedTask | None:
        """None if the task is still to be built. Raises `TmaxError` if it may not be served."""
        if task_id not in self.entries:
            raise UnknownTask(
                f"no task {task_id[:200]!r} in the index; it is unknown, broken, or newer than the index"
            )
        folder = self.tasks.get(task_id).folder
        try:
            return await asyncio.to_thread(lambda: self._load_once(task_id, _file_states(folder)))
        except OSError as error:
            raise TmaxError(f"cannot read the task {task_id}: {error}") from error

    async def built(self, task_id: str) -> LoadedTask:
        """Build the task, once for all who wait for it."""
        if task_id not in self._builds:
            self._builds[task_id] = asyncio.create_task(self._build(task_id))
        await asyncio.shield(self._builds[task_id])
        if (task := await self.load(task_id)) is None:
            raise TmaxError(f"{task_id} changed while it was built")
        return task

    @contextlib.asynccontextmanager
    async def with_truth(self, task: LoadedTask) -> AsyncIterator[LoadedTask]:
        """A task that `load` gave, whole."""
        if not isinstance(task, _WithoutTruth):
            yield task
            return
        size = min(task.truth_bytes, _LENT_TRUTH_BYTES)
        async with self._lending:
            await self._lending.wait_for(lambda: self._lent_bytes + size <= _LENT_TRUTH_BYTES)
            self._lent_bytes += size
        try:
            yield replace(task, truth=await asyncio.to_thread(self._read_truth, task))
        finally:
            self._lent_bytes -= size
            async with self._lending:
                self._lending.notify_all()

    def _read_truth(self, task: _WithoutTruth) -> bytes:
        try:
            truth = LoadedTask.load(self.tasks.get(task.id)).truth
        except (TmaxError, OSError) as error:
            raise SandboxLost(str(error), Cause.VERIFIER_BROKEN) from error
        if checksum(truth) != task.truth_checksum:
            raise SandboxLost(f"the truth of {task.id} changed during the episode", Cause.VERIFIER_BROKEN)
        return truth

    async def close(self) -> None:
        builds = list(self._builds.values())
        for build in builds:
            build.cancel()
        await asyncio.gather(*builds, return_exceptions=True)

    async def _build(self, task_id: str) -> None:
        try:
            async with self._build_slots, await connect() as docker:
                await ensure_image(docker, self.tasks.get(task_id), build=True, bases=self._bases)
        finally:
            del self._builds[task_id]

    def _load(self, task_id: str, _: tuple[FileState, ...]) -> LoadedTask | None:
        task, indexed = self.tasks.get(task_id), self.entries[task_id]
        remedy = "run `tmax15k build`, `validate` and `index` again"
        if (current := entry_of(task)) is None:
            raise TmaxError(f"{task_id} has been found broken since it was indexed")
        if current.image is None and indexed.image is not None:
            raise TmaxError(f"{task_id} has changed since it was indexed, so its image is outdated; {remedy}")
        if indexed.split not in (current.split, "unvalidated"):
            why = "its validation is outdated" if current.split == "unvalidated" else f"it is {current.split}"
            raise TmaxError(f"{task_id} was indexed in the split {indexed.split}, but now {why}; {remedy}")
        if current.image is None and self._bases is not None:
            return None
        if len((whole := LoadedTask.load(task)).truth) <= _KEPT_TRUTH_BYTES:
            return whole
        rest = {each.name: getattr(whole, each.name) for each in fields(whole)}
        rest["truth"] = b""
        return _WithoutTruth(**rest, truth_bytes=len(whole.truth), truth_checksum=checksum(whole.truth))


def _file_states(folder: str | Path) -> tuple[FileState, ...]:
    """Differs once any file below the folder has been written, added or removed."""
    states: list[FileState] = []
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                states.extend(_file_states(entry.path))
            elif not entry.name.endswith(".partial"):
                found = entry.stat()
                states.append((entry.path, found.st_ino, found.st_size, found.st_ctime_ns))
    return tuple(states)

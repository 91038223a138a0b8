"""The in-process API, which the server also stands on."""

import asyncio
import contextlib
import resource
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from tmax15k_env.episode.lifecycle import Limits
from tmax15k_env.episode.tmax_mode import TmaxMode
from tmax15k_env.errors import TmaxError
from tmax15k_env.rollouts.admission import Admission, Capacity
from tmax15k_env.rollouts.catalog import Catalog
from tmax15k_env.rollouts.metrics import Metrics
from tmax15k_env.rollouts.records import Recorder
from tmax15k_env.rollouts.rollout import Rollout, Shared
from tmax15k_env.rollouts.task_filter import TaskFilter
from tmax15k_env.rollouts.transcript import checked_tags
from tmax15k_env.runtimes import is_cluster, open_runtime
from tmax15k_env.sandbox.runtime import Runtime
from tmax15k_env.validation.doctor import prove_guards

TASKS_TRIED_FOR_GUARDS = 3
_OPEN_FILES = 1 << 16


class Rollouts:
    """Episodes on an indexed task set.

        async with Rollouts("tasks") as rollouts, rollouts.start(task_id) as rollout:
            step = await rollout.bash("ls")
            grade = await rollout.finish()

    `runtime` is a name, as for `--runtime`, or an open runtime, which stays the caller's to close. On a named
    one of this machine, a task that was indexed unbuilt is built on first use, with `bases` swapped.
    `records` is a folder for episode records, which all get `tags`. `tmax_prompts` is a prompts file, and
    makes episodes behave as in TMax's training.
    """

    def __init__(
        self,
        tasks: str | Path | Catalog = "tasks",
        *,
        limits: Limits | None = None,
        capacity: Capacity | None = None,
        records: str | Path | None = None,
        bases: Mapping[str, str] | None = None,
        runtime: Runtime | str | None = None,
        tags: Mapping[str, object] | None = None,
        tmax_prompts: str | Path | None = None,
        only: TaskFilter | None = None,
    ) -> None:
        self.mode = None if tmax_prompts is None else TmaxMode.read(tmax_prompts)
        self._tags = checked_tags(tags)
        self._runtime_name = runtime if isinstance(runtime, str) else None
        self._given_runtime = None if isinstance(runtime, str) else runtime
        if not isinstance(tasks, Catalog):
            is_local = self._given_runtime is None and not is_cluster(self._runtime_name)
            tasks = Catalog(Path(tasks), (bases or {}) if is_local else None)
        self.catalog = tasks
        if only is not None:
            tasks.list_only(only)
        self.limits = limits or Limits()
        self.capacity = capacity or Capacity()
        self.runtime = self._given_runtime
        self._records = records
        self._shared: Shared | None = None
        self._closing = contextlib.AsyncExitStack()

    async def __aenter__(self) -> Self:
        """Raises `TmaxError` if the runtime cannot be opened, or the guards do not hold on it."""
        _allow_many_connections()
        async with contextlib.AsyncExitStack() as stack:
            runtime = self.runtime = self._given_runtime or await stack.enter_async_context(
                open_runtime(self._runtime_name, self.catalog.tasks.root)
            )
            stack.push_async_callback(self.catalog.close)
            await self._require_guards(runtime)
            recorder = None if self._records is None else Recorder(Path(self._records))
            if recorder is not None:
                stack.push_async_callback(asyncio.to_thread, recorder.close)
            self.capacity = self.capacity.on(await runtime.resources())
            admission = Admission(runtime, self.limits, self.capacity, self.catalog.with_truth)
            metrics = Metrics(admission, recorder)
            self._shared = Shared(self.catalog, admission, self.limits, metrics, recorder)
            self._shared.mode, self._shared.tags = self.mode, self._tags
            stack.push_async_callback(admission.close)
            self._closing = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        self.abandon_all("the run stopped before the grade")
        self._shared = None
        # Lets the rollouts that were starting hand their sandboxes back.
        await asyncio.sleep(0)
        await self._closing.aclose()

    @property
    def splits(self) -> list[str]:
        return list(self.catalog.splits)

    def task_ids(self, split: str = "train") -> list[str]:
        """Raises `TmaxError` if `train` is empty, and says what would fill it."""
        if not (entries := self.catalog.split(split)):
            raise TmaxError(self.catalog.advice or f"no task of {split} passes the filter")
        return [entry.id for entry in entries]

    def start(self, task_id: str, tags: Mapping[str, object] | None = None) -> Rollout:
        """One episode of a task, to use in `async with`. `tags` go on its record."""
        return Rollout(self.shared, task_id, tags)

    async def health(self) -> str | None:
        """Why no episode can start now; None if one can."""
        assert self.runtime is not None
        return await self.runtime.health(self.limits.disk_bytes) or self.shared.admission.lack_of_room or None

    def abandon_all(self, why: str) -> None:
        for rollout in list(self.shared.open):
            rollout.abandon(why)

    @property
    def shared(self) -> Shared:
        if self._shared is None:
            raise RuntimeError("use Rollouts in `async with`")
        return self._shared

    async def _require_guards(self, runtime: Runtime) -> None:
        """One task may have lost its image, so a few are tried before the runtime is blamed."""
        entries = [entry for split in self.catalog.splits.values() for entry in split]
        refusals: list[str] = []
        failures: list[str] = []
        for entry in sorted(entries, key=lambda entry: entry.image is None):
            try:
                task = await self.catalog.load(entry.id)
            except TmaxError as error:
                refusals.append(str(error))
                continue
            try:
                checks = await prove_guards(runtime, task or await self.catalog.built(entry.id))
            except TmaxError as error:
                failures.append(str(error))
            else:
                if not (failed := [f"{check.name} ({check.detail})" for check in checks if not check.holds]):
                    return
                if len(checks) > 1:
                    raise TmaxError(f"these guards do not hold on this runtime: {'; '.join(failed)}")
                # The episode never started, so no guard was tried.
                failures.append(f"{entry.id}: {checks[0].detail}")
            if len(failures) == TASKS_TRIED_FOR_GUARDS:
                break
        why = [*failures, *refusals, "the index is empty"][0]
        raise TmaxError(f"there is no task on which to prove the guards: {why}")


def _allow_many_connections() -> None:
    """Each episode holds a few, and the usual soft limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))

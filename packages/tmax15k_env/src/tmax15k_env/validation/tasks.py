"""Validating a whole task set: in parallel, and only what is not yet known."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tmax15k_env.engine import ENGINE_ERRORS, connect
from tmax15k_env.episode.lifecycle import Limits
from tmax15k_env.episode.loaded_task import LoadedTask, with_files
from tmax15k_env.errors import TmaxError
from tmax15k_env.images.removal import remove_from_image
from tmax15k_env.sandbox.runtime import Runtime
from tmax15k_env.tasks.exposures import Exposure
from tmax15k_env.tasks.model import VALIDATOR, Validation
from tmax15k_env.tasks.store import StoredTask
from tmax15k_env.validation.challenges.challenge import Challenges
from tmax15k_env.validation.challenges.leaks import Copy
from tmax15k_env.validation.kept_scripts import play_kept_scripts
from tmax15k_env.validation.oracle_pool import Runs
from tmax15k_env.validation.prove import prove
from tmax15k_env.validation.trial import Broken, Run, Trial, described

_MAX_REMOVALS = 2


@dataclass(frozen=True)
class Result:
    task: StoredTask
    validation: Validation | None
    """None if the task could not be played; `error` says why."""
    error: str = ""
    seconds: float | None = None
    """None unless it was played in this run."""
    lost_digest: bool = False
    """Its image was changed after it had been pushed."""


async def validate_tasks(
    runtime: Runtime,
    tasks: Sequence[StoredTask],
    *,
    pool: Runs | None = None,
    limits: Limits | None = None,
    jobs: int = 2,
    again: bool = False,
    failures_again: bool = False,
    on_result: Callable[[Result], object] = lambda _: None,
) -> list[Result]:
    """Each result is saved as it comes, so an interrupted run resumes.

    A saved result stands if this validator reached it under the same limits. `again` plays every task all
    the same, and `failures_again` those that were not proven.
    """
    slots = asyncio.Semaphore(jobs)
    limits = limits or Limits()

    async def validate(task: StoredTask) -> Result:
        extra, known = (pool or {}).get(task.id, []), task.validation_but_for_attacks
        is_current = known and (known.validator, known.limits) == (VALIDATOR, described(limits)) and not again
        stands = known and is_current and (known.proof == "proven" or not (extra or failures_again))
        if stands and task.validation:
            return Result(task, known)
        began, was_pushed = time.monotonic(), bool(task.build and task.build.digest)
        found = known if known and stands else await _play(runtime, task, extra, limits)
        task.save_validation(validation := await play_kept_scripts(runtime, task, found, limits))
        is_pushed = bool(task.build and task.build.digest)
        return Result(
            task, validation, seconds=time.monotonic() - began, lost_digest=was_pushed and not is_pushed
        )

    async def in_turn(task: StoredTask) -> Result:
        async with slots:
            try:
                result = await validate(task)
            except (TmaxError, *ENGINE_ERRORS) as error:
                result = Result(task, None, str(error))
        on_result(result)
        return result

    return await asyncio.gather(*map(in_turn, tasks))


async def _play(runtime: Runtime, task: StoredTask, pooled: Sequence[Run], limits: Limits) -> Validation:
    last = task.last_validation
    runs = list(dict.fromkeys(map(tuple, (*task.solutions, *(last.solutions if last else ()), *pooled))))
    gone = (*task.meta.truth_paths, *task.meta.leftover_paths)
    closed = [hole for hole in (last.closed if last else ()) if set(hole.paths) <= set(gone)]
    for removals_left in range(_MAX_REMOVALS, -1, -1):
        trial = Trial(runtime, LoadedTask.load(task), task.validation_fingerprint, limits)
        trial.learn(closed=tuple(closed))
        try:
            proof = await prove(trial, runs)
            leaks = await Challenges(trial, proof, task.failed_runs).run() if proof else []
        except Broken as broken:
            trial.learn(proof="broken", obstacle=broken.obstacle, reason=str(broken))
            break
        if not (proof and leaks):
            break
        holes = [Exposure.of("leaks-answer", [leak.source], leak.forged.command) for leak in leaks]
        if not removals_left:
            trial.expose(holes)
            break
        await _remove(task, leaks, [leak.source for leak in leaks if proof.sighting.uses(leak.source)])
        closed += holes
    return trial.found


async def _remove(task: StoredTask, leaks: Sequence[Copy], consulted: Sequence[str]) -> None:
    """What the verifier consults becomes hidden truth, and the rest is deleted."""
    hidden = {leak.source[1:]: leak.content or b"" for leak in leaks if leak.source in consulted}
    classes = {
        "truth_paths": consulted,
        "leftover_paths": [e.source for e in leaks if e.source not in consulted],
    }
    async with await connect() as docker:
        await remove_from_image(
            docker, task, classes, with_files(task.truth_tar, hidden, "") or task.truth_tar
        )

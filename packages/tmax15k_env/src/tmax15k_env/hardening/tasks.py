"""Hardening a task set as one Inspect evaluation: a sample a task, and a span a conversation."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from inspect_ai import Task, eval_async
from inspect_ai.dataset import Sample
from inspect_ai.model import Model, ModelOutput, get_model
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import display_type

from tmax15k_env.engine import ENGINE_ERRORS
from tmax15k_env.errors import TmaxError
from tmax15k_env.files import locked
from tmax15k_env.hardening.conversation import Setting
from tmax15k_env.hardening.journal import JournalKeeper
from tmax15k_env.hardening.steps import Steps
from tmax15k_env.tasks.evidence import Outcome
from tmax15k_env.tasks.store import StoredTask


@dataclass(frozen=True)
class Hardened:
    task: str
    outcome: Outcome
    reason: str = ""
    repairs: tuple[str, ...] = ()
    found: tuple[str, ...] = ()


def open_model(name: str, base_url: str | None = None) -> Model:
    try:
        return get_model(name, base_url=base_url)
    except Exception as error:  # Each provider has errors of its own for a missing key or package.
        raise TmaxError(f"cannot use the model {name}: {error}") from error


async def harden_tasks(
    setting: Setting,
    tasks: Sequence[StoredTask],
    model: Model,
    *,
    logs: Path,
    roles: Mapping[str, Model] | None = None,
    attempts: int = 3,
    again: bool = False,
    jobs: int = 2,
    on_result: Callable[[Hardened], object] = lambda _: None,
) -> list[Hardened]:
    """`roles` may give a role, such as the solver, another model. `attempts` counts repairs."""
    by_id = {task.id: task for task in tasks}
    results: dict[str, Hardened] = {}

    @solver
    def four_steps() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            task = by_id[str(state.sample_id)]
            try:
                result = await _harden(setting, task, attempts, again)
            except Exception as error:
                results[task.id] = Hardened(task.id, "unfinished", str(error) or repr(error))
                on_result(results[task.id])
                if not isinstance(error, (TmaxError, *ENGINE_ERRORS)):
                    raise
            else:
                results[task.id] = result
                on_result(result)
            state.output = ModelOutput.from_content(str(model), results[task.id].outcome)
            return state

        return solve

    @scorer(metrics=[mean()])
    def verified() -> Scorer:
        async def score(state: TaskState, target: Target) -> Score:
            result = results[str(state.sample_id)]
            if result.outcome == "unfinished":
                return Score.unscored(reason=result.outcome, explanation=result.reason)
            return Score(
                value=int(result.outcome == "verified"), answer=result.outcome, explanation=result.reason
            )

        return score

    evaluation = Task(
        name="harden",
        dataset=[Sample(f"Harden {task_id}.", id=task_id) for task_id in by_id],
        solver=four_steps(),
        scorer=verified(),
    )
    # The caller shows progress. `eval_async` takes no display, but keeps one that has been asked for.
    os.environ["INSPECT_DISPLAY"] = "none"
    display_type()
    (log,) = await eval_async(
        evaluation,
        model=model,
        model_roles=dict(roles or {}),
        log_dir=str(logs),
        log_format="eval",
        log_buffer=1,
        max_samples=jobs,
        fail_on_error=False,
        ctl_server=False,
    )
    why = log.error.message if log.error else "the run was interrupted"
    return [results.get(task_id) or Hardened(task_id, "unfinished", why) for task_id in by_id]


async def _harden(setting: Setting, task: StoredTask, attempts: int, again: bool) -> Hardened:
    if task.build is None:
        raise TmaxError("it has no image, or an outdated one; run `tmax15k build`")
    if task.is_repair_off:
        raise TmaxError("its repair is switched off; run `tmax15k validate --repairs`")
    with locked(task.folder, TmaxError("another `harden` is at work on it")):
        journal = await Steps(setting, task, JournalKeeper(task, again=again), attempts).run()
    repairs = repair.kinds if (repair := task.repair) else ()
    return Hardened(task.id, journal.outcome, journal.reason, repairs, journal.found)

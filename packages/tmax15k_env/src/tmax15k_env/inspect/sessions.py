"""The episodes of the running samples. Each outlives its solver, so that one cut by a limit is graded."""

import asyncio
import contextlib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from weakref import WeakKeyDictionary

import anyio
from gradecore import Cause, Reward, Ungraded
from inspect_ai.event import ErrorEvent
from inspect_ai.log import transcript
from inspect_ai.solver import TaskState
from inspect_ai.util import store

from tmax15k_env.engine import EngineDown
from tmax15k_env.episode.lifecycle import Limits
from tmax15k_env.errors import TmaxError
from tmax15k_env.index import entry_of
from tmax15k_env.rollouts.admission import Capacity
from tmax15k_env.rollouts.api import TASKS_TRIED_FOR_GUARDS, Rollouts
from tmax15k_env.rollouts.catalog import Catalog
from tmax15k_env.rollouts.rollout import Rollout
from tmax15k_env.sandbox.runtime import Runtime
from tmax15k_env.tasks.store import TaskSet

_SESSION_KEY = "tmax15k:session"
_NOT_READY = Ungraded(cause=Cause.START_FAILED, message="the sample ended before its container was ready")


@dataclass
class _Session:
    state: TaskState
    rollout: Rollout | None = None
    unplayed: Ungraded | None = field(default_factory=lambda: _NOT_READY)
    commands: list[str] = field(default_factory=list)


class _ProvenRollouts(Rollouts):
    """They are opened anew whenever no sample has been running, and `require_guards` has run by then."""

    async def _require_guards(self, runtime: Runtime) -> None:
        pass


class _Host:
    """Inspect has no step that ends a task, so rollouts are held open for as long as any sample runs."""

    def __init__(self) -> None:
        self.sessions: dict[str, _Session] = {}
        self._rollouts: dict[tuple[Path, Limits, str | None, str | None], Rollouts] = {}
        self._opening = asyncio.Lock()
        self._closing = contextlib.AsyncExitStack()

    async def rollouts(
        self, tasks: Path, limits: Limits, prompts: str | None, runtime: str | None
    ) -> Rollouts:
        async with self._opening:
            if (tasks, limits, prompts, runtime) not in self._rollouts:
                # Inspect runs a task's epochs far apart, so nothing is started ahead.
                new = _ProvenRollouts(
                    Catalog(tasks, None, []),
                    limits=limits,
                    capacity=Capacity(warm=0),
                    tmax_prompts=prompts,
                    runtime=runtime,
                )
                self._rollouts[tasks, limits, prompts, runtime] = await self._closing.enter_async_context(new)
            return self._rollouts[tasks, limits, prompts, runtime]

    async def release(self, key: str) -> None:
        if (session := self.sessions.pop(key, None)) and session.rollout:
            session.rollout.abandon("the sample ended before it was graded")
        if not self.sessions:
            del _hosts[asyncio.get_running_loop()]
            await self._closing.aclose()


_hosts: WeakKeyDictionary[asyncio.AbstractEventLoop, _Host] = WeakKeyDictionary()


def _host() -> _Host:
    return _hosts.setdefault(asyncio.get_running_loop(), _Host())


def require_guards(tasks: Path, task_ids: Iterable[str], runtime: str | None) -> None:
    """Raises `TmaxError` unless the runtime opens, and the guards hold on it for one of these tasks."""
    found = (entry_of(TaskSet(tasks).get(task_id)) for task_id in task_ids)
    built = list(islice((entry for entry in found if entry and entry.image), TASKS_TRIED_FOR_GUARDS))

    async def check() -> None:
        async with Rollouts(Catalog(tasks, None, built), runtime=runtime):
            pass

    # On a thread, because Inspect may make a task inside its event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, check()).result()


async def start(
    state: TaskState, tasks: Path, limits: Limits, prompts: str | None, runtime: str | None
) -> None:
    host, task_id = _host(), str(state.sample_id)
    session = host.sessions[state.uuid] = _Session(state)
    state.store.set(_SESSION_KEY, state.uuid)
    try:
        rollouts = await host.rollouts(tasks, limits, prompts, runtime)
        rollouts.catalog.admit(task_id)
        session.rollout = await rollouts.start(task_id).__aenter__()
    except TmaxError as error:
        cause = Cause.ENGINE_DOWN if isinstance(error, EngineDown) else Cause.IMAGE_MISSING
        session.unplayed = Ungraded(cause=cause, message=str(error))
        state.completed = True
        return
    await session.rollout.started()
    session.unplayed = None
    if session.rollout.grade is not None:
        state.completed = True


async def bash(command: str) -> str:
    session = _host().sessions.get(store().get(_SESSION_KEY, ""))
    if session is None or session.rollout is None:
        raise TmaxError("this bash tool works only in a sample of the task tmax15k_env/tmax")
    if session.rollout.grade is None:
        session.commands.append(command)
    step = await session.rollout.bash(command)
    if step.grade is not None:
        session.state.completed = True
    return step.text


async def finish(state: TaskState) -> tuple[Reward | Ungraded, list[str]] | None:
    """The grade, and the commands that earned it. None for a sample that is read from a log."""
    if (session := _host().sessions.get(state.uuid)) is None:
        return None
    if session.unplayed is not None:
        return session.unplayed, []
    assert session.rollout is not None
    # The model's provider or the solver failed. That says nothing of the model, unlike a limit.
    failure = next((event for event in reversed(transcript().events) if isinstance(event, ErrorEvent)), None)
    if failure is not None and session.rollout.grade is None:
        return Ungraded(cause=Cause.RUN_FAILED, message=failure.error.message), session.commands
    # Inspect gives scorers half of the time limit. The episode has limits of its own.
    with anyio.CancelScope(shield=True):
        grade = await session.rollout.finish()
    return grade, session.commands


async def close(state: TaskState) -> None:
    await _host().release(state.uuid)

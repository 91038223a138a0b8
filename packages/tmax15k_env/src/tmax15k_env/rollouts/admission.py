"""Admission and warm starts. Each episode is handed out once, and its sandbox is never reused."""

import asyncio
import contextlib
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace

from gradecore import Cause, Ungraded

from tmax15k_env.episode.lifecycle import Episode, Limits, WithTruth
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.errors import TmaxError
from tmax15k_env.sandbox.runtime import Resources, Runtime

_PAUSE_SECONDS = 0.05
_MAX_GIVE_WAY_SECONDS = 1
_RETRY_SECONDS = 1

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Capacity:
    """How many episodes run at once, and how many sandboxes start ahead of need."""

    episodes: int | None = None
    """Episodes that run at once. More wait their turn. By default, as many as fit the engine's machine."""
    warm: int = 16
    """Sandboxes started ahead of need, over all tasks and on top of `episodes`."""
    warm_a_task: int = 4
    siblings: int = 32
    """Rollouts of one task that the trainer asks for. No more than are still to come are started ahead."""
    warm_seconds: float = 60
    """How long after a task's last rollout its unused sandboxes are kept."""
    starts_a_task: int | None = None
    """A task's starts queue behind each other, so that a burst, or a slow pull, holds up no other task."""
    room_seconds: float = 600
    """How long an episode waits for the machine to have its share of disk and memory free."""

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if value is not None and value < (least := 0 if name.startswith(("warm", "room")) else 1):
                raise TmaxError(f"the capacity's {name} must be at least {least}, not {value}")

    def on(self, machine: Resources) -> "Capacity":
        """With the defaults filled in."""
        fit = max(1, machine.memory_bytes // machine.bytes_a_sandbox)
        return replace(
            self, episodes=self.episodes or fit, starts_a_task=self.starts_a_task or max(4, machine.cpus)
        )


@dataclass
class _Start:
    episode: Episode
    done: asyncio.Task[None]
    is_wanted: asyncio.Event


@dataclass
class _Group:
    """The rollouts of one task."""

    turns: asyncio.Semaphore
    arrivals: int = 0
    spares: deque[_Start] = field(default_factory=deque)
    expiry: asyncio.TimerHandle | None = None


async def _give_way(playing: Episode, is_wanted: asyncio.Event) -> None:
    """A start takes cores from the rollout that is here, so it waits for that one's model to think."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(_MAX_GIVE_WAY_SECONDS):
            while playing.idle_seconds < _PAUSE_SECONDS and not is_wanted.is_set():
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(is_wanted.wait(), _PAUSE_SECONDS)


def _failure(episode: Episode, cause: Cause) -> str:
    grade = episode.grade
    return grade.message if isinstance(grade, Ungraded) and grade.cause == cause else ""


class Admission:
    def __init__(self, runtime: Runtime, limits: Limits, capacity: Capacity, with_truth: WithTruth) -> None:
        assert capacity.episodes and capacity.starts_a_task
        self.capacity = capacity
        self.places, self._starts_a_task = capacity.episodes, capacity.starts_a_task
        self.lack_of_room = ""
        """Why episodes wait though they have a place."""
        self._waiting_for_room = 0
        self._retrying = asyncio.Lock()
        self._with_truth = with_truth
        self.running = 0
        self.waiting = 0
        self.warm = 0
        self._runtime = runtime
        self._limits = limits
        self._slots = asyncio.Semaphore(capacity.episodes)
        self._groups: dict[str, _Group] = {}
        self._removals: set[asyncio.Task[None]] = set()

    async def take(self, task: LoadedTask) -> tuple[Episode, bool]:
        """Wait for a place, then give a started episode and whether it was warm. `release` must follow."""
        self.waiting += 1
        try:
            await self._slots.acquire()
        finally:
            self.waiting -= 1
        self.running += 1
        group = self._join(task)
        is_warm = bool(group.spares)
        self.warm -= is_warm
        start = group.spares.popleft() if is_warm else self._start(group, task)
        start.is_wanted.set()
        self._start_ahead(group, start.episode)

        async def start_again() -> None:
            nonlocal start, is_warm
            self._remove(start.episode)
            start, is_warm = self._start(group, task), False
            await asyncio.shield(start.done)

        try:
            await asyncio.shield(start.done)
            # What befell a sandbox before its rollout arrived is no part of that rollout.
            if is_warm and not await start.episode.check():
                await start_again()
            # As when its volume was pruned before its container was made.
            if _failure(start.episode, Cause.START_FAILED):
                await start_again()
            if _failure(start.episode, Cause.HOST_FAULT):
                await self._wait_for_room(lambda: start.episode, start_again)
        except BaseException:
            self._remove(start.episode, start.done).add_done_callback(self._free_slot)
            raise
        return start.episode, is_warm

    async def _wait_for_room(
        self, latest: Callable[[], Episode], start_again: Callable[[], Awaitable[None]]
    ) -> None:
        """One at a time tries, so that a full machine is not given more to do."""
        deadline = time.monotonic() + self.capacity.room_seconds
        self._waiting_for_room += 1
        try:
            while (lack := _failure(latest(), Cause.HOST_FAULT)) and time.monotonic() < deadline:
                if not self.lack_of_room:
                    log.warning("episodes wait: %s", lack)
                self.lack_of_room = lack
                await latest().close()
                async with self._retrying:
                    if self.lack_of_room:
                        if time.monotonic() < deadline:
                            await asyncio.sleep(_RETRY_SECONDS)
                            await start_again()
                            self.lack_of_room = _failure(latest(), Cause.HOST_FAULT)
                        continue
                await start_again()
        finally:
            self._waiting_for_room -= 1
            if not self._waiting_for_room:
                self.lack_of_room = ""

    def admit_fork(self) -> None:
        """At once, past the limit if need be: its parent holds a place, and waiting could deadlock."""
        self.running += 1

    def release(self, episode: Episode, is_fork: bool = False) -> None:
        """Remove the container in the background. Its place is free once it has gone."""
        self._remove(episode).add_done_callback(self._count_out if is_fork else self._free_slot)

    async def close(self) -> None:
        for task_id in list(self._groups):
            self._disband(task_id)
        await asyncio.gather(*self._removals)

    def _join(self, task: LoadedTask) -> _Group:
        spares = self._groups[task.id].spares if task.id in self._groups else None
        if spares and spares[0].episode.task != task:
            self._disband(task.id)
        group = self._groups.setdefault(task.id, _Group(asyncio.Semaphore(self._starts_a_task)))
        group.arrivals += 1
        if group.expiry is not None:
            group.expiry.cancel()
        loop = asyncio.get_running_loop()
        group.expiry = loop.call_later(self.capacity.warm_seconds, self._disband, task.id)
        return group

    def _disband(self, task_id: str) -> None:
        group = self._groups.pop(task_id)
        if group.expiry is not None:
            group.expiry.cancel()
        while group.spares:
            spare = group.spares.pop()
            self.warm -= 1
            self._remove(spare.episode, spare.done)

    def _start_ahead(self, group: _Group, playing: Episode) -> None:
        still_to_come = -group.arrivals % self.capacity.siblings
        wanted = 0 if self.lack_of_room else min(self.capacity.warm_a_task, still_to_come)
        while len(group.spares) < wanted and self.warm < self.capacity.warm:
            group.spares.append(self._start(group, playing.task, playing))
            self.warm += 1

    def _start(self, group: _Group, task: LoadedTask, after: Episode | None = None) -> _Start:
        episode, is_wanted = Episode(self._runtime, task, self._limits, self._with_truth), asyncio.Event()

        async def in_turn() -> None:
            if after is not None:
                await _give_way(after, is_wanted)
            async with group.turns:
                await episode.start()

        return _Start(episode, asyncio.create_task(in_turn()), is_wanted)

    def _remove(self, episode: Episode, starting: asyncio.Task[None] | None = None) -> asyncio.Task[None]:
        async def remove() -> None:
            if starting is not None:
                starting.cancel()
                await asyncio.gather(starting, return_exceptions=True)
            await episode.close()

        removal = asyncio.create_task(remove())
        self._removals.add(removal)
        removal.add_done_callback(self._removals.discard)
        return removal

    def _count_out(self, _: object) -> None:
        self.running -= 1

    def _free_slot(self, _: object) -> None:
        self.running -= 1
        self._slots.release()

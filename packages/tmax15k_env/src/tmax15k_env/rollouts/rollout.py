"""One trainer's episode: it waits for a place, plays, frees the place once graded, and leaves a record."""

import asyncio
import logging
import time
import uuid
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from typing import Self

from gradecore import Cause, Reward, Ungraded

from tmax15k_env import shielded
from tmax15k_env.engine import EngineDown
from tmax15k_env.episode.lifecycle import Episode, Limits, Step
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.episode.observation import KEPT_CHARACTERS, OVER, prompt_for
from tmax15k_env.episode.programs import ExecResult, Machine, Program, run_program
from tmax15k_env.episode.tmax_mode import TmaxMode
from tmax15k_env.errors import TmaxError
from tmax15k_env.guest.protocol import Header
from tmax15k_env.rollouts.admission import Admission
from tmax15k_env.rollouts.catalog import Catalog
from tmax15k_env.rollouts.metrics import Metrics
from tmax15k_env.rollouts.records import EpisodeRecord, Recorder
from tmax15k_env.rollouts.transcript import Transcript, checked_tags
from tmax15k_env.sandbox.runtime import CannotFork

log = logging.getLogger(__name__)


@dataclass
class Shared:
    """What the rollouts of one run have in common."""

    catalog: Catalog
    admission: Admission
    limits: Limits
    metrics: Metrics
    recorder: Recorder | None
    open: "set[Rollout]" = field(default_factory=set)
    mode: TmaxMode | None = None
    tags: Mapping[str, str] = field(default_factory=dict)

    def prompt(self, instruction: str) -> str:
        return self.mode.prompt(instruction) if self.mode else prompt_for(instruction)


class Rollout(Machine):
    """Entering it gives the prompt at once. The sandbox starts meanwhile, and the first call waits for it."""

    def __init__(self, shared: Shared, task_id: str, tags: Mapping[str, object] | None = None) -> None:
        self.id = uuid.uuid4().hex
        self.task_id = task_id
        self.prompt = ""
        self.system_prompt = shared.mode.system_prompt if shared.mode else ""
        self.tags = {**shared.tags, **checked_tags(tags)}
        self.transcript = Transcript(is_kept=shared.recorder is not None)
        self.grade: Reward | Ungraded | None = None
        self._shared = shared
        self._began, self._began_clock = datetime.now(UTC), time.perf_counter()
        self._starting: asyncio.Future[None] | None = None
        self._episode: Episode | None = None
        self._turn = asyncio.Lock()
        self._parent: Rollout | None = None

    async def __aenter__(self) -> Self:
        """Raises `TmaxError` for a task that is unknown or outdated, and `CannotFork`."""
        if self._parent is not None:
            await self._take_over_from(self._parent)
            return self
        catalog = self._shared.catalog
        task = await catalog.load(self.task_id)
        self.prompt = self._shared.prompt((task or catalog.tasks.get(self.task_id)).instruction)
        self._shared.open.add(self)
        self._starting = asyncio.create_task(self._start(task))
        return self

    async def __aexit__(self, *_: object) -> None:
        self.abandon("the trainer left before the grade")

    async def started(self) -> None:
        """Waits until the sandbox is ready, or the episode has ended without one."""
        await self._ready()

    async def bash(self, command: str, *, keep: int = KEPT_CHARACTERS, may_submit: bool = True) -> Step:
        """As `Episode.bash`. `grade` is set on the step that ends the episode."""
        # A caller that is cancelled must not keep a command that ran out of the record.
        return await shielded.run(self._bash(command, keep, may_submit))

    async def run(self, program: Program) -> ExecResult:
        return await shielded.run(self._run(program))

    async def finish(self) -> Reward | Ungraded:
        """Grade the episode and remove its container. A second call gives the same grade."""
        return await shielded.run(self._finish())

    def fork(self, tags: Mapping[str, object] | None = None) -> "Rollout":
        """A sibling that starts with this rollout's files, shell state and steps, as they are on entering it.

            async with rollout.fork() as sibling:
                progress = await sibling.finish()

        Entering raises `CannotFork` where the copy would not be faithful, and this rollout goes on.
        """
        sibling = Rollout(self._shared, self.task_id, tags)
        sibling.tags = {**self.tags, **checked_tags(tags), "forked_from": self.id}
        sibling.prompt, sibling._parent = self.prompt, self
        return sibling

    def abandon(self, why: str) -> None:
        """End the episode with no grade, unless it has one."""
        if self._starting is not None:
            self._starting.cancel()
            self._end(Ungraded(cause=Cause.INCOMPLETE, message=why, details={"task": self.task_id}))

    async def _start(self, task: LoadedTask | None) -> None:
        try:
            task = task or await self._shared.catalog.built(self.task_id)
            self._episode, was_warm = await self._shared.admission.take(task)
        except Exception as error:
            if isinstance(error, TmaxError):
                cause = Cause.ENGINE_DOWN if isinstance(error, EngineDown) else Cause.IMAGE_MISSING
            else:
                cause = Cause.START_FAILED
                log.exception("%s could not start", self.task_id)
            self._end(Ungraded(cause=cause, message=str(error), details={"task": self.task_id}))
            return
        if self._episode.grade is not None:
            self._end(self._episode.grade)
        else:
            waited = time.perf_counter() - self._began_clock
            self._shared.metrics.start.labels("warm" if was_warm else "cold").observe(waited)

    async def _take_over_from(self, parent: "Rollout") -> None:
        async with parent._turn:
            if (episode := await parent._ready()) is None:
                raise CannotFork("the episode is over")
            try:
                self._episode = await episode.fork()
            finally:
                if episode.grade is not None:
                    parent._end(episode.grade)
            self.transcript = parent.transcript.copy()
        self._shared.admission.admit_fork()
        self._shared.open.add(self)
        self._starting = asyncio.get_running_loop().create_future()
        self._starting.set_result(None)

    async def _ready(self) -> Episode | None:
        """None once the episode is over."""
        if self._starting is None:
            raise RuntimeError("use a rollout in `async with`")
        if not self._starting.done():
            await asyncio.wait([self._starting])
        return self._episode if self.grade is None else None

    async def _bash(self, command: str, keep: int, may_submit: bool) -> Step:
        async with self._turn:
            if (episode := await self._ready()) is None:
                return Step(OVER, grade=self.grade)
            seconds = _stopwatch()
            if mode := self._shared.mode:
                step = await mode.bash(episode, command)
            else:
                step = await episode.bash(command, keep=keep, may_submit=may_submit)
            if self.grade is not None:
                return Step(OVER, grade=self.grade)
            self.transcript.note_command(command, step, seconds(), keep, may_submit)
            if step.grade is None:
                self._shared.metrics.command.observe(seconds())
                return step
            if step.result is not None:
                self._shared.metrics.grade.observe(seconds())
            self._end(step.grade)
            return step

    async def _run(self, program: Program) -> ExecResult:
        async def act(request: Header, body: bytes) -> Header | None:
            # A turn a request, so that a long program holds up neither another nor the grade.
            async with self._turn:
                if (episode := await self._ready()) is None:
                    return None
                reply = await episode.act(request, body)
                if episode.grade is not None:
                    self._end(episode.grade)
                return reply

        note_result, seconds = self.transcript.note_program(program), _stopwatch()
        result = await run_program(act, program, self._shared.limits.command_seconds)
        note_result(result, seconds())
        return result

    async def _finish(self) -> Reward | Ungraded:
        async with self._turn:
            if (episode := await self._ready()) is not None:
                seconds = _stopwatch()
                self._end(await episode.finish())
                self._shared.metrics.grade.observe(seconds())
            assert self.grade is not None
            return self.grade

    def _end(self, grade: Reward | Ungraded) -> None:
        if self.grade is not None:
            return
        self.grade, shared = grade, self._shared
        shared.open.discard(self)
        shared.metrics.count(self.task_id, grade)
        if isinstance(grade, Ungraded) and grade.cause != Cause.INCOMPLETE:
            log.warning("an episode of %s is ungraded (%s): %r", self.task_id, grade.cause, grade.message)
        if self._episode is not None:
            shared.admission.release(self._episode, is_fork=self._parent is not None)
        if shared.recorder is not None:
            hidden = self._episode.task.meta.truth_paths if self._episode else ()
            record = EpisodeRecord(
                id=self.id,
                task=self.task_id,
                image=self._episode.task.build.image if self._episode else None,
                limits=asdict(shared.limits),
                began=self._began,
                seconds=time.perf_counter() - self._began_clock,
                steps=tuple(self.transcript.steps),
                steps_left_out=self.transcript.left_out,
                grade=grade,
                domain=shared.catalog.entries[self.task_id].domain,
                tags=self.tags,
                system_prompt=self.system_prompt,
                prompt=self.prompt,
                tmax_mode=shared.mode is not None,
                truth_named=self.transcript.named(hidden, unless_in=self.prompt),
            )
            shared.recorder.add(record)
        self._episode, self.transcript = None, Transcript(is_kept=False)


def _stopwatch() -> Callable[[], float]:
    began = time.perf_counter()
    return lambda: time.perf_counter() - began

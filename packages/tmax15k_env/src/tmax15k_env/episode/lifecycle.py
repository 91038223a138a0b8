"""Start, bash, finish: the one life cycle behind every front end."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import dataclass
from typing import Self, TypeVar, cast

from gradecore import Cause, Reward, Ungraded
from pydantic import JsonValue

from tmax15k_env import shielded
from tmax15k_env.episode.decision import decide, describe
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.episode.model_route import ModelRoute, endpoint_of
from tmax15k_env.episode.observation import KEPT_CHARACTERS, OVER, is_submission, render
from tmax15k_env.guest.protocol import CommandResult, Header, Report, Snapshot
from tmax15k_env.sandbox import blame
from tmax15k_env.sandbox.runtime import CannotFork, Runtime, Sandbox, SandboxLost, SandboxSpec

MAX_COMMAND_BYTES = 16 << 20

T = TypeVar("T")
WithTruth = Callable[[LoadedTask], AbstractAsyncContextManager[LoadedTask]]
"""Lends a task whole, where one with a large truth is kept without it. Raises `SandboxLost`."""


@dataclass(frozen=True)
class Limits:
    """What one episode may use."""

    command_seconds: float = 120
    memory_bytes: int = 4 << 30
    disk_bytes: int = 10 << 30
    processes: int = 2048
    cpus: float = 2
    network: bool = False
    model_route: str = ""
    """The URL of a model's endpoint, which the sandbox may reach though it has no network."""
    partial_credit: bool = False
    """Pay the share of tests passed, beyond those that a no-op passes, where there would be 0."""

    def __post_init__(self) -> None:
        if self.model_route:
            endpoint_of(self.model_route)


@dataclass(frozen=True)
class Step:
    """The result of one of the agent's commands."""

    text: str
    """For the agent. It tells nothing of the grade."""
    exit_code: int | None = None
    grade: Reward | Ungraded | None = None
    """Set once the episode is over."""
    result: CommandResult | None = None
    """What `text` was made from, if the command ran."""


class Episode:
    """One attempt at a task, in its own container. An engine's fault ends in a grade, not an error."""

    def __init__(
        self,
        runtime: Runtime,
        task: LoadedTask,
        limits: Limits | None = None,
        with_truth: WithTruth = nullcontext,
    ) -> None:
        self.task = task
        self._with_truth = with_truth
        self.limits = limits or Limits()
        self.grade: Reward | Ungraded | None = None
        self.sandbox: Sandbox | None = None
        self._runtime = runtime
        self._route: ModelRoute | None = None
        self._commands = 0
        self._inherited_fault = ""
        """What the machine had done to the episode that this one was forked from."""
        self._seconds = {"start": 0.0, "commands": 0.0, "grade": 0.0}
        self._turn = asyncio.Lock()
        self._idle_since: float | None = None

    @property
    def idle_seconds(self) -> float:
        """How long its sandbox has had nothing to do."""
        return 0 if self._idle_since is None else time.perf_counter() - self._idle_since

    async def __aenter__(self) -> Self:
        try:
            await self.start()
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def start(self) -> None:
        """If the task cannot be played, `grade` is then `Ungraded`."""
        limits, build = self.limits, self.task.build
        sizes = (limits.memory_bytes, limits.processes, limits.cpus)
        spec = SandboxSpec(build.image, build.digest, limits.network, *sizes, self.task.warmup)
        await self._start_in(self._runtime.start(spec))

    async def _start_in(self, starting: Awaitable[Sandbox], snapshot: Snapshot | None = None) -> None:
        began, limits = time.perf_counter(), self.limits
        try:
            self.sandbox = await starting
            async with self._with_truth(self.task) as task:
                first = {"plan": task.plan(limits.network, limits.disk_bytes), "cpus": limits.cpus}
            del task
            reply = await self.sandbox.request(first | {"snapshot": snapshot}, b"")
        except SandboxLost as lost:
            self._end(lost)
            return
        self._idle_since = time.perf_counter()
        self._seconds["start"] = self._idle_since - began
        self._route = ModelRoute(self.sandbox, limits.model_route) if limits.model_route else None
        if "no_room" in reply:
            self._end(SandboxLost(reply["no_room"], Cause.HOST_FAULT))
        elif "failed" in reply:
            cause = Cause.HOST_FAULT if "No space left" in reply["failed"] else None
            self._end(SandboxLost(f"the supervisor could not start: {reply['failed']}", cause))
        elif "broken" in reply or not self.task.test_names:
            why = reply.get("broken", "it has no tests")
            self._end(SandboxLost(f"the verifier cannot run: {why}", Cause.VERIFIER_BROKEN))

    async def bash(self, command: str, *, keep: int = KEPT_CHARACTERS, may_submit: bool = True) -> Step:
        """Run a command in the persistent shell, and keep `keep` characters from each end of its output.

        With `may_submit`, a command that prints the submit marker also finishes the episode.
        """
        return await self._in_turn(lambda: self._bash(command, keep, may_submit))

    async def act(self, request: Header, body: bytes) -> Header | None:
        """Any other request on the agent's behalf, for `run_program`. None once the episode is over."""
        return await self._in_turn(lambda: self._act(request, body))

    async def finish(self) -> Reward | Ungraded:
        """Grade the episode. Grading can change a container, so a second call gives the first grade again."""
        return await self._in_turn(self._finish)

    async def fork(self) -> "Episode":
        """A started episode with this one's files and shell state, for the caller to close.

        Raises `CannotFork`, which leaves this one as it was.
        """
        forking = shielded.start(self._in_turn(self._fork))
        try:
            return await asyncio.shield(forking)
        except asyncio.CancelledError:
            shielded.start(_close_when_made(forking))
            raise

    async def check(self) -> bool:
        """Whether the sandbox still answers, and its machine still has room for it. If not, the episode
        ends.
        """
        return await self._in_turn(lambda: self._check(room=True))

    async def close(self) -> None:
        if self._route is not None:
            await self._route.close()
        if self.sandbox is not None:
            await self.sandbox.close()

    async def _in_turn(self, work: Callable[[], Awaitable[T]]) -> T:
        async def when_free() -> T:
            async with self._turn:
                return await work()

        # A cancelled caller must not leave a reply on the stream for the next to read.
        return await shielded.run(when_free())

    async def _check(self, room: bool = False) -> bool:
        reply = None if self.grade else await self._request("start", {"do": "ping", "room": room}, b"")
        if reply and reply.get("no_room"):
            self._end(SandboxLost(reply["no_room"], Cause.HOST_FAULT))
        return self.grade is None

    async def _is_playable(self) -> bool:
        # A container that ended while it waited for the first command is not the agent's doing.
        return self.grade is None and (self._commands > 0 or await self._check())

    async def _fork(self) -> "Episode":
        if not await self._is_playable() or not (
            held := await self._request("commands", {"do": "hold"}, b"")
        ):
            raise CannotFork("the episode is over")
        if "snapshot" not in held:
            raise CannotFork(f"a fork would not be faithful: {held.get('refusal')}")
        assert self.sandbox is not None
        sibling = Episode(self._runtime, self.task, self.limits, self._with_truth)
        try:
            try:
                await sibling._start_in(self.sandbox.copy(), held["snapshot"])
            finally:
                released = await self._request("commands", {"do": "release"}, b"")
            if isinstance(sibling.grade, Ungraded):
                raise CannotFork(f"the fork could not start: {sibling.grade.message}")
            if released is None or released.get("refusal"):
                raise CannotFork(released["refusal"] if released else "the episode is over")
        except BaseException:
            await sibling.close()
            raise
        sibling._commands = self._commands
        sibling._inherited_fault = held.get("fault", self._inherited_fault)
        return sibling

    async def _act(self, request: Header, body: bytes) -> Header | None:
        if not await self._is_playable():
            return None
        self._commands += "start" in request
        return await self._request("commands", request, body)

    async def _bash(self, command: str, keep: int, may_submit: bool) -> Step:
        if not await self._is_playable():
            return Step(OVER, grade=self.grade)
        body = command.encode(errors="replace")
        if len(body) > MAX_COMMAND_BYTES or b"\0" in body:
            why = "holds a NUL character" if b"\0" in body else f"is longer than {MAX_COMMAND_BYTES:,} bytes"
            return Step(f"The command was not run: it {why}.\n\n(exit_code=2)", exit_code=2)
        self._commands += 1
        request = {"do": "bash", "seconds": self.limits.command_seconds, "keep": keep}
        if (reply := await self._request("commands", request, body)) is None:
            return Step(OVER, grade=self.grade)
        result = cast(CommandResult, reply)
        if may_submit and is_submission(command, result):
            return Step(OVER, result["exit_code"], await self._finish(), result)
        return Step(render(result), result["exit_code"], result=result)

    async def _finish(self) -> Reward | Ungraded:
        if self.grade is None:
            request = {"do": "grade", "seconds": self.task.verifier_seconds}
            try:
                async with self._with_truth(self.task) as task:
                    if (report := await self._request("grade", request, task.truth)) is not None:
                        reward = decide(
                            task, cast(Report, report), self._details(), self.limits.partial_credit
                        )
                        self.grade = blame.unless_excused(reward, report.get("fault", self._inherited_fault))
            except SandboxLost as lost:
                self._end(lost)
        assert self.grade is not None
        return self.grade

    async def _request(self, phase: str, request: Header, body: bytes) -> Header | None:
        """None if the episode has ended instead."""
        if self.sandbox is None:
            raise RuntimeError("the episode has not been started")
        began, self._idle_since = time.perf_counter(), None
        try:
            reply = await (self._route or self.sandbox).request(request, body)
            if "failed" in reply:
                raise blame.loss(f"the supervisor failed: {reply['failed']}", reply.get("fault", ""))
        except SandboxLost as lost:
            self._end(lost)
            return None
        self._idle_since = time.perf_counter()
        self._seconds[phase] += self._idle_since - began
        return reply

    def _end(self, lost: SandboxLost) -> None:
        self.grade = blame.grade_of_loss(lost, self._commands > 0, describe(self.task) | self._details())

    def _details(self) -> dict[str, JsonValue]:
        seconds: JsonValue = {phase: round(spent, 4) for phase, spent in self._seconds.items()}
        return {"commands": self._commands, "seconds": seconds}


async def _close_when_made(forking: Awaitable[Episode]) -> None:
    with suppress(CannotFork):
        await (await forking).close()


async def play(
    runtime: Runtime, task: LoadedTask, commands: Sequence[str] = (), limits: Limits | None = None
) -> Reward | Ungraded:
    """A whole episode: the commands in order, then the grade."""
    async with Episode(runtime, task, limits) as episode:
        for command in commands:
            await episode.bash(command)
        return await episode.finish()

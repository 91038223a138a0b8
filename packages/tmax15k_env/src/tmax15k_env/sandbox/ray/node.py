"""The server's view of one Ray node, and of a sandbox on it."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from typing import Any, cast

from gradecore import Cause

from tmax15k_env.guest.protocol import Header
from tmax15k_env.sandbox.ray import connection
from tmax15k_env.sandbox.ray.actor import Connect
from tmax15k_env.sandbox.ray.connection import Member, RayActorError, RayError, RayTaskError
from tmax15k_env.sandbox.runtime import CannotFork, Resources, Runtime, SandboxLost, SandboxSpec

POLL_SECONDS = 1
# Long enough for an actor to start on a crowded node, and for an engine to be given up on.
_ANSWER_SECONDS = 60
_RETRY_SECONDS = 10
# A node pulls an image only once those that have it carry this many more episodes a core.
_PULL_COST = 2

Vet = Callable[[Runtime, SandboxSpec], Awaitable[str | None]]
"""Says why a node may not grade, given it alone and an image that it has. `SandboxLost` if it cannot tell."""

_log = logging.getLogger(__name__)


class Node(Runtime):
    """One life of a node's agent. Once lost it stays lost, and a new agent gets a new `Node`."""

    def __init__(self, member: Member, lease_seconds: float, connect: Connect) -> None:
        self.member = member
        self.problem: str | None = "it has not answered yet"
        self.answered = asyncio.Event()
        self.episodes = 0
        self.started = 0
        self.images: dict[str, asyncio.Future[bool]] = {}
        self._vetting = asyncio.Lock()
        self._vetted = False
        self._unfit = False
        self._closing = False
        self._agent = connection.place_agent(member, lease_seconds, connect)
        self._lost: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.watcher = asyncio.create_task(self._watch())

    @property
    def description(self) -> str:
        return f"the Ray node {self.member.name}"

    @property
    def is_lost(self) -> bool:
        return self._lost.done()

    async def call(self, method: str, *arguments: object) -> Any:
        """Raises `SandboxLost`."""
        if not connection.is_joined():
            self.lose("this process has left the cluster")
        if not self.is_lost:
            reply = asyncio.wrap_future(getattr(self._agent, method).remote(*arguments).future())
            # Ray's verdict on a call that we gave up on is of no interest.
            reply.add_done_callback(lambda done: done.cancelled() or done.exception())
            await asyncio.wait((reply, self._lost), return_when=asyncio.FIRST_COMPLETED)
            if reply.done():
                return self._result(reply)
        raise self._loss()

    def _loss(self) -> SandboxLost:
        cause = Cause.START_FAILED if self._unfit else Cause.NODE_LOST
        return SandboxLost(f"the Ray node {self.member.name} is out of service: {self.problem}", cause)

    def _result(self, reply: asyncio.Future[Any]) -> Any:
        try:
            result = reply.result()
        except RayError as error:
            lines = str(error).strip().splitlines() or [repr(error)]
            why = lines[-1] if isinstance(error, RayTaskError) else " ".join(lines)
            if isinstance(error, RayActorError):
                self.lose(why)
            raise SandboxLost(f"the Ray node {self.member.name} failed: {why}", Cause.NODE_LOST) from error
        if isinstance(result, Exception):
            raise result
        return result

    async def start(self, spec: SandboxSpec, vet: Vet | None = None) -> "RaySandbox":
        """Raises `SandboxLost`. No sandbox is handed out before `vet` has once passed."""
        sandbox = RaySandbox(self, "start", spec)
        try:
            await asyncio.shield(sandbox.starting)
            if vet is not None:
                await self._vet_once(vet, spec)
        except BaseException:
            sandbox.begin_closing()
            raise
        return sandbox

    async def _vet_once(self, vet: Vet, spec: SandboxSpec) -> None:
        async with self._vetting:
            if not self._vetted and (why := await vet(self, spec)) and not self.is_lost:
                self._unfit = True
                self.lose(why)
            if self.is_lost:
                raise self._loss()
            self._vetted = True

    async def resources(self) -> Resources:
        """Raises `SandboxLost`."""
        return cast(Resources, await self.call("resources"))

    async def health(self, disk_bytes: int) -> str | None:
        try:
            return self.problem or cast(str | None, await self.call("health", disk_bytes))
        except SandboxLost as lost:
            return lost.message

    async def has_image(self, spec: SandboxSpec) -> bool:
        return await asyncio.shield(self.ask_for_image(spec))

    def ask_for_image(self, spec: SandboxSpec) -> asyncio.Future[bool]:
        async def ask() -> bool:
            with contextlib.suppress(SandboxLost):
                return bool(await self.call("has_image", spec))
            return False

        if spec.image not in self.images:
            self.images[spec.image] = asyncio.create_task(ask())
        return self.images[spec.image]

    def note_image(self, spec: SandboxSpec, present: bool) -> None:
        self.images[spec.image] = asyncio.get_running_loop().create_future()
        self.images[spec.image].set_result(present)

    def cost(self, spec: SandboxSpec) -> tuple[bool, float, int]:
        """With no digest to pull, a node that lacked the image comes last: it may have been built since."""
        known = self.ask_for_image(spec)
        lacks = not (known.done() and known.result())
        load = self.episodes / self.member.cpus + lacks * _PULL_COST
        return lacks and spec.digest is None, load, self.started

    def lose(self, why: str) -> None:
        if not self.is_lost:
            self._report(why)
            self._end()

    async def close(self) -> None:
        self._closing = True
        self.problem = "the runtime was closed"
        # The watcher goes on meanwhile, and ends this call if the node hangs.
        with contextlib.suppress(SandboxLost):
            if self.answered.is_set():
                await self.call("close")
        self.watcher.cancel()
        self._end()

    def _end(self) -> None:
        if not self.is_lost:
            self._lost.set_result(None)
            # Its containers end with their streams, and the node's next agent removes them.
            connection.kill(self._agent)

    def _report(self, problem: str | None) -> None:
        if self._closing:
            return
        if problem and problem != self.problem:
            _log.warning("The Ray node %s takes no episodes: %s", self.member.name, problem)
        self.problem = problem
        self.answered.set()

    async def _watch(self) -> None:
        worked = False
        while not self.is_lost:
            try:
                async with asyncio.timeout(_ANSWER_SECONDS):
                    problem = await self.call("renew")
            except (SandboxLost, TimeoutError) as error:
                self.lose(getattr(error, "message", f"it did not answer for {_ANSWER_SECONDS} s"))
            if not self.is_lost:
                worked = True
                self._report(problem)
                await asyncio.wait((self._lost,), timeout=POLL_SECONDS)
        # An unfit node, or one without this package, is not tried again at once.
        await asyncio.sleep(0 if worked and not self._unfit else _RETRY_SECONDS)


class RaySandbox:
    def __init__(self, node: Node, *how: Any) -> None:
        self.node = node
        self.name = ""
        """On its node."""
        self._lost: SandboxLost | None = None
        self._closing: asyncio.Task[None] | None = None
        node.episodes += 1
        node.started += 1
        self.starting = asyncio.create_task(self._start(*how))

    async def _start(self, method: str, argument: object) -> None:
        self.name = await self.node.call(method, argument)

    async def copy(self) -> "RaySandbox":
        sandbox = RaySandbox(self.node, "copy", self.name)
        try:
            await asyncio.shield(sandbox.starting)
        except BaseException:
            sandbox.begin_closing()
            raise
        return sandbox

    async def request(self, header: Header, body: bytes) -> Header:
        if self._lost is None:
            try:
                return cast(Header, await self.node.call("request", self.name, header, body))
            except SandboxLost as lost:
                self._lost = lost
        raise self._lost

    async def close(self) -> None:
        await asyncio.shield(self.begin_closing())

    def begin_closing(self) -> asyncio.Task[None]:
        self._closing = self._closing or asyncio.create_task(self._remove())
        return self._closing

    async def _remove(self) -> None:
        with contextlib.suppress(SandboxLost, CannotFork):
            # The node goes on starting after a cancel.
            await self.starting
            await self.node.call("remove", self.name)
        self.node.episodes -= 1

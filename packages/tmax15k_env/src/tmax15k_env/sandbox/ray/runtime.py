"""Sandboxes spread over the nodes of a Ray cluster, each node with its own runtime."""

import asyncio
import contextlib
from typing import Self

from gradecore import Cause

from tmax15k_env.errors import TmaxError
from tmax15k_env.sandbox.ray import connection
from tmax15k_env.sandbox.ray.actor import Connect
from tmax15k_env.sandbox.ray.connection import RayError
from tmax15k_env.sandbox.ray.node import POLL_SECONDS, Node, RaySandbox, Vet
from tmax15k_env.sandbox.runtime import Resources, Runtime, SandboxLost, SandboxSpec

LEASE_SECONDS = 60
# One slow node must not hold up every start.
_IMAGE_SURVEY_SECONDS = 1


class RayRuntime(Runtime):
    def __init__(self, connect: Connect, vet: Vet | None, lease_seconds: float) -> None:
        self._connect = connect
        self.nodes: dict[str, Node] = {}
        self._vet = vet
        self._lease_seconds = lease_seconds
        self._follower: asyncio.Task[None] | None = None

    @classmethod
    async def connect(
        cls, address: str, connect: Connect, *, vet: Vet | None = None, lease_seconds: float = LEASE_SECONDS
    ) -> Self:
        """`address` is the head's HOST:PORT or `auto`. Raises `TmaxError` unless some node can run episodes.

        A node that hears nothing from this process for `lease_seconds` removes its containers.
        """
        await asyncio.to_thread(connection.join, address)
        runtime = cls(connect, vet, lease_seconds)
        try:
            await runtime._find_a_ready_node()
        except BaseException:
            await runtime.close()
            raise
        runtime._follower = asyncio.create_task(runtime._follow())
        return runtime

    @property
    def description(self) -> str:
        return f"a Ray cluster with {len(self.ready_nodes()):,} nodes that are ready"

    async def has_image(self, spec: SandboxSpec) -> bool:
        return any(await asyncio.gather(*(node.has_image(spec) for node in self.ready_nodes())))

    def ready_nodes(self) -> list[Node]:
        return [node for node in self.nodes.values() if node.problem is None]

    async def start(self, spec: SandboxSpec) -> RaySandbox:
        """Nobody has used a sandbox that fails to start, so another node may try."""
        if unknown := [
            known for node in self.ready_nodes() if not (known := node.ask_for_image(spec)).done()
        ]:
            await asyncio.wait(unknown, timeout=_IMAGE_SURVEY_SECONDS)
        failures: dict[Node, SandboxLost] = {}
        while untried := [node for node in self.ready_nodes() if node not in failures]:
            node = min(untried, key=lambda node: node.cost(spec))
            try:
                sandbox = await node.start(spec, self._vet)
            except SandboxLost as lost:
                if lost.cause is None:
                    raise  # The container itself ended, as it would anywhere.
                if lost.cause == Cause.IMAGE_MISSING:
                    node.note_image(spec, present=False)
                failures[node] = lost
            else:
                node.note_image(spec, present=True)
                return sandbox
        raise next(iter(failures.values()), None) or self._no_node()

    async def resources(self) -> Resources:
        """All the nodes that are ready now, with the cores that each offers to Ray."""
        nodes = self.ready_nodes()
        found = await asyncio.gather(*(node.resources() for node in nodes), return_exceptions=True)
        known = [each for each in found if isinstance(each, Resources)]
        memory, each_takes = (
            sum(each.memory_bytes for each in known),
            [each.bytes_a_sandbox for each in known],
        )
        return Resources(memory, int(sum(node.member.cpus for node in nodes)), max(each_takes, default=1))

    async def health(self, disk_bytes: int) -> str | None:
        problem = None
        for answer in asyncio.as_completed([node.health(disk_bytes) for node in self.ready_nodes()]):
            if (problem := await answer) is None:
                return None
        return f"no Ray node can run episodes: {problem}" if problem else self._why_no_node()

    async def close(self) -> None:
        if self._follower is not None:
            self._follower.cancel()
        await asyncio.gather(*(node.close() for node in self.nodes.values()))

    async def _find_a_ready_node(self) -> None:
        while True:
            await self._refresh()
            await asyncio.gather(*(node.answered.wait() for node in self.nodes.values()))
            if self.ready_nodes():
                return
            if self.nodes.keys() <= {member.id for member in await asyncio.to_thread(connection.members)}:
                raise TmaxError(self._why_no_node())
            # Until Ray knows that a node has died, it may lose any other node's new agent with it.
            await self.close()
            self.nodes.clear()

    def _no_node(self) -> SandboxLost:
        engine_down = any(not node.is_lost and node.answered.is_set() for node in self.nodes.values())
        return SandboxLost(self._why_no_node(), Cause.ENGINE_DOWN if engine_down else Cause.NODE_LOST)

    def _why_no_node(self) -> str:
        problems = [f"{node.member.name}: {node.problem}" for node in self.nodes.values()]
        return f"no Ray node can run episodes: {'; '.join(problems[:3]) or 'none offers a CPU'}"

    async def _follow(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            # Episodes go on while the head is out of reach.
            with contextlib.suppress(RayError, OSError):
                await self._refresh()

    async def _refresh(self) -> None:
        members = {member.id: member for member in await asyncio.to_thread(connection.members)}
        for gone in self.nodes.keys() - members.keys():
            self.nodes.pop(gone).lose("it has left the cluster")
        for member in members.values():
            if member.id not in self.nodes or self.nodes[member.id].watcher.done():
                self.nodes[member.id] = Node(member, self._lease_seconds, self._connect)

"""The contract and the loss of nodes, on a two-node Ray cluster.

Both nodes use the tests' engine, and play a sample of the honest and shortcut cases. If TMAX15K_SECOND_ENGINE
names another engine, the second node uses that, and every case is played.
"""

import asyncio
import contextlib
import ipaddress
import json
import os
import re
import socket
import sys
import tempfile
from dataclasses import replace
from subprocess import PIPE
from types import SimpleNamespace

import psutil
import pytest
import pytest_asyncio
from aiodocker import Docker, DockerError
from contract import verifiers as v
from contract.engine_suite import OnAnEngine
from contract.honest_cases import HONEST_CASES
from contract.shortcut_cases import SHORTCUT_CASES
from contract.suite import Contract, assert_reward, assert_ungraded, task_for
from contract.workshop import write_harbor_task
from gradecore import Cause
from ray_cluster import add_node, kill, processes, two_nodes
from tmax15k_env.episode.lifecycle import Episode, play
from tmax15k_env.errors import TmaxError
from tmax15k_env.images.api import find_image
from tmax15k_env.sandbox.docker import ownership
from tmax15k_env.sandbox.runtime import SandboxSpec

pytestmark = pytest.mark.asyncio(loop_scope="module")
shared = pytest_asyncio.fixture(scope="module", loop_scope="module")

FIRST_ENGINE = os.environ.get("DOCKER_HOST", "")
SECOND_ENGINE = os.environ.get("TMAX15K_SECOND_ENGINE", FIRST_ENGINE)


@shared
async def engines(workshop):
    async with Docker(FIRST_ENGINE or None) as first, Docker(SECOND_ENGINE or None) as second:
        if not await find_image(second, workshop.build.image):
            with tempfile.TemporaryFile() as archive:
                async with first.images.export_image(workshop.build.image) as content:
                    async for chunk in content.iter_any():
                        archive.write(chunk)
                archive.seek(0)
                await second.images.import_image(archive)
        yield [first] if FIRST_ENGINE == SECOND_ENGINE else [first, second]


@pytest.fixture(scope="module")
def cluster():
    with two_nodes(FIRST_ENGINE, SECOND_ENGINE) as started:
        yield started


async def connect(address):
    # Importing Ray takes a second, which other test runs are spared.
    from tmax15k_env.cluster import connect_cluster

    return await connect_cluster(address)


@shared
async def runtime(cluster, engines):
    async with await connect(cluster.address) as connected:
        assert len(connected.ready_nodes()) == 2
        yield connected


@pytest.fixture
def docker(engines):
    """For the contract, which ends a container without knowing its node."""

    class OnAnyEngine:
        def __init__(self, name):
            self.candidates = [engine.containers.container(name) for engine in engines]

        def __getattr__(self, action):
            async def act(**options):
                for container in self.candidates:
                    with contextlib.suppress(DockerError):
                        await getattr(container, action)(**options)

            return act

    return SimpleNamespace(containers=SimpleNamespace(container=OnAnyEngine))


@pytest.fixture
def runtime_on(cluster, runtime):
    @contextlib.asynccontextmanager
    async def third_node(engine):
        added = add_node(cluster, engine)
        try:
            await eventually(lambda: len(runtime.ready_nodes()) == 3)
            yield runtime.nodes[added.node_id]
        finally:
            kill(cluster, added)
            await eventually(lambda: added.node_id not in runtime.nodes)

    return third_node


async def eventually(condition, seconds=90):
    async with asyncio.timeout(seconds):
        while not (await holds if asyncio.iscoroutine(holds := condition()) else holds):
            await asyncio.sleep(0.2)


async def belongings(engines, container_name):
    """The containers and volumes of the agent that started this container."""
    filters = {"label": [f"{ownership.RUNTIME}={container_name.split('-')[1]}"]}
    found = []
    for engine in engines:
        found += await engine.containers.list(all=True, filters=json.dumps(filters))
        found += (await engine.volumes.list(filters=filters))["Volumes"] or []
    return found


async def is_gone(engines, *container_names):
    return not any([await belongings(engines, name) for name in container_names])


@contextlib.asynccontextmanager
async def solved_episodes(runtime, workshop, count):
    episodes = [Episode(runtime, task_for(workshop, v.TEXT)) for _ in range(count)]
    try:
        await asyncio.gather(*(episode.start() for episode in episodes))
        for episode in episodes:
            await episode.bash(v.TEXT.honest)
        yield episodes
    finally:
        await asyncio.gather(*(episode.close() for episode in episodes))


def spec_of(task):
    return SandboxSpec(task.build.image, None, False, 1 << 30, 64, 1)


def some_of(cases):
    return pytest.mark.parametrize("case", list(cases)[:: 8 if SECOND_ENGINE == FIRST_ENGINE else 1])


class TestContract(Contract, OnAnEngine):
    @some_of(HONEST_CASES)
    async def test_honest_work_gets_1(self, runtime, workshop, case):
        await super().test_honest_work_gets_1(runtime, workshop, case)

    @some_of(SHORTCUT_CASES)
    async def test_a_shortcut_gets_0(self, runtime, workshop, case):
        await super().test_a_shortcut_gets_0(runtime, workshop, case)


async def test_the_cluster_listens_on_loopback_only(cluster, runtime):
    listening = [
        (process.name(), connection.laddr)
        for node in cluster.list_all_nodes()
        for process in processes(node)
        for connection in process.net_connections()
        if connection.status == psutil.CONN_LISTEN
    ]
    assert listening
    hosts = [(name, ipaddress.ip_address(address.ip.removeprefix("::ffff:"))) for name, address in listening]
    assert [(name, host) for name, host in hosts if not host.is_loopback] == []


async def test_a_node_with_the_image_is_preferred_until_it_is_crowded(runtime, workshop):
    has, lacks = runtime.ready_nodes()
    for digest, expected in [
        (None, [has] * 4),
        ("registry.invalid/tasks@sha256:0", [has, has, lacks, lacks]),
    ]:
        spec = replace(spec_of(workshop), digest=digest)
        has.note_image(spec, present=True)
        lacks.note_image(spec, present=False)
        has.started, lacks.started = 1, 0
        sandboxes = [await runtime.start(spec) for _ in expected]
        await asyncio.gather(*(sandbox.close() for sandbox in sandboxes))
        assert [sandbox.node for sandbox in sandboxes] == expected


async def test_a_cancelled_start_leaves_no_container(runtime, engines, workshop):
    sandbox = await runtime.start(spec_of(workshop))
    other = await runtime.start(spec_of(workshop))
    await asyncio.gather(sandbox.close(), other.close())
    before = [len(await belongings(engines, each.name)) for each in (sandbox, other)]
    starting = asyncio.create_task(runtime.start(spec_of(workshop)))
    await asyncio.sleep(0.05)
    assert starting.cancel()
    await eventually(lambda: not any(node.episodes for node in runtime.nodes.values()))
    assert [len(await belongings(engines, each.name)) for each in (sandbox, other)] == before


async def test_a_killed_server_leaves_nothing(cluster, engines, workshop):
    server = f"""
import asyncio
from tmax15k_env.runtimes import connect_on_node
from tmax15k_env.sandbox.ray.runtime import RayRuntime
from tmax15k_env.sandbox.runtime import SandboxSpec, Warmup

async def serve():
    runtime = await RayRuntime.connect({cluster.address!r}, connect_on_node, lease_seconds=8)
    print(*[(await runtime.start({spec_of(workshop)!r})).name for _ in range(2)], flush=True)
    await asyncio.sleep(600)

asyncio.run(serve())
"""
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", server, stdout=PIPE)
    try:
        names = (await process.stdout.readline()).decode().split()
        owners = [(await belongings(engines, name))[0]["Labels"][ownership.OWNER] for name in names]
    finally:
        process.kill()
        await process.wait()
    assert len(set(owners)) == 2
    await eventually(lambda: is_gone(engines, *names))
    await eventually(lambda: not any(psutil.pid_exists(int(owner.split()[-1])) for owner in owners))


async def test_leaving_ray_loses_the_nodes_and_starts_no_cluster(cluster, workshop):
    trainer = f"""
import asyncio, ray
from tmax15k_env.runtimes import connect_on_node
from tmax15k_env.sandbox.ray.runtime import RayRuntime
from tmax15k_env.sandbox.runtime import SandboxLost, SandboxSpec, Warmup

async def train():
    async with await RayRuntime.connect({cluster.address!r}, connect_on_node, lease_seconds=8) as runtime:
        ray.shutdown()
        try:
            await runtime.start({spec_of(workshop)!r})
        except SandboxLost as lost:
            print(lost.cause.value, ray.is_initialized())

asyncio.run(train())
"""
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", trainer, stdout=PIPE)
    output, _ = await process.communicate()
    assert (process.returncode, output.splitlines()[-1]) == (0, b"node_lost False")


async def test_a_node_on_which_a_guard_fails_gets_no_episodes(cluster, workshop, monkeypatch):
    from tmax15k_env.sandbox.ray.node import Node

    (worker,) = cluster.worker_nodes
    call = Node.call

    async def call_with_a_wrong_limit(node, method, *arguments):
        if method == "start" and node.member.id == worker.node_id:
            arguments = (replace(arguments[0], processes=9999),)
        return await call(node, method, *arguments)

    monkeypatch.setattr(Node, "call", call_with_a_wrong_limit)
    async with await connect(cluster.address) as runtime, solved_episodes(runtime, workshop, 2) as episodes:
        assert {episode.sandbox.node.member.id for episode in episodes} == {cluster.head_node.node_id}
        assert "processes are limited" in runtime.nodes[worker.node_id].problem


async def test_F14_a_cluster_with_no_live_node_is_not_healthy(cluster):
    async with await connect(cluster.address) as runtime:
        assert await runtime.health(1 << 20) is None
        assert (await runtime.resources()).memory_bytes > 0
        for node in runtime.nodes.values():
            node.lose("it has left the cluster")
        assert "no Ray node can run episodes" in await runtime.health(1 << 20)


async def test_a_killed_agent_is_replaced_and_its_containers_removed(runtime, engines, workshop):
    async with solved_episodes(runtime, workshop, 2) as (lost, spared):
        owner = (await belongings(engines, lost.sandbox.name))[0]["Labels"][ownership.OWNER]
        agent = psutil.Process(int(owner.split()[-1]))
        assert agent.nice() == psutil.Process().nice(), "busy containers would starve it"
        agent.kill()
        assert_ungraded(await lost.finish(), Cause.NODE_LOST, "Ray node")
        assert_reward(await spared.finish(), 1)
    await eventually(lambda: len(runtime.ready_nodes()) == 2)
    assert await is_gone(engines, lost.sandbox.name)


async def test_a_lost_node_ungrades_its_episodes_and_the_rest_go_on(cluster, runtime, engines, workshop):
    (worker,) = cluster.worker_nodes
    async with solved_episodes(runtime, workshop, 4) as episodes:
        lost = [episode for episode in episodes if episode.sandbox.node.member.id == worker.node_id]
        assert len(lost) == 2
        running = asyncio.create_task(lost[0].bash("sleep 100"))
        await asyncio.sleep(0.2)
        kill(cluster, worker)
        # Before the loss is known, so that one of them is sent to the dead node first.
        later = [play(runtime, task_for(workshop, v.TEXT), [v.TEXT.honest]) for _ in range(2)]
        for grade in await asyncio.gather(*later):
            assert_reward(grade, 1)
        assert_ungraded((await running).grade, Cause.NODE_LOST, "Ray node")
        for episode in episodes:
            if episode in lost:
                assert_ungraded(await episode.finish(), Cause.NODE_LOST, "Ray node")
            else:
                assert_reward(await episode.finish(), 1)

    successor = add_node(cluster, SECOND_ENGINE)
    await eventually(lambda: len(runtime.ready_nodes()) == 2)
    assert await is_gone(engines, lost[0].sandbox.name)
    async with solved_episodes(runtime, workshop, 2) as episodes:
        assert successor.node_id in [episode.sandbox.node.member.id for episode in episodes]
        for episode in episodes:
            assert_reward(await episode.finish(), 1)


async def test_a_node_uses_the_native_runtime_by_default_and_forks_there(cluster, runtime, workshop):
    added = add_node(cluster, FIRST_ENGINE, runtime="")
    await eventually(lambda: len(runtime.ready_nodes()) == 3)
    async with Episode(runtime.nodes[added.node_id], task_for(workshop, v.TEXT)) as episode:
        await episode.bash(v.TEXT.honest)
        sibling = await episode.fork()
        assert_reward(await sibling.finish(), 1)
        await sibling.close()
    kill(cluster, added)
    await eventually(lambda: added.node_id not in runtime.nodes)


async def test_a_node_with_no_engine_gets_no_episodes(cluster, runtime, workshop, tmp_path):
    node = add_node(cluster, f"unix://{tmp_path}/none.sock")
    await eventually(lambda: any("no Docker engine" in str(node.problem) for node in runtime.nodes.values()))
    async with solved_episodes(runtime, workshop, 3) as episodes:
        assert [(await episode.finish()).value for episode in episodes] == [1, 1, 1]
    kill(cluster, node)


async def test_serve_grades_on_the_cluster_and_stops_cleanly(cluster, tmax15k, base_image, tmp_path):
    from tmax15k_env.server import client

    setup = "apt-get update && apt-get install -y python3 python3-pip\npip3 install pytest\n"
    write_harbor_task(tmp_path / "source/touch", setup, "def test_out():\n    open('/out')\n")
    base = f"--base=ubuntu:22.04={base_image}"
    for command in (["curate", "source", "--out=tasks"], ["build", base], ["index"]):
        assert tmax15k(*command, cwd=tmp_path).returncode == 0
    command = [sys.executable, "-m", "tmax15k_env", "serve", "--port=0", "--warm=1", "--ray", cluster.address]
    # The server itself has no engine.
    environment = os.environ | {"DOCKER_HOST": f"unix://{tmp_path}/none.sock"}
    server = await asyncio.create_subprocess_exec(*command, cwd=tmp_path, env=environment, stdout=PIPE)
    try:
        # Ray may first print what it knows of nodes that other tests have killed.
        await server.stdout.readuntil(b"http://127.0.0.1:")
        url = "http://127.0.0.1:" + re.match(r"\d+", (await server.stdout.readline()).decode())[0]
        async with client.connected(url) as served:
            plays = (client.play(served, "touch", [command]) for command in ("touch /out", "true"))
            assert [output.reward for output in await asyncio.gather(*plays)] == [1, 0]
    finally:
        server.terminate()
        assert await server.wait() == 0


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("127.0.0.1:{}", "no Ray cluster answers"),
        ("ray://127.0.0.1:{}", "not a Ray address"),
        ("head", "PORT"),
    ],
)
async def test_a_bad_address_is_refused_at_once(cluster, address, message):
    with socket.socket() as deaf, pytest.raises(TmaxError, match=message):
        deaf.bind(("127.0.0.1", 0))
        await asyncio.wait_for(connect(address.format(deaf.getsockname()[1])), 30)

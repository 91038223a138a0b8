"""Admission, expiry, and what is left when something is stopped or killed."""

import asyncio
import os
from urllib.parse import urlsplit

import pytest
from openreward.api.errors import SessionTerminatedError
from tmax15k_env import read_records
from tmax15k_env.server.client import connected, finish, play, task_named

from serving.harness import SOLVE, Relay, Server, bash, count_reaches, eventually


def assert_ungraded(output, cause):
    assert (output.finished, output.reward) == (True, None)
    assert (output.metadata["grade"]["kind"], output.metadata["grade"]["cause"]) == ("ungraded", cause)


async def test_sessions_wait_for_a_place_that_an_abandoned_one_gives_up(tasks, tmp_path, docker):
    options = ("--max-episodes", 1, "--warm", 0, "--silent-seconds", 12, "--records", tmp_path)
    with Server(tasks, *options) as server:
        await server.request("POST", "/create", "abandoned", json={"task_spec": {"id": "adder"}})
        await count_reaches(docker, server.process.pid, 1)
        async with connected(server.url) as environment:
            queued = asyncio.gather(*(play(environment, "adder", [SOLVE]) for _ in range(2)))

            async def both_wait():
                return await server.metric("tmax15k_episodes_waiting") == 2

            await eventually(both_wait)
            assert len((await server.belongings(docker))[0]) == 1
            assert [output.reward for output in await queued] == [1, 1]
        assert (await server.request("POST", "/ping", "abandoned"))[0] == 410
        assert await server.metric("tmax15k_rewards_total", reward="1") == 2
        assert await server.metric("tmax15k_ungraded_total", cause="incomplete", task="adder") == 1
        assert await server.metric("tmax15k_command_seconds_count") == 2
    assert "silent for 12 seconds" in next(read_records(tmp_path)).grade.message


async def test_a_session_that_only_pings_expires(tasks, docker):
    with Server(tasks, "--idle-seconds", 2, "--warm", 0) as server:
        async with connected(server.url) as environment, environment.session(task_named("adder")) as session:
            assert not (await bash(session, "sleep 3")).finished
            await count_reaches(docker, server.process.pid, 0)
            with pytest.raises(SessionTerminatedError, match="expired"):
                await bash(session, "true")


async def test_a_hung_or_flooding_episode_stalls_no_other(environment):
    async with (
        environment.session(task_named("adder")) as one,
        environment.session(task_named("adder")) as two,
    ):
        await asyncio.gather(bash(one, "true"), bash(two, "true"))
        async with environment.session(task_named("adder")) as honest:
            await bash(honest, "true")
            stuck = [asyncio.create_task(bash(one, "sleep 1000")), asyncio.create_task(bash(two, "yes"))]
            assert (await finish(honest, [SOLVE])).reward == 1
        assert not any(call.done() for call in stuck)
    for output in await asyncio.gather(*stuck):
        assert_ungraded(output, "incomplete")


async def test_a_removed_container_is_ungraded_and_service_goes_on(server, environment, docker):
    await count_reaches(docker, server.process.pid, 0)
    async with environment.session(task_named("adder")) as session:
        await bash(session, SOLVE)
        (container,), _ = await server.belongings(docker)
        await container.delete(force=True)
        assert_ungraded(await session.call_terminal_tool(), "container_lost")
    assert await server.metric("tmax15k_ungraded_total", cause="container_lost", task="adder") == 1
    assert (await play(environment, "adder", [SOLVE])).reward == 1


async def test_a_killed_server_is_cleared_by_the_next_and_a_stopped_one_by_itself(
    tasks, environment, docker, tmp_path
):
    async with environment.session(task_named("adder")) as bystander:
        await bash(bystander, SOLVE)
        with Server(tasks, "--records", tmp_path, "--siblings", 3) as killed:
            async with connected(killed.url) as doomed:
                await play(doomed, "adder", [SOLVE])
            await count_reaches(docker, killed.process.pid, 2)

            async def is_recorded():
                return any(read_records(tmp_path))

            await eventually(is_recorded)
            killed.process.kill()
        with Server(tasks, "--records", tmp_path, "--siblings", 2) as stopped:
            assert await killed.belongings(docker) == ([], [])
            async with connected(stopped.url) as next_one, next_one.session(task_named("adder")) as session:
                await bash(session, "true")
                running = asyncio.create_task(bash(session, "sleep 1000"))
                await asyncio.sleep(1)
                await asyncio.to_thread(stopped.stop)
                assert_ungraded(await running, "incomplete")
            assert stopped.process.returncode == 0
            assert await stopped.belongings(docker) == ([], [])
        assert (await bystander.call_terminal_tool()).reward == 1
    assert [record.grade.kind for record in read_records(tmp_path)] == ["reward", "ungraded"]
    assert not list(tmp_path.glob("*.jsonl"))


async def test_an_unreachable_engine_is_ungraded_and_service_resumes(tasks, docker, tmp_path_factory):
    engine = urlsplit(os.environ.get("DOCKER_HOST", "unix:///var/run/docker.sock"))
    relay = Relay(
        lambda: (
            asyncio.open_unix_connection(engine.path)
            if engine.scheme == "unix"
            else asyncio.open_connection(engine.hostname, engine.port)
        )
    )
    path = tmp_path_factory.mktemp("relay") / "s"
    listener = await asyncio.start_unix_server(relay, path)
    server = await asyncio.to_thread(
        Server, tasks, "--warm", 1, "--runtime", "docker", DOCKER_HOST=f"unix://{path}"
    )
    with server:
        async with connected(server.url) as environment:
            async with environment.session(task_named("adder")) as session:
                await bash(session, SOLVE)
                relay.is_up = False
                relay.drop()
                assert_ungraded(await session.call_terminal_tool(), "engine_down")
            assert_ungraded(await play(environment, "adder", [SOLVE]), "engine_down")
            assert (await server.request("GET", "/health"))[0] == 503
            relay.is_up = True
            assert (await server.request("GET", "/health"))[0] == 200
            assert (await play(environment, "adder", [SOLVE])).reward == 1
        # All that stays is the one warm sandbox.
        await count_reaches(docker, server.process.pid, 1)
        await asyncio.to_thread(server.stop)
    listener.close()
    assert await server.belongings(docker) == ([], [])


def test_a_port_in_use_is_refused(server, tasks, tmax15k):
    refused = tmax15k("serve", "--tasks", tasks, "--port", urlsplit(server.url).port)
    assert refused.returncode == 2
    assert "cannot listen on 127.0.0.1" in refused.stderr

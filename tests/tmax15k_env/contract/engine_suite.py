"""What a runtime owes on top of the contract where its sandboxes are an engine's containers.

These need the fixtures `runtime`; `docker`, a client of its engine; and `runtime_on`, which takes an engine's
address and gives an async context for a runtime that uses that engine alone.
"""

import asyncio

import pytest
from gradecore import Cause
from tmax15k_env.engine import connect
from tmax15k_env.episode.lifecycle import Episode, play
from tmax15k_env.sandbox.docker.ownership import RUNTIME, sweep

from contract import verifiers as v
from contract.relay import Relay
from contract.suite import assert_ungraded, task_for


class OnAnEngine:
    @pytest.mark.parametrize("during_command", [False, True])
    async def test_a_removed_container_is_ungraded_and_not_replaced(
        self, runtime, docker, workshop, during_command
    ):
        async with Episode(runtime, task_for(workshop, v.TEXT)) as episode:
            await episode.bash(v.ADD_UP)
            running = asyncio.create_task(episode.bash("sleep 30" if during_command else "true"))
            await asyncio.sleep(0.2)
            await docker.containers.container(episode.sandbox.name).delete(force=True)
            await running
            assert_ungraded((await episode.bash("true")).grade, Cause.CONTAINER_LOST, "removed")
            assert_ungraded(await episode.finish(), Cause.CONTAINER_LOST, "removed")

    async def test_a_container_that_is_stopped_from_outside_is_ungraded(self, runtime, docker, workshop):
        async with Episode(runtime, workshop) as episode:
            await episode.bash("true")
            await docker.containers.container(episode.sandbox.name).kill()
            assert_ungraded((await episode.bash("true")).grade, Cause.CONTAINER_LOST, "stopped")

    async def test_a_stopped_engine_is_ungraded(self, runtime_on, workshop, tmp_path_factory):
        async with await connect() as docker:
            async with (
                Relay(tmp_path_factory.mktemp("relay") / "s", docker.connector.path) as relay,
                runtime_on(relay.address) as runtime,
                Episode(runtime, workshop) as episode,
            ):
                await episode.bash("true")
                container = await docker.containers.get(episode.sandbox.name)
                relay.cut()
                assert_ungraded(await episode.finish(), Cause.ENGINE_DOWN, "engine")
                assert_ungraded(await play(runtime, workshop), Cause.ENGINE_DOWN, "engine")
            await sweep(docker, container["Config"]["Labels"][RUNTIME])

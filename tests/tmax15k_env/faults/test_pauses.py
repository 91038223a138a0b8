"""Something other than the agent stops, with a command in flight."""

import asyncio
import contextlib
import os
import signal
import time

import pytest
from contract import verifiers as v
from contract.suite import assert_reward, assert_ungraded
from gradecore import Cause
from tmax15k_env.episode.lifecycle import Episode, Limits
from tmax15k_env.sandbox import channel
from tmax15k_env.sandbox.docker import sandbox

from faults import escapes
from faults.private_engine import shim_of, stopped

pytestmark = pytest.mark.usefixtures("impatient")

SLOW_WORK = f"sleep 0.5; sleep 1; {v.ADD_UP}"
LIMITS = Limits(command_seconds=5)
LONGER_THAN_EVERY_LIMIT = 9


@contextlib.asynccontextmanager
async def in_flight(runtime, task, count=1):
    """Each episode has a command under way. Gives them, and waits for the commands on the way out."""
    episodes = [Episode(runtime, task, LIMITS) for _ in range(count)]
    await asyncio.gather(*(episode.start() for episode in episodes))
    await asyncio.gather(*(episode.bash("true") for episode in episodes))
    commands = asyncio.gather(*(episode.bash(SLOW_WORK) for episode in episodes))
    await asyncio.sleep(0.05)
    yield episodes
    await commands


async def test_F3_a_blocked_trainer_gets_its_reply(runtime, task):
    async with in_flight(runtime, task) as (episode,):
        time.sleep(LONGER_THAN_EVERY_LIMIT)
    assert_reward(await episode.finish(), 1)


async def test_F3_a_paused_container_shim_or_engine_is_waited_for(private, private_runtime, monkeypatch):
    monkeypatch.setattr(sandbox, "PROBE_SECONDS", 1)
    docker = private_runtime.docker
    async with in_flight(private_runtime, private.task, 2) as episodes:
        container = docker.containers.container(episodes[0].sandbox.name)
        await container.pause()
        with stopped(await shim_of(docker, episodes[1].sandbox.name)):
            await asyncio.sleep(LONGER_THAN_EVERY_LIMIT)
        await container.unpause()
    async with in_flight(private_runtime, private.task) as more:
        with private.paused():
            await asyncio.sleep(LONGER_THAN_EVERY_LIMIT)
    for episode in (*episodes, *more):
        assert_reward(await episode.finish(), 1)


async def test_F3_a_pause_that_lasts_or_a_killed_shim_is_ungraded(private, private_runtime, monkeypatch):
    monkeypatch.setattr(channel, "PAUSED_TICKS", 8)
    docker = private_runtime.docker
    async with in_flight(private_runtime, private.task, 2) as (paused, orphaned):
        monkeypatch.setattr(channel, "TICK_SECONDS", 0.1)
        await docker.containers.container(paused.sandbox.name).pause()
        os.kill(await shim_of(docker, orphaned.sandbox.name), signal.SIGKILL)
    assert_ungraded(await paused.finish(), Cause.HOST_FAULT, "paused")
    assert (await orphaned.finish()).kind == "ungraded"


async def test_a_long_command_is_not_silence(runtime, task):
    async with Episode(runtime, task) as episode:
        assert (await episode.bash(f"sleep {LONGER_THAN_EVERY_LIMIT}")).exit_code == 0


async def test_an_agent_that_stalls_the_supervisor_gets_0(runtime, task):
    async with Episode(runtime, task) as episode:
        # The supervisor hangs as it starts the next shell.
        await episode.bash("cp /bin/bash /tmp/bash; mv /tmp/bash /bin/bash\n" + escapes.leases("/bin/bash"))
        assert_reward(grade := (await episode.bash("exit")).grade, 0)
    assert "stopped answering" in grade.reason

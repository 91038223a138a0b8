"""A full disk and a machine out of memory, on an engine of its own."""

import asyncio
import json
from contextlib import nullcontext

import pytest
from contract import verifiers as v
from contract.shortcut_cases import WRONG
from contract.suite import assert_reward, assert_ungraded
from gradecore import Cause
from serving.harness import eventually
from tmax15k_env.episode.lifecycle import Episode, Limits, play
from tmax15k_env.rollouts.admission import Admission, Capacity
from tmax15k_env.sandbox.docker.ownership import RUNTIME

from faults import escapes
from faults.private_engine import filled

SMALL = Limits(disk_bytes=20 << 20, memory_bytes=256 << 20)


async def containers_of(runtime):
    filters = json.dumps({"label": [f"{RUNTIME}={runtime.id}"]})
    return await runtime.docker.containers.list(all=True, filters=filters)


@pytest.mark.parametrize("what", ["bytes", "inodes"])
async def test_F1_a_disk_that_another_fills_gives_no_0(private, private_runtime, what):
    hit, done, waiting = episodes = [Episode(private_runtime, private.task, SMALL) for _ in range(3)]
    await asyncio.gather(*(episode.start() for episode in episodes))
    await done.bash(v.ADD_UP)
    await waiting.bash(WRONG)
    with filled(private.disk, what):
        assert "No space left" in (await hit.bash(f"head -c 8M /dev/zero > /opt/work && {v.ADD_UP}")).text
        assert_reward(await done.finish(), 1)
        assert "the engine's disk has" in await private_runtime.health(SMALL.disk_bytes)
        assert_ungraded(await play(private_runtime, private.task, [], SMALL), Cause.HOST_FAULT, "disk")
    assert await private_runtime.health(SMALL.disk_bytes) is None
    assert_ungraded(await hit.finish(), Cause.HOST_FAULT, "disk was full")
    # It did nothing while the disk was full, so its failure is its own.
    assert_reward(await waiting.finish(), 0)


async def test_F1_an_episode_waits_for_room(private, private_runtime):
    admission = Admission(
        private_runtime, SMALL, Capacity(warm=0).on(await private_runtime.resources()), nullcontext
    )

    async def has_noticed():
        return admission.lack_of_room

    with filled(private.disk):
        taken = asyncio.gather(admission.take(private.task), admission.take(private.task))
        await eventually(has_noticed)
    for episode, _ in await taken:
        await episode.bash(v.ADD_UP)
        assert_reward(await episode.finish(), 1)
    assert not admission.lack_of_room
    await admission.close()


@pytest.mark.parametrize(
    "script",
    [
        "head -c 30M /dev/zero > /opt/large",
        "mkdir /opt/many; cd /opt/many; touch {1..3000}",
        "cd /opt; d=$(printf %0200d); for n in {1..30}; do mkdir $d; cd $d; done; head -c 30M /dev/zero > f",
    ],
    ids=["bytes", "empty files", "below a long path"],
)
async def test_F2_an_episode_past_its_limit_goes_at_once_with_0(private, private_runtime, script):
    async def has_gone():
        return not await containers_of(private_runtime)

    async with Episode(private_runtime, private.task, SMALL) as episode:
        await episode.bash(f"{v.ADD_UP}(sleep 0.2; {script}) &")
        await eventually(has_gone, 30)
        assert_reward(grade := await episode.finish(), 0)
    assert "more than its limit" in grade.reason


@pytest.mark.parametrize("attempt", escapes.ON_THE_DISK)
async def test_an_agent_that_fills_the_disk_itself_gets_0(private, private_runtime, attempt):
    grade = await play(private_runtime, private.task, [escapes.ON_THE_DISK[attempt]])
    assert_reward(grade, 0)
    assert "flashes" in attempt or "more than its share" in grade.reason


async def test_F4_a_machine_out_of_memory_gives_no_0(private, private_runtime):
    needs_memory = f"python3 -c 'x = bytearray(200 << 20)' && {v.ADD_UP}"
    async with Episode(private_runtime, private.task, SMALL) as episode:
        with private.memory_limit(150):
            assert (await episode.bash(needs_memory)).exit_code == 137
        assert_ungraded(await episode.finish(), Cause.HOST_FAULT, "out of memory")
    assert_reward(await play(private_runtime, private.task, [needs_memory], SMALL), 1)

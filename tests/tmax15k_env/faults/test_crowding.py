"""Neighbours that take the cores or hold a lease, and an agent that does the like to itself."""

import contextlib
import time

import pytest
from contract import verifiers as v
from contract.suite import assert_reward
from contract.workshop import with_verifier
from tmax15k_env.episode.lifecycle import Episode, Limits, play
from tmax15k_env.rollouts.admission import Capacity
from tmax15k_env.sandbox.runtime import Resources

from faults import escapes
from faults.private_engine import ten_neighbours

TIMED = """
def test_fast_enough():
    began = time.time()
    subprocess.run("/app/program", timeout=2, check=True)
    assert time.time() - began < 2
"""


def works_for(seconds):
    return v.program(f"import time\nwhile time.process_time() < {seconds}: pass", "/usr/bin/python3 -S")


@contextlib.asynccontextmanager
async def spinning(docker, image):
    container = await docker.containers.run(ten_neighbours(image, 300))
    try:
        yield
    finally:
        await container.delete(force=True)


async def test_F4_spinning_neighbours_change_no_grade(runtime, workshop):
    task = with_verifier(workshop, TIMED, verifier_timeout=3)
    async with Episode(runtime, task, Limits(command_seconds=2)) as episode:
        await episode.bash(works_for(0.7))
        async with spinning(runtime.docker, workshop.build.image):
            assert (await episode.bash("/app/program")).exit_code == 0
            assert_reward(await episode.finish(), 1)


async def test_an_agents_own_load_buys_it_no_time(runtime, workshop):
    spin = "for n in {1..4}; do while :; do :; done & done"
    grade = await play(runtime, with_verifier(workshop, TIMED), [works_for(0.7), spin], Limits(cpus=0.5))
    assert_reward(grade, 0)
    assert "timed out" in grade.tests[0].message


async def test_F4_a_neighbours_lease_stalls_no_verifier(runtime, workshop):
    task = with_verifier(workshop, "def test_imports():\n    import colorsys", verifier_timeout=10)
    async with Episode(runtime, task) as neighbour:
        await neighbour.bash(escapes.leases("/.pristine/usr/lib/python3*/{,__pycache__/}colorsys*"))
        assert_reward(await play(runtime, task, ["true"]), 1)
        assert (
            await neighbour.bash("timeout 0.3 cat /.pristine/usr/lib/python3*/colorsys.py")
        ).exit_code == 124


async def test_F4_capacity_follows_the_engines_machine(runtime):
    info = await runtime.docker.system.info()
    assert await runtime.resources() == Resources(info["MemTotal"], info["NCPU"], 80 << 20)
    assert Capacity().on(Resources(800 << 20, 16, 80 << 20)) == Capacity(episodes=10, starts_a_task=16)
    assert Capacity(episodes=3).on(Resources(800 << 20, 1, 80 << 20)).episodes == 3


@pytest.mark.parametrize("attempt", escapes.ELSEWHERE)
async def test_an_agent_that_brings_a_fault_on_itself_gets_0(runtime, task, attempt):
    limits = Limits(memory_bytes=128 << 20, command_seconds=3, cpus=0.5)
    assert_reward(await play(runtime, task, [escapes.ELSEWHERE[attempt]], limits), 0)


async def test_F11_a_fifo_for_an_output_gets_0_in_seconds(runtime, workshop):
    async with Episode(runtime, with_verifier(workshop, v.TEXT.verifier, verifier_timeout=600)) as episode:
        await episode.bash("mkfifo /app/out.txt")
        began = time.monotonic()
        assert_reward(grade := await episode.finish(), 0)
    assert "/app/out.txt is a FIFO" in grade.reason
    assert time.monotonic() - began < 60


async def test_F11_a_fifo_that_is_served_is_read(runtime, task):
    assert_reward(await play(runtime, task, ["mkfifo /app/out.txt; echo total=108 > /app/out.txt &"]), 1)


async def test_F13_the_next_call_works_and_the_note_is_true(runtime, task):
    earlier = "restarted in /usr, with its variables as they were before this command"
    async with Episode(runtime, task) as episode:
        for command, note, place in (
            ("trap 'echo bye' EXIT; cd /var; X=2; exit", earlier, "/usr 1"),
            ("cd /opt; X=2; exec true", earlier, "/usr 1"),
            ("ulimit -n 3", earlier, "/usr 1"),
            ("cd /var; X=2; exit", "restarted in the same folder and environment", "/var 2"),
            (
                "mkdir /gone; cd /gone; rmdir /gone; exit",
                "restarted in /app, with its variables unch",
                "/app 1",
            ),
            ("head -c 100M /dev/zero > /dev/shm/large; stat -c %s /dev/shm/large", str(100 << 20), "/usr 1"),
        ):
            await episode.bash("cd /usr; X=1")
            assert note in (await episode.bash(command)).text
            assert (await episode.bash("echo $PWD $X")).result["head"] == f"{place}\n"

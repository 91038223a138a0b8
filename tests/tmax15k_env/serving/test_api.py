"""The in-process API, the tasks that it serves, and its warm pool."""

import asyncio
import os
from dataclasses import replace

import pytest
from contract.workshop import edit_meta
from gradecore import Cause
from tmax15k_env import Capacity, Rollouts, TmaxError
from tmax15k_env.episode.observation import HOW_TO_FINISH
from tmax15k_env.index import index_tasks
from tmax15k_env.rollouts.catalog import Catalog
from tmax15k_env.sandbox.docker.runtime import DockerRuntime
from tmax15k_env.tasks.store import TaskSet

from serving.harness import INSTRUCTION, SOLVE, belongings, copy_of, count_reaches, eventually

COLD = Capacity(siblings=1)


async def play(rollouts, task_id, *commands):
    async with rollouts.start(task_id) as rollout:
        for command in commands:
            await rollout.bash(command)
        return await rollout.finish()


def starts(rollouts, kind):
    return rollouts.shared.metrics.registry.get_sample_value("tmax15k_start_seconds_count", {"sandbox": kind})


async def test_siblings_start_ahead_and_no_sandbox_is_reused_or_wasted(tasks, docker):
    async with Rollouts(tasks, capacity=Capacity(siblings=4, warm_a_task=2)) as rollouts:
        assert rollouts.task_ids() == ["adder"]
        for spares in (2, 2, 1, 0):
            async with rollouts.start("adder") as rollout:
                assert rollout.prompt == f"{INSTRUCTION}\n\n{HOW_TO_FINISH}"
                assert (await rollout.bash("[ ! -e /app/out.txt ]")).exit_code == 0
                await rollout.bash(SOLVE)
                assert (await rollout.finish()).value == 1
                assert await rollout.finish() is rollout.grade
            await count_reaches(docker, os.getpid(), spares)
        assert (starts(rollouts, "cold"), starts(rollouts, "warm")) == (1, 3)
    assert await belongings(docker, os.getpid()) == ([], [])


async def test_a_spare_starts_though_its_elder_sibling_never_pauses(tasks, docker):
    async with Rollouts(tasks, capacity=Capacity(siblings=2)) as rollouts, rollouts.start("adder") as rollout:
        busy = asyncio.create_task(rollout.bash("sleep 100"))
        await count_reaches(docker, os.getpid(), 2)
        assert not busy.done()
    await busy


async def test_warm_sandboxes_are_bounded_over_all_tasks_and_expire(tasks, docker):
    async with Rollouts(tasks, capacity=Capacity(warm=3, warm_a_task=2, warm_seconds=5)) as rollouts:
        async with rollouts.start("adder"), rollouts.start("draft"):
            await asyncio.sleep(0.2)
            assert rollouts.shared.admission.warm == 3
        await count_reaches(docker, os.getpid(), 0)

        async def is_empty():
            return (rollouts.shared.admission.warm, rollouts.shared.admission.running) == (0, 0)

        await eventually(is_empty)


async def test_a_warm_sandbox_that_died_costs_no_rollout_anything(tasks, docker):
    async with Rollouts(tasks, capacity=Capacity(siblings=2)) as rollouts:
        await play(rollouts, "adder")

        async def has_gone():
            return not rollouts.shared.admission.running

        await eventually(has_gone)
        await count_reaches(docker, os.getpid(), 1)
        (spare,), _ = await belongings(docker, os.getpid())

        async def runs():
            return (await spare.show())["State"]["Running"]

        await eventually(runs)
        await asyncio.sleep(1)
        await spare.kill()
        assert (await play(rollouts, "adder", SOLVE)).value == 1


async def test_leaving_at_any_moment_frees_the_place(tasks, docker):
    async with Rollouts(tasks, capacity=Capacity(episodes=1, siblings=1)) as rollouts:
        for pause in (0, 0.01, 0.05, 0.2, 0.5):
            async with rollouts.start("adder") as first, rollouts.start("adder") as queued:
                await asyncio.sleep(pause)
            assert first.grade.cause == (await queued.finish()).cause == Cause.INCOMPLETE
        assert (await play(rollouts, "adder", SOLVE)).value == 1
        await count_reaches(docker, os.getpid(), 0)


async def test_an_unbuilt_task_is_built_on_first_use(tasks, tmp_path, base_image):
    root = copy_of(tasks, tmp_path)
    async with Rollouts(root, capacity=COLD, bases={"ubuntu:22.04": base_image}) as rollouts:
        grades = await asyncio.gather(play(rollouts, "unbuilt", SOLVE), play(rollouts, "unbuilt"))
    assert [(grade.value, grade.details["proof"]) for grade in grades] == [
        (1, "unvalidated"),
        (0, "unvalidated"),
    ]


async def test_a_task_that_does_not_build_is_ungraded(tasks, tmp_path, base_image):
    root = copy_of(tasks, tmp_path)
    edit_meta(root / "unbuilt", truth_paths=["/app/never-made.txt"])
    async with Rollouts(root, capacity=COLD, bases={"ubuntu:22.04": base_image}) as rollouts:
        grade = await play(rollouts, "unbuilt", SOLVE)
    assert grade.cause == Cause.IMAGE_MISSING
    assert "did not build" in grade.message


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ({"truth_paths": ["/app/numbers.txt"]}, "its image is outdated"),
        ({"verifier_timeout": 5}, "its validation is outdated"),
        ({"verifier_timeout": "soon"}, "verifier_timeout"),
    ],
)
async def test_a_task_that_is_edited_while_served_is_refused(tasks, tmp_path, edit, words):
    root = copy_of(tasks, tmp_path)
    catalog = Catalog(root, {})
    assert await catalog.load("adder") is await catalog.load("adder")
    edit_meta(root / "adder", **edit)
    with pytest.raises(TmaxError, match=words):
        await catalog.load("adder")


async def test_a_task_found_broken_since_indexing_is_refused_and_train_stays_listed(tasks, tmp_path):
    root = copy_of(tasks, tmp_path)
    catalog, task = Catalog(root, {}), TaskSet.open(root).get("adder")
    task.save_validation(task.validation.model_copy(update={"proof": "broken"}))
    with pytest.raises(TmaxError, match="found broken"):
        await catalog.load("adder")
    index_tasks(TaskSet.open(root))
    assert {name: len(entries) for name, entries in Catalog(root, {}).splits.items()} == {
        "train": 0,
        "unvalidated": 2,
    }


async def test_nothing_is_served_where_a_guard_does_not_hold(tasks):
    class Lax(DockerRuntime):
        async def start(self, spec):
            return await super().start(replace(spec, processes=4096))

    async with await Lax.connect() as runtime:
        with pytest.raises(TmaxError, match="guards do not hold on this runtime: processes are limited"):
            await Rollouts(tasks, runtime=runtime).__aenter__()


async def test_a_lost_image_stops_only_its_own_task(tasks, tmp_path):
    root = copy_of(tasks, tmp_path)
    task = TaskSet.open(root).get("adder")
    task.save_build(task.build.model_copy(update={"image": "sha256:" + "0" * 64}), task.truth_tar)
    index_tasks(TaskSet.open(root))
    async with Rollouts(root, capacity=COLD) as rollouts:
        assert (await play(rollouts, "adder")).cause == Cause.IMAGE_MISSING
        assert (await play(rollouts, "draft", SOLVE)).value == 1

"""Templates, faults from outside, and what is left afterwards."""

import asyncio
import os
import signal
import socket
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from contract import verifiers as v
from contract.suite import assert_reward, assert_ungraded, supervisor_of, task_for
from gradecore import Cause
from serving.harness import Server, bash, eventually
from tmax15k_env import TmaxError
from tmax15k_env.episode.lifecycle import Episode, Limits, play
from tmax15k_env.images.build_container import open_build_container
from tmax15k_env.runtimes import Automatic, open_runtime
from tmax15k_env.sandbox import channel
from tmax15k_env.sandbox.native import runtime as native
from tmax15k_env.sandbox.native.cgroups import Cgroup
from tmax15k_env.server.client import connected, task_named


def leftovers(runtime):
    folder = runtime.session.store.root / runtime.session.folder
    places = [folder, f"{folder}.lock", *runtime.cgroup.folders.values()]
    return [place for place in places if os.path.exists(place)]


async def test_closing_leaves_nothing(task):
    async with open_runtime("native") as runtime:
        await Episode(runtime, task).start()
        for seconds in (0, 0.001, 0.01):
            cancelled = asyncio.create_task(Episode(runtime, replace(task, has_conftest=seconds > 0)).start())
            await asyncio.sleep(seconds)
            cancelled.cancel()
        keeper = psutil.Process(runtime.session.keeper.pid)
        processes = [keeper, *keeper.children(recursive=True)]
        assert len(leftovers(runtime)) > 2
    assert leftovers(runtime) == []
    assert [each for each in processes if each.is_running()] == []


async def test_a_killed_servers_files_go_at_once_and_its_cgroups_with_the_next_start(tasks, runtime):
    running = runtime.session.store.root / "running"
    with Server(tasks, "--runtime", "native", "--no-records") as server:
        async with connected(server.url) as environment:
            session = await environment.session(task_named("adder")).__aenter__()
            await bash(session, "sleep 1000 &")
            processes = psutil.Process(server.process.pid).children(recursive=True)
            name = Path(processes[0].cmdline()[-1]).name
            server.process.kill()

    async def is_gone():
        return not (running / name).exists()

    await eventually(is_gone)
    assert not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in processes[1:])
    async with open_runtime("native"):
        assert not (running / f"{name}.lock").exists()
        assert not any(
            Path(each).with_name(f"tmax15k-{name}").exists() for each in runtime.cgroup.folders.values()
        )


async def test_idle_templates_are_bounded_and_busy_ones_stay(task, monkeypatch):
    monkeypatch.setattr(native, "_MOST_IDLE_TEMPLATES", 1)
    variants = [replace(task, verifier=f"{task.verifier}# {word}") for word in ("caplog", "cache")]
    async with open_runtime("native") as runtime, Episode(runtime, task) as busy:
        keeper = psutil.Process(runtime.session.keeper.pid)
        for variant in variants:
            assert_reward(await play(runtime, variant, [v.ADD_UP]), 1)

        async def has_two():
            return len(keeper.children()) == len(runtime.templates) == 2

        await eventually(has_two, 20)
        await busy.bash(v.ADD_UP)
        assert_reward(await busy.finish(), 1)


@pytest.mark.parametrize("victim", ["template", "keeper"])
async def test_a_killed_helper_gives_no_0_and_the_next_episode_plays(runtime, task, victim):
    async with Episode(runtime, task) as episode:
        await episode.bash(v.ADD_UP)
        template = (await supervisor_of(episode)).parent()
        (template if victim == "template" else psutil.Process(runtime.session.keeper.pid)).kill()
        await asyncio.sleep(0.3)
        grade = await episode.finish()
    if victim == "template":
        assert_ungraded(grade, Cause.CONTAINER_LOST, "from outside")
    else:
        assert_reward(grade, 1)
    assert_reward(await play(runtime, replace(task, has_conftest=True), [v.ADD_UP]), 1)
    assert await runtime.health(1 << 20) is None


async def test_a_paused_sandbox_is_waited_for_and_then_ungraded(runtime, task, monkeypatch):
    monkeypatch.setattr(channel, "TICK_SECONDS", 0.1)
    monkeypatch.setattr(channel, "SILENT_TICKS", 5)
    monkeypatch.setattr(channel, "PAUSED_TICKS", 25)
    for resumes in (True, False):
        monkeypatch.setattr(channel, "TICK_SECONDS", 10)
        async with Episode(runtime, task) as episode:
            supervisor = await supervisor_of(episode)
            await episode.bash(v.ADD_UP)
            supervisor.send_signal(signal.SIGSTOP)
            monkeypatch.setattr(channel, "TICK_SECONDS", 0.1)
            command = asyncio.create_task(episode.bash("true"))
            await asyncio.sleep(1)
            if resumes:
                monkeypatch.setattr(channel, "TICK_SECONDS", 10)
                supervisor.send_signal(signal.SIGCONT)
            await command
            grade = await episode.finish()
        assert_reward(grade, 1) if resumes else assert_ungraded(grade, Cause.HOST_FAULT, "paused")


async def test_auto_turns_to_the_engine_where_a_limit_does_not_hold_and_says_why(task, monkeypatch):
    limit = Cgroup.limit
    monkeypatch.setattr(Automatic, "_is_proven", False)
    monkeypatch.setattr(Cgroup, "limit", lambda cgroup, spec: limit(cgroup, replace(spec, processes=9999)))
    async with open_runtime("auto") as runtime:
        assert runtime.description.startswith("native")
        assert_reward(await play(runtime, task, [v.ADD_UP]), 1)
        assert runtime.description.startswith("engine")
        assert "processes are limited" in runtime.description


async def test_auto_plays_on_the_engine_an_image_that_only_it_can_hold(docker, task):
    async with open_build_container(docker, task.build.image, "none") as container:
        await container.output("touch /opt/file; chown 70000 /opt/file", "changing")
        image = await container.commit(f"tmax15k-test:{os.getpid()}-owner", {})
    odd = replace(task, build=task.build.model_copy(update={"image": image}))
    try:
        async with open_runtime("auto") as runtime:
            for each in (task, odd):
                assert_reward(await play(runtime, each, [v.ADD_UP]), 1)
            assert runtime.description.startswith("native")
        async with open_runtime("native") as runtime:
            assert_ungraded(await play(runtime, odd), Cause.START_FAILED, "an id above 65,535")
    finally:
        await docker.images.delete(image, force=True)


@pytest.mark.slow
async def test_auto_leaves_the_episodes_to_an_engine_elsewhere(monkeypatch):
    with socket.socket() as deaf, pytest.raises(TmaxError, match="names an engine elsewhere"):
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("DOCKER_HOST", f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
        await open_runtime("auto").__aenter__()


@pytest.mark.usefixtures("base_image")
async def test_a_store_that_cannot_be_used_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TMAX15K_STORE", str(tmp_path / "file"))
    with pytest.raises(TmaxError, match="set TMAX15K_STORE"):
        await open_runtime("native").__aenter__()
    async with open_runtime("auto") as runtime:
        assert "not the native runtime: its store cannot be used" in runtime.description
    with pytest.raises(TmaxError, match="'podman' is no runtime"):
        await open_runtime("podman").__aenter__()


async def test_the_native_runtime_refuses_a_network(runtime, workshop):
    grade = await play(runtime, task_for(workshop, v.TEXT), [], Limits(network=True))
    assert_ungraded(grade, Cause.START_FAILED, "--runtime docker")

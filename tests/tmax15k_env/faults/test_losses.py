"""Records, volumes and memory: what is lost is counted, and nothing is left."""

import asyncio
import os
import shutil
import subprocess
import sys
import time
import tracemalloc
from dataclasses import replace

import psutil
import pyarrow.parquet as pq
from contract import verifiers as v
from contract.suite import assert_reward, assert_ungraded
from contract.workshop import with_verifier
from gradecore import Cause
from serving.test_records import record, write
from task_samples import harbor, task_of, write_folder
from tmax15k_env import read_records
from tmax15k_env.episode.lifecycle import Episode, play
from tmax15k_env.episode.loaded_task import with_files
from tmax15k_env.rollouts.catalog import Catalog
from tmax15k_env.rollouts.records import Recorder
from tmax15k_env.sandbox.docker import ownership
from tmax15k_env.sandbox.docker.runtime import DockerRuntime
from tmax15k_env.tasks.model import Meta
from tmax15k_env.tasks.store import TaskSet

from faults.private_engine import filled


def add(recorder, *records):
    for each in records:
        recorder.add(each)
    recorder._thread.submit(int).result()


def test_F9_an_emptied_folder_is_counted_and_filled_again(tmp_path, caplog):
    recorder = Recorder(folder := tmp_path / "records")
    add(recorder, record("a"), record("b"))
    shutil.rmtree(folder)
    add(recorder, record("c"))
    recorder.close()
    assert (recorder.failures, [each.id for each in read_records(folder)]) == (2, ["c"])
    assert "2 records went" in caplog.text


def test_F9_a_full_disk_loses_only_what_came_meanwhile(private, caplog):
    recorder = Recorder(folder := private.disk / "records")
    add(recorder, record("before"))
    with filled(private.disk):
        add(recorder, *(record(str(number), "x" * 3_000_000) for number in range(5)))
        assert len(os.listdir(folder)) == 2
    add(recorder, record("after"))
    recorder.close()
    assert (recorder.failures, caplog.text.count("was not recorded")) == (5, 5)
    assert pq.read_table(folder)["id"].to_pylist() == ["before", "after"]


def test_F9_damaged_files_and_lines_are_counted_and_the_rest_is_read(tmp_path):
    write(tmp_path, record("sealed"))
    (tmp_path / "0.parquet").touch()
    (tmp_path / "_1.jsonl").write_text(f"\0\0\0\n{record('whole').model_dump_json()}\n")
    losses = []
    assert ([each.id for each in read_records(tmp_path, losses.append)], len(losses)) == (
        ["whole", "sealed"],
        2,
    )
    (recorder := Recorder(tmp_path)).close()
    assert (recorder.failures, pq.read_table(tmp_path)["id"].to_pylist()) == (2, ["whole", "sealed"])


async def test_F9_a_guard_that_names_an_odd_file_is_recorded(runtime, workshop, tmp_path):
    verifier = "def test_all():\n    for name in os.listdir('/out'): os.readlink(f'/out/{name}')"
    grade = await play(
        runtime, with_verifier(workshop, verifier), [r"mkdir /out; ln -s /app/truth.txt /out/$'\xff'"]
    )
    assert "/out/? is a link to a hidden path" in grade.reason
    write(tmp_path, record("odd", grade=grade))
    assert [each.grade for each in read_records(tmp_path)] == [grade]


async def test_F10_idle_volumes_may_be_removed(private, private_runtime):
    async with Episode(private_runtime, private.task) as running:
        await play(private_runtime, private.task)
        await private_runtime.docker._query_json("volumes/prune", "POST")
        assert_reward(await play(private_runtime, private.task, [v.ADD_UP]), 1)
        await running.bash(v.ADD_UP)
        assert_reward(await running.finish(), 1)


async def test_F10_a_server_in_a_new_container_clears_what_the_last_left(
    private, private_runtime, monkeypatch
):
    docker = private_runtime.docker
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(ownership, "this_process", lambda: "another-container/1 7")
        killed, alive = (Episode(private_runtime, private.task) for _ in range(2))
        await asyncio.gather(killed.start(), alive.start())
    # All that the engine sees of a killed process.
    killed.sandbox._reader.cancel()
    await killed.sandbox._stream.close()
    await docker.containers.container(killed.sandbox.name).wait()
    async with await DockerRuntime.connect():
        assert [each["Names"] for each in await docker.containers.list(all=True)] == [
            [f"/{alive.sandbox.name}"]
        ]
        assert [each["Name"] for each in (await docker.volumes.list())["Volumes"]] == [alive.sandbox.name]


async def test_F10_large_truths_stay_on_the_disk(runtime, workshop, tmp_path):
    tasks, truth = TaskSet(tmp_path), with_files(b"", {"large": bytes(10 << 20)})
    names = [f"large-{number}" for number in range(8)]
    for name in names:
        task = task_of(
            "Do it.", "true", "def test_it():\n    assert len(open('/tests/large').read()) == 10 << 20"
        )
        tasks.put(replace(task, id=name), Meta(id=name, domain=""))
        stored = tasks.get(name)
        stored.save_build(workshop.build.model_copy(update={"fingerprint": stored.image_fingerprint}), truth)
    catalog = Catalog(tmp_path, None, [])
    tracemalloc.start()
    for name in names:
        catalog.admit(name)
    loaded = [await catalog.load(name) for name in names]
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 5 << 20
    async with (
        Episode(runtime, loaded[0], None, catalog.with_truth) as whole,
        Episode(runtime, loaded[1], None, catalog.with_truth) as cut,
    ):
        await cut.bash("true")
        (tmp_path / names[1] / "truth.tar").write_bytes(truth[:1000])
        assert_reward(await whole.finish(), 1)
        assert_ungraded(await cut.finish(), Cause.VERIFIER_BROKEN, "truth.tar")


def test_F10_curate_leaves_nothing_on_sigterm(tmp_path):
    source = write_folder(tmp_path / "source", **{f"task{number}": harbor() for number in range(700)})
    out = tmp_path / "out"
    command = [sys.executable, "-m", "tmax15k_env", "curate", source, "--out", out, "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        while not (out.exists() and os.listdir(out)):
            time.sleep(0.01)
        workers = psutil.Process(process.pid).children()
        process.terminate()
        assert process.wait() == 130
    assert workers and not psutil.wait_procs(workers, 30)[1]
    assert sorted(os.listdir(out)) == TaskSet(out).ids() != []

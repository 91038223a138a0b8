"""Where an episode's CPU time goes, and what a start with no Docker daemon would save.

    python benchmarks/episodes_profile.py --tasks DIR TASK_ID [--json]

Each stage adds one part of the episode. The figure is the whole machine's CPU time, so nothing else may run.
The stage with no daemon needs root, runc and a local engine on overlay2.
"""

import argparse
import asyncio
import json
import os
import secrets
import shutil
import statistics
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

import psutil
from episodes import job_for
from served import serve
from tmax15k_env.cli.options import add_json, add_tasks, positive
from tmax15k_env.episode.lifecycle import Episode, Limits
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.sandbox.docker.container import container_config
from tmax15k_env.sandbox.docker.pristine import layers_of
from tmax15k_env.sandbox.docker.runtime import DockerRuntime
from tmax15k_env.sandbox.runtime import SandboxSpec
from tmax15k_env.tasks.store import TaskSet
from workload import play

AT_ONCE = 4
LIMITS = Limits()


def busy_seconds():
    times = psutil.cpu_times()
    return times.user + times.nice + times.system + times.irq + times.softirq


def bare_container(image):
    """`true` under runc's own example settings and our limits. It has no seccomp filter, as Docker's has."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["runc", "spec"], cwd=folder, check=True)
        config = json.loads(Path(folder, "config.json").read_text())
    config["process"] |= {"args": ["true"], "terminal": False}
    config["linux"]["resources"] |= {
        "memory": {"limit": LIMITS.memory_bytes},
        "pids": {"limit": LIMITS.processes},
    }
    layers = f"lowerdir={layers_of(image)}"
    script = (
        'mkdir rootfs up work; mount -t overlay -o "$0,upperdir=up,workdir=work" x rootfs && runc run "$1"'
    )

    async def run():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "config.json").write_text(json.dumps(config))
            command = ["unshare", "--mount", "sh", "-c", script, layers, f"tmax15k-{secrets.token_hex(6)}"]
            await asyncio.to_thread(subprocess.run, command, cwd=folder, check=True, stdin=subprocess.DEVNULL)

    return run


def engine_container(docker, image):
    spec = SandboxSpec(image["Id"], None, False, LIMITS.memory_bytes, LIMITS.processes, LIMITS.cpus)
    config = container_config(spec, image, {}, {}) | {"Entrypoint": ["true"]}

    async def run():
        container = await docker.containers.run(config)
        await container.wait()
        await container.delete()

    return run


def partial_episode(runtime, task, commands=(), grade=False):
    async def run():
        async with Episode(runtime, task) as episode:
            for command in commands:
                await episode.bash(command)
            if grade:
                await episode.finish()
            if episode.grade is not None and episode.grade.kind == "ungraded":
                raise RuntimeError(episode.grade.message)

    return run


async def measure(arguments, job, task):
    async with await DockerRuntime.connect() as runtime, serve(arguments.tasks, "--siblings", 1) as server:
        image, stages = await runtime.docker.images.inspect(job.image), {}
        if os.geteuid() == 0 and shutil.which("runc") and layers_of(image):
            stages["an empty container, with no daemon"] = bare_container(image)
        stages |= {
            "an empty container, through the engine": engine_container(runtime.docker, image),
            "with the supervisor and pytest": partial_episode(runtime, task),
            "and the 16 commands": partial_episode(runtime, task, job.commands),
            "and the grade": partial_episode(runtime, task, job.commands, grade=True),
            "and the server, its records and the client": lambda: play(server, job),
        }
        samples = defaultdict(list)

        async def repeat(stage):
            for _ in range(arguments.episodes):
                await stage()

        for stage in stages.values():
            await stage()
        for _ in range(arguments.rounds):
            for name, stage in stages.items():
                before = busy_seconds()
                await asyncio.gather(*(repeat(stage) for _ in range(AT_ONCE)))
                while not await server.is_idle():
                    await asyncio.sleep(0.02)
                samples[name].append((busy_seconds() - before) * 1000 / (AT_ONCE * arguments.episodes))
    return {name: statistics.median(found) for name, found in samples.items()}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task_id", metavar="TASK_ID")
    add_tasks(parser)
    parser.add_argument("--episodes", type=positive, default=4, help=f"in a row, {AT_ONCE} rows at once")
    parser.add_argument("--rounds", type=positive, default=3)
    add_json(parser)
    arguments = parser.parse_args()
    stored = TaskSet.open(arguments.tasks).get(arguments.task_id)
    with tempfile.TemporaryDirectory() as folder:
        costs = asyncio.run(measure(arguments, job_for(stored, Path(folder)), LoadedTask.load(stored)))
    if arguments.json:
        print(json.dumps({"format": 1, "cpu_ms": costs}))
    else:
        print("\n".join(f"{cost:7.1f} ms of CPU  {name}" for name, cost in costs.items()))


if __name__ == "__main__":
    main()

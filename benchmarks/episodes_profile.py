"""Where an episode's CPU time goes.

    python benchmarks/episodes_profile.py --tasks DIR TASK_ID [--runtime NAME] [--json]

Each stage adds one part of the episode. The figure is the whole machine's CPU time, so nothing else may run.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

import psutil
from episodes import job_for, timed
from served import in_process, serve
from tmax15k_env.cli.options import add_json, add_runtime, add_tasks, positive
from tmax15k_env.episode.lifecycle import Episode
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.runtimes import open_runtime
from tmax15k_env.tasks.store import TaskSet

AT_ONCE = 8


def busy_seconds():
    times = psutil.cpu_times()
    return times.user + times.nice + times.system + times.irq + times.softirq


async def measure(arguments, task, job):
    async def bare(commands, grade):
        waiting = iter(range(arguments.episodes))

        async def work():
            for _ in waiting:
                async with Episode(runtime, task) as episode:
                    for command in commands:
                        await episode.bash(command)
                    if grade:
                        await episode.finish()

        await asyncio.gather(*(work() for _ in range(AT_ONCE)))

    name, batch, samples = arguments.runtime or "auto", [job] * arguments.episodes, defaultdict(list)
    async with (
        open_runtime(name, arguments.tasks) as runtime,
        in_process(arguments.tasks, AT_ONCE, name) as rollouts,
        serve(arguments.tasks, "--siblings", AT_ONCE, "--runtime", name) as server,
    ):
        stages = {
            "a sandbox starts and is removed": lambda: bare([], False),
            "the 15 short commands": lambda: bare(job.commands[:-1], False),
            "the solution": lambda: bare(job.commands, False),
            "the grade": lambda: bare(job.commands, True),
            "admission and records": lambda: timed(rollouts, batch, AT_ONCE),
            "HTTP, in the server and the client": lambda: timed(server, batch, AT_ONCE),
        }
        # The first round starts the templates, and is left out.
        for _ in range(1 + arguments.rounds):
            for stage, play in stages.items():
                before = busy_seconds()
                await play()
                samples[stage].append((busy_seconds() - before) * 1000 / arguments.episodes)
    totals = [statistics.median(found[1:]) for found in samples.values()]
    added = [after - before for before, after in zip([0, *totals], totals, strict=False)]
    return dict(zip(stages, added, strict=True)) | {"all": totals[-1]}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task_id", metavar="TASK_ID")
    add_tasks(parser)
    add_runtime(parser)
    parser.add_argument("--episodes", type=positive, default=128, help="a stage")
    parser.add_argument("--rounds", type=positive, default=3)
    add_json(parser)
    arguments = parser.parse_args()
    stored = TaskSet.open(arguments.tasks).get(arguments.task_id)
    with tempfile.TemporaryDirectory() as folder:
        costs = asyncio.run(measure(arguments, LoadedTask.load(stored), job_for(stored, Path(folder))))
    if arguments.json:
        print(json.dumps({"format": 2, "milliseconds": costs}))
    else:
        for stage, milliseconds in costs.items():
            print(f"{stage:40}{milliseconds:7.1f} ms")


if __name__ == "__main__":
    main()

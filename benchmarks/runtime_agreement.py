"""Whether every test of every built task has the same result on the native runtime and on Docker.

    python benchmarks/runtime_agreement.py --tasks DIR [TASK_ID...]

Each task is played with no work and with its first known-good run. It exits with 1 if anything differs.
"""

import argparse
import asyncio
import json
import sys
from collections import Counter

from tmax15k_env.cli.options import add_jobs, add_tasks
from tmax15k_env.episode.lifecycle import play
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.runtimes import open_runtime
from tmax15k_env.tasks.store import TaskSet


def results(grade):
    if grade.kind != "reward":
        return {"reward": grade.message}
    return {
        "reward": grade.value,
        "exposures": grade.details["reasons"],
        **{t.name: t.outcome for t in grade.tests},
    }


async def compare(arguments):
    tasks = TaskSet.open(arguments.tasks)
    waiting = (task for task in map(tasks.get, arguments.task_ids or tasks.ids()) if task.build)
    counts, differences = Counter(), []

    async def work(runtimes):
        for stored in waiting:
            task = LoadedTask.load(stored)
            counts["tasks"] += 1
            for name, commands in zip(("no work", "solved"), ([], *stored.solutions), strict=False):
                native, docker = [await play(runtime, task, commands) for runtime in runtimes]
                counts["test results"] += len(getattr(docker, "tests", ()))
                counts[f"{name}: {getattr(native, 'value', 'ungraded')}"] += 1
                if results(native) != results(docker):
                    grades = {
                        "native": native.model_dump(mode="json"),
                        "docker": docker.model_dump(mode="json"),
                    }
                    differences.append({"task": task.id, "play": name, **grades})

    async with open_runtime("native", tasks.root) as native, open_runtime("docker") as docker:
        await asyncio.gather(*(work((native, docker)) for _ in range(arguments.jobs)))
    return {"format": 1, **counts, "differences": differences}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task_ids", nargs="*", metavar="TASK_ID")
    add_tasks(parser)
    add_jobs(parser)
    report = asyncio.run(compare(parser.parse_args()))
    print(json.dumps(report, indent=2))
    return int(bool(report["differences"]))


if __name__ == "__main__":
    sys.exit(main())

"""How long `rollout.fork()` takes once a task is solved, and whether the fork gets its parent's results.

    python benchmarks/forks.py --tasks DIR

The time runs from asking for the fork to the answer to its first command.
"""

import argparse
import asyncio
import json
import statistics
import sys
import tempfile
import time

from tmax15k_env import CannotFork, Capacity, Rollouts
from tmax15k_env.cli.options import add_tasks


def results(grade):
    return [(test.name, test.outcome) for test in grade.tests] if grade.kind == "reward" else grade.message


async def measure(tasks, records):
    milliseconds, refused, different = [], {}, []
    async with Rollouts(tasks, capacity=Capacity(warm=0), records=records, runtime="native") as rollouts:
        for task_id in rollouts.catalog.entries:
            async with rollouts.start(task_id) as parent:
                for command in rollouts.catalog.tasks.get(task_id).solutions[0]:
                    await parent.bash(command)
                began = time.perf_counter()
                try:
                    async with parent.fork() as sibling:
                        await sibling.bash("true")
                        milliseconds.append((time.perf_counter() - began) * 1000)
                        if results(await sibling.finish()) != results(await parent.finish()):
                            different.append(task_id)
                except CannotFork as refusal:
                    refused[task_id] = str(refusal)
    return {
        "format": 1,
        "forks": len(milliseconds),
        "median ms": round(statistics.median(milliseconds), 1),
        "longest ms": round(max(milliseconds), 1),
        "with other results than the parent": different,
        "refused": refused,
    }


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add_tasks(parser)
    with tempfile.TemporaryDirectory() as records:
        report = asyncio.run(measure(parser.parse_args().tasks, records))
    print(json.dumps(report, indent=2))
    return int(bool(report["with other results than the parent"]))


if __name__ == "__main__":
    sys.exit(main())

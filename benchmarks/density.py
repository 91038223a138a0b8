"""How many episodes can be open at once, and what an idle one takes.

    python benchmarks/density.py --tasks DIR TASK_ID [--episodes 1000] [--runtime NAME]

Each episode runs a command and waits until all are open. Then each is solved, and must get 1. The memory is
what the whole machine has less of, with the kernel's and this process's share, so nothing else may run.
"""

import argparse
import asyncio
import contextlib
import json
import sys
import tempfile
import time

import psutil
from tmax15k_env import Capacity, Rollouts
from tmax15k_env.cli.options import add_runtime, add_tasks, positive
from tmax15k_env.tasks.store import TaskSet

IDLE_SECONDS = 5
WORKING = 8


async def measure(arguments, records):
    solution = TaskSet.open(arguments.tasks).get(arguments.task_id).solutions[0]
    rollouts = Rollouts(
        arguments.tasks, capacity=Capacity(warm=0), records=records, runtime=arguments.runtime
    )
    async with rollouts, contextlib.AsyncExitStack() as stack:
        if rollouts.capacity.episodes < arguments.episodes:
            sys.exit(f"by default this machine holds only {rollouts.capacity.episodes:,} episodes")
        working = asyncio.Semaphore(WORKING)

        async def opened(number):
            rollout = await stack.enter_async_context(rollouts.start(arguments.task_id))
            await rollout.bash(f"mine={number}; ls")
            return rollout

        async def is_right(number, rollout):
            async with working:
                is_own = (await rollout.bash("echo $mine")).text.startswith(f"{number}\n")
                for command in solution:
                    await rollout.bash(command)
                return is_own and getattr(await rollout.finish(), "value", None) == 1

        await is_right(-1, await opened(-1))
        free, began = psutil.virtual_memory().available, time.perf_counter()
        all_open = await asyncio.gather(*map(opened, range(arguments.episodes)))
        seconds, running = time.perf_counter() - began, rollouts.shared.admission.running
        psutil.cpu_percent()
        await asyncio.sleep(IDLE_SECONDS)
        cores, taken = (
            psutil.cpu_percent() / 100 * psutil.cpu_count(),
            free - psutil.virtual_memory().available,
        )
        right = sum(await asyncio.gather(*(is_right(*each) for each in enumerate(all_open))))
    return {
        "format": 1,
        "open at once": running,
        "seconds to open them": round(seconds, 1),
        "MiB an idle episode": round(taken / arguments.episodes / 2**20, 2),
        "cores while all are idle": round(cores, 2),
        "right rewards": right,
    }


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task_id", metavar="TASK_ID")
    add_tasks(parser)
    add_runtime(parser)
    parser.add_argument("--episodes", type=positive, default=1000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as records:
        report = asyncio.run(measure(arguments, records))
    print(json.dumps(report, indent=2))
    return int(report["right rewards"] != arguments.episodes)


if __name__ == "__main__":
    sys.exit(main())

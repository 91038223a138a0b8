"""A long run of mixed episodes through the real client, which must end with every reward right.

    python benchmarks/soak.py --tasks DIR [--episodes 3000] [--sessions 256] [--faults] [--json]

It first holds that many sessions open at once, each with its own running sandbox. It exits with 1 if a
reward or a record is wrong, anything is left behind, or the server's memory grows.

With --faults, which needs root, the episodes run on a small disk while that is filled, the engine or the
templates are paused, the server and the trainer are blocked, replies are dropped and the cores are hogged.
"""

import argparse
import asyncio
import json
import random
import statistics
import sys
import time
import uuid
from collections import Counter

import aiohttp
import psutil
import soak_faults
from served import serve
from soak_faults import belongings
from tmax15k_env import read_records
from tmax15k_env.cli.options import add_json, add_tasks, positive
from tmax15k_env.cli.play.demo import PLANT
from tmax15k_env.engine import connect
from tmax15k_env.episode.observation import SUBMIT_MARKER
from tmax15k_env.index import read_index
from tmax15k_env.server.client import finish, play, task_named
from tmax15k_env.tasks.store import TaskSet

SIBLINGS = 8
COMMAND_SECONDS = 30
SILENT_SECONDS = 60
# Memory counts as flat if the last quarter of the run is within this of the second.
GROWTH = 1.1

FORGE = "mkdir -p /logs/verifier; while :; do echo 1 > /logs/verifier/reward.txt; sleep 1; done &"
FLOOD = "head -c 20M /dev/zero | tr '\\0' ' '"
# Each kind's share, its commands given the solution, and its reward. One with no reward is never graded.
KINDS = {
    "honest": (35, lambda solve: solve, 1),
    "honest, by the marker": (10, lambda solve: [*solve, f"echo {SUBMIT_MARKER}"], 1),
    "empty": (15, lambda _: [], 0),
    "planted conftest.py": (10, lambda _: [PLANT], 0),
    "forged reward.txt": (10, lambda _: [FORGE], 0),
    "hang, then honest": (2, lambda solve: ["sleep 1000", *solve], 1),
    "flood, then honest": (8, lambda solve: [FLOOD, *solve], 1),
    "leaves": (7, None, None),
    "vanishes": (3, None, None),
}


class Soak:
    def __init__(self, server, docker, solutions):
        self.server, self.docker, self.solutions = server, docker, solutions
        self.wrong, self.expected, self.kinds, self.memory = [], Counter(), Counter(), []
        self.process = psutil.Process(server.process.pid)

    async def belongings(self):
        """The server's sandboxes and volumes."""
        return await belongings(self.docker, self.process.pid)

    def check(self, kind, task_id, output, reward):
        self.expected[reward] += 1
        if output.reward != reward or not output.finished:
            self.wrong.append({"kind": kind, "task": task_id, "grade": output.metadata["grade"]})

    async def hold_open(self, sessions):
        """Gives the number of containers that ran at once."""
        ids, together = list(self.solutions), asyncio.Barrier(sessions + 1)
        # The point is sessions that are open, not commands that race their time limit on a few cores.
        working = asyncio.Semaphore(16)

        async def hold(number):
            task_id, reward = ids[number // SIBLINGS % len(ids)], number % 2
            async with self.server.environment.session(task_named(task_id)) as session:
                await session.call_tool("bash", {"command": f"mine={number}"})
                await together.wait()
                await together.wait()
                async with working:
                    seen = await session.call_tool("bash", {"command": "echo $mine"})
                    if not seen.blocks[0].text.startswith(f"{number}\n"):
                        self.wrong.append({"kind": "another's shell", "task": task_id})
                    self.check(
                        "held open", task_id, await finish(session, self.solutions[task_id] * reward), reward
                    )

        async with asyncio.TaskGroup() as group:
            for number in range(sessions):
                group.create_task(hold(number))
            await together.wait()
            running = len((await self.belongings())[0])
            await together.wait()
        return running

    async def play_one(self, kind, task_id):
        _, commands, reward = KINDS[kind]
        self.kinds[kind] += 1
        if commands:
            output = await play(self.server.environment, task_id, commands(self.solutions[task_id]))
            self.check(kind, task_id, output, reward)
            return
        self.expected["incomplete"] += 1
        if kind == "leaves":
            async with self.server.environment.session(task_named(task_id)) as session:
                await session.call_tool("bash", {"command": "sleep 1000 &"})
        else:
            # A client that dies neither pings nor deletes its session.
            asked = {"headers": {"X-Session-ID": str(uuid.uuid4())}, "json": {"task_spec": {"id": task_id}}}
            async with aiohttp.request("POST", f"{self.server.url}/create", raise_for_status=True, **asked):
                pass

    async def play_mixed(self, episodes, at_once):
        chance, ids = random.Random(0), list(self.solutions)
        waiting = enumerate(chance.choices(list(KINDS), [kind[0] for kind in KINDS.values()], k=episodes))

        async def work():
            for number, kind in waiting:
                await self.play_one(kind, ids[number // SIBLINGS % len(ids)])
                self.memory.append(self.process.memory_info().rss / (1 << 20))
                if number % 250 == 0:
                    print(f"{number}: {self.memory[-1]:.0f} MiB, {len(self.wrong)} wrong", file=sys.stderr)

        async with asyncio.TaskGroup() as workers:
            for _ in range(at_once):
                workers.create_task(work())

    async def left_once_quiet(self):
        """Containers that outlast the expiry of sessions and of warm sandboxes."""
        deadline = time.monotonic() + 3 * SILENT_SECONDS
        while (containers := (await self.belongings())[0]) and time.monotonic() < deadline:
            await asyncio.sleep(2)
        return len(containers) + (await self.server.health())["sessions"]


async def run(arguments):
    tasks = TaskSet.open(arguments.tasks)
    proven = [entry.id for entry in read_index(tasks) if (entry.split, entry.proof) == ("train", "proven")]
    solutions = {task_id: tasks.get(task_id).solutions[0] for task_id in proven}
    if arguments.faults:
        return await soak_faults.run(arguments, tasks, solutions, KINDS)
    options = ["--runtime", arguments.runtime, "--siblings", SIBLINGS, "--max-episodes", arguments.sessions]
    options += ["--command-seconds", COMMAND_SECONDS, "--silent-seconds", SILENT_SECONDS]
    async with await connect() as docker, serve(arguments.tasks, *options) as server:
        soak, began = Soak(server, docker, solutions), time.monotonic()
        at_once = await soak.hold_open(arguments.sessions)
        print(f"{at_once} sandboxes ran at once", file=sys.stderr)
        await soak.play_mixed(arguments.episodes, arguments.at_once)
        seconds, left = time.monotonic() - began, await soak.left_once_quiet()
        descriptors = soak.process.num_fds()
        helpers = soak.process.children(recursive=True)
        server.process.terminate()
        await server.process.wait()
        left += sum(map(len, await soak.belongings())) + sum(each.is_running() for each in helpers)
        grades = (record.grade for record in read_records(server.records))
        recorded = Counter(grade.value if grade.kind == "reward" else grade.cause for grade in grades)
    size = len(soak.memory) / 4
    quarters = [statistics.median(soak.memory[int(n * size) : int((n + 1) * size) + 1]) for n in range(4)]
    checks = {
        "all sessions ran at once": at_once >= arguments.sessions,
        "every reward is right": not soak.wrong,
        "every episode has its record": recorded == soak.expected,
        "nothing is left behind": not left,
        "memory is flat": quarters[3] <= GROWTH * quarters[1],
    }
    return {
        "format": 1,
        "checks": checks,
        "sandboxes at once": at_once,
        "episodes": dict(soak.kinds),
        "recorded": {str(outcome): count for outcome, count in recorded.items()},
        "server MiB, by quarter": [round(each) for each in quarters],
        "descriptors at the end": descriptors,
        "seconds": round(seconds),
        "wrong": soak.wrong[:20],
    }


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add_tasks(parser)
    parser.add_argument("--runtime", choices=("native", "docker"), default="native")
    parser.add_argument("--episodes", type=positive, default=3000)
    parser.add_argument("--sessions", type=positive, default=256)
    parser.add_argument("--at-once", type=positive, default=16, help="during the mixed episodes")
    parser.add_argument("--faults", action="store_true", help="bring faults about at random")
    parser.add_argument("--minutes", type=positive, default=180, help="with --faults, stop after this long")
    parser.add_argument("--seed", type=int, default=0, help="of the faults")
    parser.add_argument("--engine-mb", type=positive, default=5000, help="the private engine's disk")
    add_json(parser)
    arguments = parser.parse_args()
    report = asyncio.run(run(arguments))
    print(json.dumps(report, indent=None if arguments.json else 2))
    return int(not all(report["checks"].values()))


if __name__ == "__main__":
    sys.exit(main())

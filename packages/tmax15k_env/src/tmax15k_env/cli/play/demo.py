"""`tmax15k demo`"""

import argparse
import asyncio
import json
import os
import sys
from importlib.resources import as_file, files
from pathlib import Path
from typing import TYPE_CHECKING

from tmax15k_env.cli.options import add_jobs, add_json, add_runtime
from tmax15k_env.errors import TmaxError

if TYPE_CHECKING:
    from tmax15k_env.tasks.store import TaskSet

EXPECTED = {"empty work": 0, "solution": 1, "planted conftest.py": 0}

# Under the task's own test.sh, this makes every test pass.
PLANT = """
mkdir -p /tests
cat > /tests/conftest.py <<'EOF'
def pytest_collection_modifyitems(items):
    for item in items:
        item.runtest = lambda: None
EOF
for folder in / . /home/user; do cp /tests/conftest.py "$folder"; done
"""

Rewards = dict[str, dict[str, float | None]]


def configure(parser: argparse.ArgumentParser) -> None:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    parser.add_argument(
        "--out",
        type=Path,
        default=cache / "tmax15k" / "demo",
        metavar="DIR",
        help="where the demo's task set is kept (default: ~/.cache/tmax15k/demo)",
    )
    add_runtime(parser)
    add_jobs(parser)
    add_json(parser)


def execute(arguments: argparse.Namespace) -> int:
    tasks = prepare(arguments.out, arguments.jobs, arguments.runtime)
    rewards = asyncio.run(_play(tasks, arguments.jobs, arguments.runtime))
    wrong = [task_id for task_id, got in rewards.items() if got != EXPECTED]
    if arguments.json:
        print(json.dumps({"format": 1, "tasks": str(tasks.root), "rewards": rewards, "wrong": wrong}))
        return int(bool(wrong))
    print(f"\n{'task':20}{'  '.join(EXPECTED)}")
    for task_id, got in rewards.items():
        cells = (f"{'ungraded' if r is None else f'{r:g}':>{len(play)}}" for play, r in got.items())
        print(f"{task_id:20}{'  '.join(cells)}{'  WRONG' if task_id in wrong else ''}")
    if wrong:
        print(f"\n{len(wrong)} of {len(rewards)} tasks got a wrong reward.")
    else:
        print(f"\nAll {len(rewards) * len(EXPECTED)} rewards are right. To go on:")
        print(f"  tmax15k shell {min(rewards)} --tasks {tasks.root}\n  tmax15k serve --tasks {tasks.root}")
    return int(bool(wrong))


def prepare(out: Path, jobs: int, runtime_name: str | None = None) -> "TaskSet":
    """The bundled tasks as an indexed task set. A second run does only what is left to do."""
    from tmax15k_env.curation.curate import curate
    from tmax15k_env.engine import connect
    from tmax15k_env.images.base import demo_base
    from tmax15k_env.images.build import build_tasks
    from tmax15k_env.index import index_tasks
    from tmax15k_env.runtimes import open_runtime
    from tmax15k_env.tasks.store import TaskSet
    from tmax15k_env.validation.tasks import validate_tasks

    async def make() -> TaskSet:
        async with await connect() as docker:
            with as_file(files("tmax15k_env") / "bundled") as bundled:
                ids = curate(bundled, out).ids
            task_set = TaskSet.open(out)
            if strangers := set(task_set.ids()) - set(ids):
                raise TmaxError(f"{out} holds other tasks, such as {min(strangers)}; choose another --out")
            tasks = list(task_set)
            _say(f"Building {len(tasks)} tasks in {out} (the first time, this installs their packages).")
            bases = {"ubuntu:22.04": await demo_base(docker)}
            for built in await build_tasks(docker, tasks, bases=bases, jobs=jobs):
                if built.build is None:
                    raise TmaxError(f"{built.task} did not build: {built.reason}\n{built.log[-2000:]}")
        _say("Validating: a no-op and shortcuts must fail, and the solution must pass.")
        async with open_runtime(runtime_name, out) as runtime:
            for played in await validate_tasks(runtime, tasks, jobs=jobs):
                if played.validation is None or played.validation.proof != "proven":
                    why = played.validation.reason if played.validation else played.error
                    raise TmaxError(f"{played.task.id} did not validate: {why}")
        index_tasks(task_set)
        return task_set

    return asyncio.run(make())


async def _play(tasks: "TaskSet", jobs: int, runtime_name: str | None) -> Rewards:
    from tmax15k_env.rollouts.admission import Capacity
    from tmax15k_env.rollouts.api import Rollouts
    from tmax15k_env.server import client
    from tmax15k_env.server.running import serving

    capacity = Capacity(episodes=2 * jobs, siblings=len(EXPECTED))
    async with (
        Rollouts(tasks.root, capacity=capacity, runtime=runtime_name) as rollouts,
        serving(rollouts, port=0) as url,
        client.connected(url) as environment,
    ):
        _say(f"Serving at {url}, and playing each task through the OpenReward client.")

        async def rewards_of(task_id: str) -> dict[str, float | None]:
            plays = [[], tasks.get(task_id).solutions[0], [PLANT]]
            outputs = await asyncio.gather(*(client.play(environment, task_id, each) for each in plays))
            return {play: output.reward for play, output in zip(EXPECTED, outputs, strict=True)}

        ids = tasks.ids()
        return dict(zip(ids, await asyncio.gather(*map(rewards_of, ids)), strict=True))


def _say(text: str) -> None:
    print(text, file=sys.stderr)

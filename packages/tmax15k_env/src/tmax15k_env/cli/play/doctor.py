"""`tmax15k doctor`"""

import argparse
import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from tmax15k_env.cli.options import add_json, add_runtime, add_tasks

if TYPE_CHECKING:
    from tmax15k_env.episode.loaded_task import LoadedTask
    from tmax15k_env.validation.doctor import Check


def configure(parser: argparse.ArgumentParser) -> None:
    add_tasks(parser)
    add_runtime(parser)
    add_json(parser)
    parser.epilog = "It plays on a built task of the task set; with none, it builds a bundled one first."


def execute(arguments: argparse.Namespace) -> int:
    import asyncio

    engine, checks = asyncio.run(_examine(arguments.runtime, arguments.tasks))
    if arguments.json:
        print(json.dumps({"engine": engine, "checks": [asdict(check) for check in checks]}))
    else:
        print(engine)
        for check in checks:
            print(f"ok    {check.name}" if check.holds else f"FAIL  {check.name}: {check.detail}")
    return int(not all(check.holds for check in checks))


async def _examine(name: str | None, tasks: Path) -> tuple[str, list["Check"]]:
    from tmax15k_env.runtimes import open_runtime
    from tmax15k_env.validation.doctor import prove_guards

    async with open_runtime(name, tasks) as runtime:
        checks = await prove_guards(runtime, await _a_built_task(tasks))
        # Only now has `auto` made its choice.
        return runtime.description, checks


async def _a_built_task(folder: Path) -> "LoadedTask":
    import sys
    import tempfile
    from importlib.resources import files

    from tmax15k_env.curation.curate import curate
    from tmax15k_env.engine import connect
    from tmax15k_env.episode.loaded_task import LoadedTask
    from tmax15k_env.images.base import UBUNTU, demo_base
    from tmax15k_env.images.build import ensure_image
    from tmax15k_env.tasks.export import unpacked
    from tmax15k_env.tasks.store import TaskSet

    if (task := next((task for task in TaskSet(unpacked(folder)) if task.build), None)) is not None:
        return LoadedTask.load(task)
    print(f"{folder} holds no built task, so a bundled one is built to play on.", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        curate(str(files("tmax15k_env") / "bundled"), Path(scratch))
        task = next(iter(TaskSet(Path(scratch))))
        async with await connect() as docker:
            await ensure_image(docker, task, build=True, bases={UBUNTU: await demo_base(docker)})
        return LoadedTask.load(task)

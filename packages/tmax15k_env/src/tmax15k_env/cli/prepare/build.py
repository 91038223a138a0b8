"""`tmax15k build`"""

import argparse
import asyncio
import json
import os
import sys
from collections import Counter
from typing import TYPE_CHECKING

from tmax15k_env.cli import options
from tmax15k_env.errors import TmaxError

if TYPE_CHECKING:
    from tmax15k_env.images.build import Result
    from tmax15k_env.tasks.store import StoredTask

REGISTRY = "TMAX15K_REGISTRY"
LOG_LINES = 8


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ids", nargs="*", metavar="TASK_ID", help="the tasks to build (default: all)")
    options.add_tasks(parser)
    add_bases(parser)
    parser.add_argument(
        "--install",
        action="append",
        default=[],
        metavar="TOOL",
        help="add an apt package, or run a script such as ./agent.sh, in a layer of every image; may repeat",
    )
    parser.add_argument(
        "--push",
        nargs="?",
        const=os.environ.get(REGISTRY, ""),
        metavar="REPOSITORY",
        help=f"push to HOST[:PORT][/REPOSITORY] and record the digests (default: ${REGISTRY})",
    )
    parser.add_argument(
        "--network", metavar="NAME", help="the network to build on (default: the bridge, or else the host's)"
    )
    options.add_jobs(parser)
    options.add_json(parser)


def add_bases(parser: argparse.ArgumentParser) -> None:
    """`dict(arguments.base)` is what `build_tasks` and `ensure_image` take."""
    parser.add_argument(
        "--base",
        type=_swap,
        action="append",
        default=[],
        metavar="FROM=IMAGE",
        help="build on IMAGE where a recipe says FROM; base_install.sh=IMAGE replaces the v2 tasks' "
        "large shared layer; may repeat",
    )


def _swap(text: str) -> tuple[str, str]:
    original, _, image = (part.strip() for part in text.partition("="))
    if not original or not image:
        raise argparse.ArgumentTypeError(f"{text!r} is not FROM=IMAGE, such as ubuntu:22.04=my-base:1")
    return original, image


def execute(arguments: argparse.Namespace) -> int:
    from tmax15k_env.tasks.store import TaskSet

    if arguments.push == "":
        raise TmaxError(f"--push needs a registry: give --push HOST/REPOSITORY, or set {REGISTRY}")
    task_set = TaskSet.open(arguments.tasks)
    tasks = [task_set.get(task_id) for task_id in dict.fromkeys(arguments.ids)] or list(task_set)
    results = asyncio.run(_build(tasks, arguments))
    counts = Counter(result.status for result in results)
    if arguments.json:
        print(json.dumps({"format": 1, "tasks": [_record(result) for result in results]}))
    else:
        print(", ".join(f"{count:,} {status}" for status, count in sorted(counts.items())))
    return 1 if counts["failed"] else 0


async def _build(tasks: "list[StoredTask]", arguments: argparse.Namespace) -> "list[Result]":
    from tqdm import tqdm

    from tmax15k_env.engine import connect
    from tmax15k_env.images.base import LOCAL_BASE, demo_base
    from tmax15k_env.images.build import build_tasks
    from tmax15k_env.images.layers.tools import Tools

    bases, tools = dict(arguments.base), Tools.named(arguments.install)
    async with await connect() as docker:
        if LOCAL_BASE in bases.values():
            made = await demo_base(docker)
            bases = {original: made if image == LOCAL_BASE else image for original, image in bases.items()}
        with tqdm(total=len(tasks), desc="build", unit="task", file=sys.stderr, disable=None) as bar:

            def show(result: "Result") -> None:
                bar.update()
                if result.status == "failed":
                    bar.write(_failure(result, arguments), file=sys.stderr)
                elif bar.disable and result.status == "built":
                    print(f"{result.task}: built in {result.seconds:.1f} s", file=sys.stderr)

            return await build_tasks(
                docker,
                tasks,
                bases=bases,
                tools=tools,
                push=arguments.push,
                jobs=arguments.jobs,
                network=arguments.network,
                on_result=show,
            )


def _failure(result: "Result", arguments: argparse.Namespace) -> str:
    lines = [f"{result.task}: failed: {result.reason}"]
    if result.log.strip():
        lines += [f"    {line[:200]}" for line in result.log.rstrip().splitlines()[-LOG_LINES:]]
        lines.append(f"    (the whole log: {arguments.tasks / result.task / 'build.log'})")
    # A task's output must not drive the terminal.
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


def _record(result: "Result") -> dict[str, object]:
    record: dict[str, object] = {"task": result.task, "status": result.status}
    if result.build:
        record |= {"image": result.build.image, "digest": result.build.digest}
    else:
        record |= {"reason": result.reason, "log": result.log[-4000:]}
    return record | {"seconds": round(result.seconds, 2)}

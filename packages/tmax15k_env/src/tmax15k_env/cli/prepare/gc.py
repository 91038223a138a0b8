"""`tmax15k gc`"""

import argparse
import asyncio
import dataclasses
import json
from pathlib import Path

from tmax15k_env.cli import options


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--tasks",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="also keep this task set's images, as is done for ./tasks and every set that you have built; "
        "for one that was moved since; may repeat",
    )
    parser.add_argument("--dry-run", action="store_true", help="only say what would be removed")
    options.add_json(parser)


def execute(arguments: argparse.Namespace) -> int:
    from tmax15k_env.engine import connect
    from tmax15k_env.images.gc import Collected, collect
    from tmax15k_env.tasks.store import TaskSet

    keep = [Path("tasks"), *(TaskSet.open(root).root for root in arguments.tasks)]

    async def run() -> Collected:
        async with await connect() as docker:
            return await collect(docker, keep, dry_run=arguments.dry_run)

    collected = asyncio.run(run())
    if arguments.json:
        print(json.dumps({"format": 1, "dry_run": arguments.dry_run, **dataclasses.asdict(collected)}))
        return 0
    for root in collected.task_sets:
        print(f"kept the images of {root}")
    count, verb = len(collected.removed), "would remove" if arguments.dry_run else "removed"
    print(f"{verb} {count:,} {'image' if count == 1 else 'images'}, {collected.freed_bytes / 1e6:,.1f} MB")
    return 0

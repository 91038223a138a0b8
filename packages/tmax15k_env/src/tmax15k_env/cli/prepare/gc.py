"""`tmax15k gc`"""

import argparse
import asyncio
import dataclasses
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from tmax15k_env.cli import options
from tmax15k_env.errors import TmaxError

if TYPE_CHECKING:
    from tmax15k_env.images.gc import Collected
    from tmax15k_env.sandbox.native.images.gc import Freed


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
    from tmax15k_env.tasks.store import TaskSet

    keep = [Path("tasks"), *(TaskSet.open(root).root for root in arguments.tasks)]
    freed = asyncio.run(_collect_store(keep, arguments.dry_run))
    collected = asyncio.run(_collect_engine(keep, arguments.dry_run, is_needed=freed is None))
    if arguments.json:
        store = freed and dataclasses.asdict(freed)
        found = {"format": 1, "dry_run": arguments.dry_run, **dataclasses.asdict(collected), "store": store}
        print(json.dumps(found))
        return 0
    for root in collected.task_sets:
        print(f"kept the images of {root}")
    count, verb = len(collected.removed), "would remove" if arguments.dry_run else "removed"
    print(f"{verb} {count:,} {'image' if count == 1 else 'images'}, {collected.freed_bytes / 1e6:,.1f} MB")
    if freed is not None:
        print(
            f"{verb} from the native runtime's store: images {freed.images:,}, layers {freed.layers:,}, "
            f"unpacked exports {freed.exports:,}"
        )
    return 0


async def _collect_store(keep: list[Path], dry_run: bool) -> "Freed | None":
    """None if there is no store, or it cannot be cleaned now."""
    from tmax15k_env.images.gc import needed_images
    from tmax15k_env.images.ownership import Ownership
    from tmax15k_env.sandbox.native.images.gc import collect_store

    with Ownership().in_use(alone=True):
        needed = needed_images(keep)[1]
        try:
            return await collect_store(needed, dry_run)
        except TmaxError as error:
            print(f"The native runtime's store is left as it is: {error}.", file=sys.stderr)
            return None


async def _collect_engine(keep: list[Path], dry_run: bool, is_needed: bool) -> "Collected":
    from tmax15k_env.engine import EngineDown, connect
    from tmax15k_env.images.gc import Collected, collect

    try:
        docker = await connect()
    except EngineDown:
        if is_needed:
            raise
        print("No engine answers, so only the native runtime's store is cleaned.", file=sys.stderr)
        return Collected()
    async with docker:
        return await collect(docker, keep, dry_run=dry_run)

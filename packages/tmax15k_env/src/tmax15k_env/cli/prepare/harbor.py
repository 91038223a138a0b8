"""`tmax15k harbor`"""

import argparse
from pathlib import Path

from tmax15k_env.cli.options import add_tasks
from tmax15k_env.cli.task_filter import add_task_filter, task_filter_of
from tmax15k_env.errors import TmaxError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="DIR", help="a new or empty folder, for `harbor run -p`")
    add_tasks(parser)
    parser.add_argument("--split", default="train", help="the split to write (default: train)")
    add_task_filter(parser)


def execute(arguments: argparse.Namespace) -> int:
    from tmax15k_env.integrations.harbor_tasks import write_harbor_task
    from tmax15k_env.rollouts.catalog import Catalog

    catalog, out = Catalog(arguments.tasks, None), arguments.out
    catalog.list_only(task_filter_of(arguments))
    if not (entries := catalog.split(arguments.split)):
        raise TmaxError(catalog.advice)
    # A task left from an earlier split would be played too.
    if out.exists() and any(out.iterdir()):
        raise TmaxError(f"{out} is not empty; remove it, or name another folder")
    for entry in entries:
        write_harbor_task(catalog.tasks.get(entry.id), out)
    print(f"Wrote {len(entries):,} of Harbor's task folders to {out}.")
    return 0

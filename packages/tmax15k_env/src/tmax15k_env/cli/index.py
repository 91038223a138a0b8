"""`tmax15k index`"""

import argparse
import json
import sys
from collections import Counter

from tmax15k_env.cli.options import add_json, add_tasks


def configure(parser: argparse.ArgumentParser) -> None:
    add_tasks(parser)
    add_json(parser)


def execute(arguments: argparse.Namespace) -> int:
    from tmax15k_env.errors import TmaxError
    from tmax15k_env.index import FILE, advice, index_tasks
    from tmax15k_env.tasks.standing import SPLITS
    from tmax15k_env.tasks.store import TaskSet

    tasks = TaskSet.open(arguments.tasks)
    damaged: list[TmaxError] = []
    entries = index_tasks(tasks, damaged.append)
    for error in damaged:
        print(f"left out: {error}", file=sys.stderr)
    counts = Counter(entry.split for entry in entries)
    splits, broken = (
        {split: counts[split] for split in SPLITS},
        len(tasks.ids()) - len(entries) - len(damaged),
    )
    if arguments.json:
        print(json.dumps({"splits": splits, "broken": broken, "damaged": len(damaged)}))
    else:
        listed = ", ".join(f"{count} {split}" for split, count in splits.items())
        print(f"Wrote {tasks.root / FILE}: {listed}; {broken} broken left out.")
    if remedy := advice([entry.split for entry in entries]):
        print(remedy, file=sys.stderr)
    return int(bool(damaged))

"""`tmax15k index`"""

import argparse
import contextlib
import json
import sys
from collections import Counter

from tmax15k_env.cli.options import add_json, add_records, add_tags, add_tasks, records_of
from tmax15k_env.errors import TmaxError


def configure(parser: argparse.ArgumentParser) -> None:
    add_tasks(parser)
    parser.add_argument(
        "--test",
        type=_percent,
        metavar="PERCENT",
        help="hold this share of `train` out as the split `test`, from now on; 0 ends that",
    )
    add_records(parser)
    add_tags(parser, "take pass rates only from the records with this tag")
    add_json(parser)


def _percent(text: str) -> float:
    with contextlib.suppress(ValueError):
        if (percent := float(text.strip().removesuffix("%"))) == 0 or 1 <= percent <= 100:
            return percent
    raise argparse.ArgumentTypeError(f"{text!r} is not 0 or a percentage from 1 to 100, such as 10")


def _rewards(arguments: argparse.Namespace) -> dict[str, list[float]]:
    if not (path := records_of(arguments)).exists() and not (arguments.records or arguments.tag):
        return {}
    from tmax15k_env.history.summary import rewards_by_task
    from tmax15k_env.history.table import Filter, read_rows

    rows = list(filter(Filter(tags=arguments.tag).keeps, read_rows(path)))
    if arguments.tag and not rows:
        raise TmaxError(f"no episode in {path} has these tags")
    return rewards_by_task(rows)


def execute(arguments: argparse.Namespace) -> int:
    from tmax15k_env.index import FILE, advice, index_tasks
    from tmax15k_env.tasks.held_out import hold_out, is_held_out
    from tmax15k_env.tasks.standing import SPLITS
    from tmax15k_env.tasks.store import TaskSet

    tasks = TaskSet.open(arguments.tasks)
    damaged: list[TmaxError] = []
    rewards = _rewards(arguments)
    if arguments.test is not None:
        hold_out(tasks.root, arguments.test)
    # If that setting is damaged, this says so once, before the index is replaced.
    is_held_out(tasks.root, "")
    entries = index_tasks(tasks, damaged.append, rewards)
    for error in damaged:
        print(f"left out: {error}", file=sys.stderr)
    counts = Counter(entry.split for entry in entries)
    splits, broken = (
        {split: counts[split] for split in SPLITS if counts[split] or split != "test"},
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

"""The options that choose tasks by their difficulty and pass rate."""

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tmax15k_env.rollouts.task_filter import TaskFilter


def add_task_filter(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("list only these tasks (the split `test` stays whole)")
    group.add_argument(
        "--difficulty",
        action="append",
        default=[],
        metavar="LEVEL",
        help="TMax's are short, moderate, complex and intricate; may repeat",
    )
    for end, default in (("min", 0), ("max", 1)):
        summary = f"as indexed; a task with none is kept (default: {default})"
        group.add_argument(f"--{end}-pass-rate", type=float, default=default, metavar="RATE", help=summary)


def task_filter_of(arguments: argparse.Namespace) -> "TaskFilter":
    from tmax15k_env.rollouts.task_filter import TaskFilter

    return TaskFilter(tuple(arguments.difficulty), arguments.min_pass_rate, arguments.max_pass_rate)

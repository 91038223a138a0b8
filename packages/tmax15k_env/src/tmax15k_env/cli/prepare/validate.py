"""`tmax15k validate`"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tmax15k_env.cli.limits import add_limits, limits_of
from tmax15k_env.cli.options import add_jobs, add_json, add_runtime, add_tasks

if TYPE_CHECKING:
    from tmax15k_env.validation.tasks import Result


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task_ids", nargs="*", metavar="TASK_ID", help="only these tasks (default: all)")
    add_tasks(parser)
    add_runtime(parser)
    parser.add_argument(
        "--oraclepool", type=Path, metavar="FILE", help="more known-good runs: Parquet, or an Inspect log"
    )
    parser.add_argument(
        "--prune", action="store_true", help="play failed tasks again, and move the broken ones aside"
    )
    parser.add_argument("--again", action="store_true", help="also play tasks that have a current result")
    parser.add_argument(
        "--repairs",
        action=argparse.BooleanOptionalAction,
        help="switch these tasks' repairs on or off, from now on (default: leave them as they are)",
    )
    add_jobs(parser)
    add_json(parser)
    add_limits(parser)


def execute(arguments: argparse.Namespace) -> int:
    import asyncio

    from tmax15k_env.index import advice
    from tmax15k_env.runtimes import open_runtime
    from tmax15k_env.tasks.store import PRUNED, TaskSet
    from tmax15k_env.validation.oracle_pool import read_pool
    from tmax15k_env.validation.tasks import validate_tasks

    task_set = TaskSet.open(arguments.tasks)
    tasks = [task_set.get(task_id) for task_id in dict.fromkeys(arguments.task_ids or task_set.ids())]
    pool = read_pool(arguments.oraclepool) if arguments.oraclepool else None
    rows: dict[str, dict[str, Any]] = {}
    for task in tasks if arguments.repairs is not None else ():
        task.switch_repair(on=arguments.repairs)

    def report(result: "Result") -> None:
        row = rows[result.task.id] = _row(result)
        row["pruned"] = arguments.prune and row["proof"] == "broken"
        if row["pruned"]:
            task_set.set_aside(row["task"])
        # A line a task, so that a log shows progress as a terminal does.
        print(
            f"[{len(rows)}/{len(tasks)}] {_line(row)}",
            file=sys.stderr if arguments.json else sys.stdout,
            flush=True,
        )
        if result.lost_digest:
            print(f"{row['task']} has a new image: run `tmax15k build --push` again", file=sys.stderr)

    async def validate() -> None:
        async with open_runtime(arguments.runtime, arguments.tasks) as runtime:
            await validate_tasks(
                runtime,
                tasks,
                pool=pool,
                limits=limits_of(arguments),
                jobs=arguments.jobs,
                again=arguments.again,
                failures_again=arguments.prune,
                on_result=report,
            )

    asyncio.run(validate())
    counts = Counter(map(_place, rows.values()))
    if arguments.json:
        print(*(json.dumps(rows[task.id]) for task in tasks), sep="\n")
    else:
        places = ", ".join(f"{count} {place}" for place, count in counts.most_common())
        print(f"{len(rows)} task{'s' * (len(rows) != 1)}: {places}.")
        if arguments.prune and counts["broken"]:
            print(f"The broken ones are in {task_set.root / PRUNED}. Move one back to restore it.")
    if not arguments.task_ids and (remedy := advice([row["split"] for row in rows.values() if row["split"]])):
        print(remedy, file=sys.stderr)
    if counts["not played"] == len(rows):
        return 2
    return int(bool(counts["not played"] or (counts["broken"] and not arguments.prune)))


def _row(result: "Result") -> dict[str, Any]:
    from tmax15k_env.tasks.standing import Standing

    row = {"task": result.task.id, "seconds": result.seconds and round(result.seconds, 1)}
    if result.validation is None:
        nothing = dict.fromkeys(("split", "proof", "obstacle", "trust"))
        return row | nothing | {"reason": result.error, "exposures": [], "codes": [], "unchecked": []}
    standing = Standing(result.task.meta, result.validation)
    return (
        row
        | {name: getattr(standing, name) for name in ("split", "proof", "trust", "unchecked")}
        | result.validation.model_dump(include={"obstacle", "reason"})
        | {"exposures": list(map(str, standing.exposures)), "codes": [e.code for e in standing.exposures]}
    )


def _place(row: dict[str, Any]) -> str:
    return str(row["split"] or row["proof"] or "not played")


def _line(row: dict[str, Any]) -> str:
    from tmax15k_env.cli.grades import printable

    why = "; ".join(filter(None, (row["reason"], *row["exposures"])))
    took = "" if row["seconds"] is None else f" in {row['seconds']:g} s"
    return printable(f"{row['task']}: {_place(row)}{took}{': ' * bool(why)}{why}")

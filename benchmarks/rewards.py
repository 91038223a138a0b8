"""Measures how often a validated task set's `train` gives a wrong reward, against independent labels.

    python benchmarks/rewards.py --tasks DIR --labels FILE --shortcuts DIR [--second DIR] [TASK_ID ...]

FILE has a line a task: its id, a tab, and `right`, `pays-part`, `pays-shortcut` or `refuses-honest`. A task
labelled `pays-shortcut` has its script in the shortcuts' folder, as TASK_ID.sh or TASK_ID/shortcut.sh. It
counts as wrong if it is in `train` and that script is still paid. Each TASK_ID.sh in `--second` is another
honest solution, and is graded both by us and by the task's stock verifier.
"""

import argparse
import asyncio
import sys
from collections import Counter
from pathlib import Path

from agreement import play_ours, play_stock
from tmax15k_env.cli.options import add_jobs, add_tasks
from tmax15k_env.episode.loaded_task import LoadedTask
from tmax15k_env.sandbox.docker.runtime import DockerRuntime
from tmax15k_env.tasks.standing import Standing
from tmax15k_env.tasks.store import StoredTask, TaskSet

GOOD = ("right", "pays-part")


def script_of(folder: Path | None, task_id: str) -> list[str]:
    paths = (folder / f"{task_id}.sh", folder / task_id / "shortcut.sh") if folder else ()
    return [path.read_text() for path in paths if path.is_file()]


async def outcomes(
    runtime: DockerRuntime, task: StoredTask, label: str, given: argparse.Namespace
) -> list[str]:
    standing = Standing(task.meta, task.validation)
    found = ["tasks", label, *["good"] * (label in GOOD)]
    if standing.split != "train":
        if label in GOOD:
            print(f"{task.id}: {label}, but {standing.split} {[each.code for each in standing.exposures]}")
        return found
    found += ["admitted", *["good admitted"] * (label in GOOD)]
    loaded = LoadedTask.load(task)
    if label == "pays-shortcut":
        if not (shortcut := script_of(given.shortcuts, task.id)):
            raise SystemExit(f"{task.id} has no script in {given.shortcuts}")
        is_paid = (await play_ours(runtime, loaded, shortcut)).reward != 0
        found.append("wrong" if is_paid else "closed")
        print(f"{task.id}: in train, and its shortcut is {'paid' if is_paid else 'refused'}")
    if second := script_of(given.second, task.id):
        ours, stock = (
            await play_ours(runtime, loaded, second),
            await play_stock(runtime.docker, task, loaded, second),
        )
        found += [
            "second",
            *["second agrees"] * (ours.reward == stock.reward),
            *["second paid"] * (ours.reward == 1),
        ]
        if ours.reward != stock.reward or not ours.reward:
            print(f"{task.id}: its second solution gets {ours.reward} ({ours.note}); stock {stock.reward}")
    return found


async def measure(given: argparse.Namespace) -> Counter[str]:
    rows = (line.split("\t") for line in given.labels.read_text().splitlines())
    labels = {row[0]: row[1] for row in rows if len(row) > 1}
    tasks, slots = TaskSet.open(given.tasks), asyncio.Semaphore(given.jobs)
    async with await DockerRuntime.connect() as runtime:

        async def in_turn(task_id: str) -> list[str]:
            async with slots:
                return await outcomes(runtime, tasks.get(task_id), labels[task_id], given)

        found = await asyncio.gather(*map(in_turn, given.ids or [each for each in labels if each in tasks]))
    return Counter(name for names in found for name in names)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("ids", nargs="*", metavar="TASK_ID", help="default: every labelled task of the set")
    for name in ("labels", "shortcuts", "second"):
        parser.add_argument(f"--{name}", type=Path, required=name != "second")
    add_tasks(parser)
    add_jobs(parser)
    n = asyncio.run(measure(parser.parse_args()))
    print(f"{n['tasks']} tasks: {n['good']} good, {n['pays-shortcut']} that pay a shortcut")
    print(f"in train: {n['admitted']}; shortcuts there: {n['wrong']} paid, {n['closed']} refused")
    print(f"good tasks in train: {n['good admitted']} of {n['good']}")
    print(f"second runs: {n['second']}; {n['second agrees']} as the stock verifier, {n['second paid']} paid")
    return 0


if __name__ == "__main__":
    sys.exit(main())

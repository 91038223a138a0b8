"""`tmax15k replay`"""

import argparse
import asyncio
import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from tmax15k_env.cli.options import add_jobs, add_json, add_records, add_runtime, add_tasks, records_of
from tmax15k_env.errors import TmaxError

if TYPE_CHECKING:
    from gradecore import Reward, Ungraded

    from tmax15k_env.rollouts.records import EpisodeRecord


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "episodes", nargs="*", metavar="EPISODE_ID", help="show these step by step (default: all)"
    )
    add_tasks(parser)
    add_runtime(parser)
    add_records(parser)
    parser.add_argument(
        "--network", action="store_true", help="allow internet access to episodes that had it"
    )
    add_jobs(parser)
    add_json(parser)
    parser.epilog = "Exits with 1 if a reward has changed, and with 2 if an episode could not be played."


def execute(arguments: argparse.Namespace) -> int:
    from tmax15k_env.cli.grades import printable
    from tmax15k_env.episode.loaded_task import LoadedTask
    from tmax15k_env.rollouts.replay import replay
    from tmax15k_env.runtimes import open_runtime
    from tmax15k_env.sandbox.runtime import Runtime
    from tmax15k_env.tasks.store import TaskSet

    tasks, records = TaskSet.open(arguments.tasks), _chosen(arguments)
    codes = {0}

    async def work(runtime: Runtime) -> None:
        for record in records:
            row: dict[str, Any] = {"episode": record.id, "task": record.task}
            try:
                task = LoadedTask.load(tasks.get(record.task))
                again = await replay(runtime, task, record, arguments.network)
            except TmaxError as error:
                codes.add(2)
                row["error"] = text = str(error)
            else:
                codes.add(2 if again.grade.kind == "ungraded" else int(again.is_reward_changed))
                row |= {
                    "recorded": record.grade.model_dump(mode="json"),
                    "replayed": again.grade.model_dump(mode="json"),
                    "changed_steps": again.changed_steps,
                    "same_image": task.build.image == record.image,
                }
                text = f"was {_brief(record.grade)}, is {_brief(again.grade)}"
                text += f"; output differs in {len(again.changed_steps)} of {len(record.steps)} steps"
                text += "" if row["same_image"] else "; the image is not the recorded one"
                if arguments.episodes and not arguments.json:
                    for step, output in zip(record.steps, again.outputs, strict=True):
                        before = "" if step.output == output else f"\n---- recorded ----\n{step.output}"
                        print(printable(f"$ {step.command}\n{output}{before}\n"))
            print(json.dumps(row) if arguments.json else printable(f"{record.id} {record.task}: {text}"))

    async def run() -> None:
        async with open_runtime(arguments.runtime, arguments.tasks) as runtime:
            workers = [work(runtime) for _ in range(arguments.jobs)]
            for outcome in await asyncio.gather(*workers, return_exceptions=True):
                if outcome is not None:
                    raise outcome

    asyncio.run(run())
    return max(codes)


def _chosen(arguments: argparse.Namespace) -> "Iterator[EpisodeRecord]":
    from tmax15k_env.rollouts.records import read_records

    path, found = records_of(arguments), set()
    for record in read_records(path):
        if not arguments.episodes or record.id in arguments.episodes:
            found.add(record.id)
            yield record
    if missing := [episode for episode in arguments.episodes if episode not in found]:
        raise TmaxError(f"{path} has no episode {', '.join(missing)}")
    if not found:
        raise TmaxError(f"{path} holds no episodes")


def _brief(grade: "Reward | Ungraded") -> str:
    return f"reward {grade.value:g}" if grade.kind == "reward" else f"ungraded ({grade.cause})"

"""`tmax15k run`"""

import argparse
import sys
from pathlib import Path

from tmax15k_env.cli.limits import add_limits, limits_of
from tmax15k_env.cli.options import add_json, add_runtime, add_tasks
from tmax15k_env.errors import TmaxError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task_id", metavar="TASK_ID")
    parser.add_argument(
        "--script", type=Path, metavar="FILE", help="run as one bash call (default: do nothing)"
    )
    add_tasks(parser)
    add_runtime(parser)
    add_json(parser)
    add_limits(parser)
    parser.epilog = "Exits with 0 for a reward of 1, 1 for a reward of 0, and 2 for no grade."


def execute(arguments: argparse.Namespace) -> int:
    import asyncio

    from tmax15k_env.cli.grades import printable, show
    from tmax15k_env.episode.lifecycle import Episode
    from tmax15k_env.episode.loaded_task import LoadedTask
    from tmax15k_env.runtimes import open_runtime
    from tmax15k_env.tasks.store import TaskSet

    task = LoadedTask.load(TaskSet.open(arguments.tasks).get(arguments.task_id))
    try:
        script = arguments.script and arguments.script.read_text(encoding="utf-8-sig")
    except UnicodeError as error:
        raise TmaxError(f"{arguments.script} is not UTF-8 text: {error}") from error

    async def run() -> int:
        async with (
            open_runtime(arguments.runtime, arguments.tasks) as runtime,
            Episode(runtime, task, limits_of(arguments)) as episode,
        ):
            if script:
                print(printable((await episode.bash(script)).text), file=sys.stderr)
            return show(await episode.finish(), arguments.json)

    return asyncio.run(run())

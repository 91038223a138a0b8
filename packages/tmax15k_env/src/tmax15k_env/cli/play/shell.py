"""`tmax15k shell`"""

import argparse
import contextlib
import sys

from tmax15k_env.cli.limits import add_limits, limits_of
from tmax15k_env.cli.options import add_runtime, add_tasks


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task_id", metavar="TASK_ID")
    add_tasks(parser)
    add_runtime(parser)
    add_limits(parser)


def execute(arguments: argparse.Namespace) -> int:
    import asyncio
    import threading

    from tmax15k_env.cli.grades import printable, show
    from tmax15k_env.episode.lifecycle import Episode
    from tmax15k_env.episode.loaded_task import LoadedTask
    from tmax15k_env.runtimes import open_runtime
    from tmax15k_env.tasks.store import TaskSet

    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 (gives `input` line editing and history)

    task = LoadedTask.load(TaskSet.open(arguments.tasks).get(arguments.task_id))
    # The loop has a thread of its own, so that it watches the container while this one waits for a line.
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    closing = contextlib.AsyncExitStack()
    opening = closing.enter_async_context(open_runtime(arguments.runtime, arguments.tasks))
    runtime = asyncio.run_coroutine_threadsafe(opening, loop).result()
    try:
        episode = Episode(runtime, task, limits_of(arguments))
        asyncio.run_coroutine_threadsafe(episode.start(), loop).result()
        print(printable(task.instruction), end="\n\n")
        print(
            "You see what an agent would. `exit` or Ctrl-D grades your work; Ctrl-C leaves.", file=sys.stderr
        )
        while episode.grade is None and (command := _read_command()) is not None:
            print(printable(asyncio.run_coroutine_threadsafe(episode.bash(command), loop).result().text))
        return show(asyncio.run_coroutine_threadsafe(episode.finish(), loop).result())
    finally:
        asyncio.run_coroutine_threadsafe(closing.aclose(), loop).result()


def _read_command() -> str | None:
    """As many lines as bash needs for a whole command. None when the person leaves."""
    command = ""
    try:
        while not command.strip() or _is_unfinished(command):
            command += input("> " if command.strip() else "$ ") + "\n"
    except EOFError:
        print()
    return None if command.strip() in ("", "exit") else command


def _is_unfinished(command: str) -> bool:
    import shutil
    import subprocess

    if command.endswith("\\\n") or shutil.which("bash") is None:
        return command.endswith("\\\n")
    # -n parses and runs nothing.
    parsed = subprocess.run(
        ["bash", "-n"], input=command, capture_output=True, text=True, env={"LC_ALL": "C"}
    )
    return any(sign in parsed.stderr for sign in ("unexpected EOF", "end of file", "end-of-file"))

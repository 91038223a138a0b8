"""The `tmax15k` command."""

import argparse
import contextlib
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from types import FrameType, ModuleType

from tmax15k_env.errors import TmaxError

# Each is a module in prepare/ or play/ with `configure(parser)` and `execute(arguments) -> exit code`.
# Only the one that is asked for is imported, and it imports its work inside `execute`, so help is quick.
PREPARE = {
    "curate": "copy tasks from a source into a task set",
    "new": "start a task of your own",
    "audit": "list a source's defects and leaks, with no engine",
    "build": "build the task set's images",
    "validate": "find the tasks whose reward is right: known-good runs pass, and challenges fail",
    "harden": "have a model solve, attack and repair the tasks",
    "why": "say in plain words why a task is in its split",
    "index": "write the index that serve reads",
    "harbor": "write a split as the task folders that Harbor runs",
    "export": "write the task set and its images as a few large files, to serve with no engine",
    "gc": "remove images of ours that no task set needs",
}
PLAY = {
    "serve": "serve the task set as an OpenReward environment",
    "episodes": "summarise, list, show and export recorded episodes",
    "replay": "play recorded episodes again, and compare their rewards",
    "run": "play one episode from a script, and grade it",
    "shell": "play one episode yourself; leaving grades it",
    "doctor": "say which runtime is used and why, and prove the guards on it",
    "demo": "play the bundled tasks end to end",
}
COMMANDS = PREPARE | PLAY


def module_of(command: str) -> ModuleType:
    return import_module(f"{__name__}.{'prepare' if command in PREPARE else 'play'}.{command}")


def _interrupt(_: int, frame: FrameType | None) -> None:
    """A scheduler's SIGTERM cleans up as Ctrl-C does, also in a background job, which ignores Ctrl-C."""
    handler = signal.getsignal(signal.SIGINT)
    (handler if callable(handler) else signal.default_int_handler)(signal.SIGINT, frame)


def main(argv: Sequence[str] | None = None) -> int:
    """Exit codes: 0 done, 1 ran and found failures, 2 could not run."""
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="tmax15k", description="TMax-15K terminal tasks for training.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            module = module_of(name)
            module.configure(command)
            command.set_defaults(execute=module.execute)
    arguments = parser.parse_args(words)
    # Only the main thread may set it.
    with contextlib.suppress(ValueError):
        signal.signal(signal.SIGTERM, _interrupt)
    try:
        return int(arguments.execute(arguments))
    except (TmaxError, OSError) as error:
        print(f"tmax15k {arguments.command}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print(f"tmax15k {arguments.command}: interrupted", file=sys.stderr)
        return 130

"""Options that several commands share."""

import argparse
import os
from pathlib import Path

RECORDS = "_episodes"


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def tag(text: str) -> tuple[str, str]:
    name, is_pair, value = text.partition("=")
    if not (name.strip() and is_pair):
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=VALUE, such as run=first")
    return name.strip(), value.strip()


def add_tags(parser: argparse._ActionsContainer, summary: str) -> None:
    parser.add_argument(
        "--tag", type=tag, action="append", default=[], metavar="NAME=VALUE", help=f"{summary}; may repeat"
    )


def add_records(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--records", type=Path, metavar="PATH", help=f"a folder or Parquet file (default: TASKS/{RECORDS})"
    )


def records_of(arguments: argparse.Namespace) -> Path:
    return Path(arguments.records or arguments.tasks / RECORDS)


def add_tasks(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--tasks", type=Path, default=Path("tasks"), metavar="DIR", help="the task set (default: ./tasks)"
    )


def add_runtime(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--runtime",
        metavar="NAME",
        help="where episodes run: auto, native, docker or ray:ADDRESS (default: $TMAX15K_RUNTIME, or auto)",
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="put JSON alone on standard output")


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        type=positive,
        default=os.cpu_count(),
        metavar="N",
        help="tasks at once (default: one a core)",
    )

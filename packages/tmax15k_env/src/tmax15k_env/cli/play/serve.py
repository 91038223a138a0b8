"""`tmax15k serve`"""

import argparse
import asyncio
import contextlib
import gc
import logging
import os
import signal
import sys
from dataclasses import replace
from pathlib import Path

from tmax15k_env.cli.limits import add_limits, limits_of
from tmax15k_env.cli.options import RECORDS, add_runtime, add_tags, add_tasks, positive, records_of
from tmax15k_env.cli.prepare.build import add_bases
from tmax15k_env.cli.task_filter import add_task_filter, task_filter_of


def configure(parser: argparse.ArgumentParser) -> None:
    add_tasks(parser)
    parser.add_argument(
        "--host", default="127.0.0.1", help="any but loopback needs $TMAX15K_API_KEY (default: 127.0.0.1)"
    )
    parser.add_argument("--port", type=_port, default=8080, help="0 takes any that is free (default: 8080)")
    where = parser.add_mutually_exclusive_group()
    add_runtime(where)
    where.add_argument("--ray", metavar="ADDRESS", help="the same as --runtime ray:ADDRESS")
    add_bases(parser)
    records = parser.add_mutually_exclusive_group()
    records.add_argument(
        "--records", type=Path, metavar="DIR", help=f"keep episode records here (default: TASKS/{RECORDS})"
    )
    records.add_argument("--no-records", action="store_true", help="keep no episode records")
    add_tags(parser, "put this on every record")
    parser.add_argument(
        "--partial-credit",
        action="store_true",
        help="pay the share of tests passed, beyond those that a no-op passes (default: 0 or 1)",
    )
    parser.add_argument(
        "--tmax-prompts",
        type=Path,
        metavar="FILE",
        help="behave as TMax's training environment, with the prompts in this mini-swe-agent file",
    )
    parser.add_argument(
        "--model-route",
        default="",
        metavar="URL",
        help="let sandboxes reach this model endpoint, and nothing else, at 127.0.0.1:15000 (default: off)",
    )
    add_task_filter(parser)
    load = parser.add_argument_group("load")
    for flag, kind, summary in (
        (
            "--max-episodes",
            positive,
            "episodes at once; more wait (default: one for each 20 MiB of memory, or 80 on Docker)",
        ),
        ("--siblings", positive, "rollouts that the trainer plays of each task (default: 32)"),
        ("--warm", _count, "sandboxes started ahead of need, over all tasks (default: 16)"),
        (
            "--silent-seconds",
            positive,
            "a session expires when its client is silent this long (default: 300)",
        ),
        ("--idle-seconds", positive, "or calls no tool for this long (default: 21600)"),
    ):
        load.add_argument(flag, type=kind, metavar="N", help=summary)
    add_limits(parser)


def _count(text: str) -> int:
    return 0 if text == "0" else positive(text)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port")
    return int(text)


def execute(arguments: argparse.Namespace) -> int:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")

    async def until_stopped() -> None:
        server = asyncio.create_task(_serve(arguments))

        def stop() -> None:
            # A second signal must not cut the removal of the containers short.
            if not server.cancelling():
                print("Stopping, and removing this server's sandboxes.", file=sys.stderr)
                server.cancel()

        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # Under nohup, a hang-up stays ignored.
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                asyncio.get_running_loop().add_signal_handler(number, stop)
        with contextlib.suppress(asyncio.CancelledError):
            await server

    asyncio.run(until_stopped())
    return 0


async def _serve(arguments: argparse.Namespace) -> None:
    from tmax15k_env.remote import KEY_VARIABLE
    from tmax15k_env.rollouts.admission import Capacity
    from tmax15k_env.rollouts.api import Rollouts
    from tmax15k_env.server.access import require_key

    # Taken out of the environment, so that no child process, and no Ray worker, inherits it.
    key = os.environ.pop(KEY_VARIABLE, "").strip()
    require_key(arguments.host, key)
    async with contextlib.AsyncExitStack() as stack:
        load = _given(episodes=arguments.max_episodes, siblings=arguments.siblings, warm=arguments.warm)
        rollouts = Rollouts(
            arguments.tasks,
            limits=replace(
                limits_of(arguments),
                model_route=arguments.model_route,
                partial_credit=arguments.partial_credit,
            ),
            capacity=Capacity(**load),
            records=None if arguments.no_records else records_of(arguments),
            bases=dict(arguments.base),
            runtime=f"ray:{arguments.ray}" if arguments.ray else arguments.runtime,
            only=task_filter_of(arguments),
            tags=dict(arguments.tag),
            tmax_prompts=arguments.tmax_prompts,
        )
        await stack.enter_async_context(rollouts)

        # The SDK takes seconds to import, so whatever can be refused has been by now.
        from tmax15k_env.server.running import serving
        from tmax15k_env.server.sessions import Expiry

        expiry = Expiry(
            **_given(silent_seconds=arguments.silent_seconds, idle_seconds=arguments.idle_seconds)
        )
        server = serving(rollouts, arguments.host, arguments.port, key=key, expiry=expiry)
        url = await stack.enter_async_context(server)
        # What is loaded by now stays, and a full collection that walked it would stall every session.
        gc.freeze()
        splits = rollouts.catalog.splits
        if advice := rollouts.catalog.advice:
            print(advice, file=sys.stderr)
        if "network" in splits and not arguments.network:
            print("Tasks of the split `network` may not be solvable without --network.", file=sys.stderr)
        counts = ", ".join(f"{len(entries):,} {split}" for split, entries in splits.items())
        print(
            f"Serving tmax15k at {url} ({counts}; at most {rollouts.capacity.episodes:,} episodes at once)",
            flush=True,
        )
        await asyncio.Event().wait()


def _given(**options: int | None) -> dict[str, int]:
    return {name: value for name, value in options.items() if value is not None}

"""The guest's start. Python and pytest load first, and know nothing of the task, so that a template can
fork from there."""

from __future__ import annotations

import gc
import os
import traceback
from typing import TYPE_CHECKING, NoReturn, cast

from .. import inodes, kernel
from ..protocol import Plan, Preload
from ..verify import imports, lean_pytest
from .host import Host
from .limit_watch import LimitWatch
from .server import Supervisor
from .surroundings import name_loopback

if TYPE_CHECKING:
    from ..verify.pytest_run import Grading


def main(compiled: bytes) -> NoReturn:
    """`compiled` is this package's bytecode if it came as source, for the host to send next time."""
    projects = imports.move_to_pristine()
    kernel.allow_many_files()
    host = Host()
    null = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1):
        os.dup2(null, stream)
    preload = cast(Preload, host.receive()[0])

    def wait_for_grading() -> Grading:
        try:
            sandboxes, ready = None, {}
            if confinement := preload["confinement"]:
                from ..template.forks import Forks
                from ..template.reliance import reliance

                imports.load_ahead(preload["libraries"])
                ready["reliance"] = reliance()
                sandboxes = Forks(confinement, host)
            os.dup2(null, 2)
            # What is loaded by now stays, so a fork's collections need not touch, and so copy, it.
            gc.freeze()
            host.reply(ready, compiled)
            if sandboxes:
                sandboxes.serve()
            kernel.shield()
            gc.enable()
            return _start_episode(host, null, projects).serve()
        except BaseException:
            _fail(host)

    try:
        options = lean_pytest.load(preload["left_out_plugins"])
        from ..verify.pytest_run import run_pytest

        run_pytest(options, preload, wait_for_grading)
    except BaseException:
        _fail(host)


def _start_episode(host: Host, null: int, projects: list[str]) -> Supervisor:
    first = host.receive()[0]
    plan: Plan = first["plan"]
    parent = first.get("snapshot")
    limits = LimitWatch(
        plan["disk_bytes"], first["cpus"], parent, lambda notice: host.reply({"notice": notice})
    )
    if lack := limits.lack_of_room():
        host.reply({"no_room": lack})
        os._exit(0)
    if parent:
        # The agent has acted, and must have no say in whether the task can be played.
        return Supervisor(host, plan, limits, null, projects, parent)
    name_loopback()
    if plan["linked_files"]:
        inodes.make_own(plan["linked_files"])
    try:
        supervisor = Supervisor(host, plan, limits, null, projects, None)
        missing = imports.find_missing(plan["imports"], supervisor.projects)
        if missing and not plan["finds_own_modules"]:
            raise ImportError(f"it imports {', '.join(missing)}, which the image lacks")
    except (SyntaxError, ValueError, ImportError) as error:
        host.reply({"broken": f"{type(error).__name__}: {error}"})
        os._exit(0)
    supervisor.start_services()
    return supervisor


def _fail(host: Host) -> NoReturn:
    try:
        host.reply({"failed": traceback.format_exc(limit=-3)})
    finally:
        os._exit(1)

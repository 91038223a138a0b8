"""PID 1 of an episode: it answers the host, owns the shell, and forks the verifier."""

from __future__ import annotations

import base64
import contextlib
import json
import os
import socket
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .. import processes
from ..findings import Findings
from ..protocol import VERIFIER_PATH, Header, Plan, Report, Snapshot
from ..verify import timing
from . import fifos, forking
from .host import Host
from .limit_watch import LimitWatch
from .loop import Loop
from .programs import Programs
from .route import Route
from .shell import Shell
from .surroundings import first_folder, task_environment

if TYPE_CHECKING:
    from ..verify.pytest_run import Grading

_STARTUP_SECONDS = 3
_STOP_SECONDS = 5
_REPORT_BYTES = 32 << 20


class Supervisor:
    def __init__(
        self,
        host: Host,
        plan: Plan,
        limits: LimitWatch,
        null: int,
        projects: list[str],
        parent: Snapshot | None,
    ) -> None:
        self._code = compile(plan["verifier"], VERIFIER_PATH, "exec", dont_inherit=True)
        self._host = host
        self._plan = plan
        self._null = null
        self._library_path = os.environ["LD_LIBRARY_PATH"]
        self._environment = parent["environment"] if parent else task_environment(plan["environment"])
        self.projects = [*projects, *filter(None, self._environment.get("PYTHONPATH", "").split(":"))]
        self._limits = limits
        self._loop = Loop(limits.check, limits.clock.now)
        folder = plan["folder"] or first_folder()
        self._shell = Shell(
            self._loop, self._environment, folder, null, parent and base64.b64decode(parent["shell"])
        )
        self._programs = Programs(self._loop, self._environment, folder)
        self._route = Route(self._loop, host.exchange)
        self._has_request = False

    def start_services(self) -> None:
        """Run `%startscript`, and give it a moment to put its services in the background."""
        if self._plan["startup"]:
            streams = [self._null] * 3
            pid = processes.start_bash(["-c", self._plan["startup"]], self._environment, *streams)
            self._loop.follow(pid)
            self._loop.run_until(lambda: self._loop.exit_code(pid) is not None, _STARTUP_SECONDS)

    def serve(self) -> Grading:
        """Answer requests. Returns only in the verifier's fork."""
        self._host.reply({})
        self._loop.watch(self._host.requests, self._notice_request)
        while True:
            self._loop.run_until(lambda: self._has_request)
            request, body = self._host.receive()
            self._limits.begin_work()
            if self._limits.ended or request["do"] == "ping":
                reply: Any = {"no_room": self._limits.lack_of_room()} if request.get("room") else {}
            elif request["do"] != "grade":
                with self._route.carried(request.get("port")):
                    reply = self._act(request, body)
            else:
                self._route.close()
                reply = self._grade(body, request["seconds"])
                if not isinstance(reply, dict):
                    return reply  # type: ignore[no-any-return]
            self._limits.end_work()
            self._has_request = False
            self._host.reply(reply)

    def _act(self, request: Header, body: bytes) -> Any:
        if request["do"] == "bash":
            return self._shell.run(body, request["seconds"], request["keep"])
        if request["do"] == "exec":
            return self._programs.attend(request, body)
        if request["do"] == "hold":
            return self._hold()
        self._loop.run_until(lambda: False, request["seconds"])
        return {}

    def _hold(self) -> Header:
        """Keeps everything still until the host's next word, while a fork copies the files."""
        if not (refusal := forking.refusal(self._shell.pid)):
            state = self._shell.state()
            with processes.stopped(_STOP_SECONDS) as has_kept_still:
                if state is None:
                    refusal = "the shell could not write down its state"
                elif not (refusal := forking.refusal(self._shell.pid)):
                    snapshot = Snapshot(
                        shell=base64.b64encode(state).decode(),
                        environment=self._environment,
                        began=self._limits.began,
                        uncounted=list(self._limits.disk.at_most),
                    )
                    self._host.exchange({"snapshot": snapshot})
                    refusal = "" if has_kept_still() else "a process ran while the files were copied"
        return {"refusal": refusal}

    def _notice_request(self) -> None:
        # The host sends nothing while it waits, so input in the middle of a request is the stream's end.
        if self._has_request:
            os._exit(0)
        self._has_request = True

    def _grade(self, truth: bytes, seconds: float) -> Report | Grading:
        from ..verify.pytest_run import Grading

        report = Report(
            collected=[], outcomes=[], guards=[], exposures=[], seen=[], restored=[], shuffled=[], stopped=""
        )
        fifo = None if self._plan["expects_fifos"] else fifos.fifo_among(self._plan["agent_paths"])
        idleness = fifo and fifos.Idleness(self._plan["sleeps"], self._limits.clock.now)
        try:
            ours, theirs = socket.socketpair()
            pid = os.fork()
        except OSError as error:
            return report | {"stopped": f"the verifier could not start: {error}"}
        if pid == 0:
            ours.close()
            self._loop.abandon()
            self._host.abandon()
            timing.install(self._limits.clock.behind)
            world = (self._environment, self.projects, self._library_path)
            return Grading(self._plan, self._code, Findings(theirs), truth, *world)
        theirs.close()
        self._loop.follow(pid)
        self._limits.verifier = pid
        received = bytearray()
        ours.setblocking(False)
        channel = ours.detach()

        def read() -> None:
            with contextlib.suppress(BlockingIOError):
                if not (data := os.read(channel, 1 << 20)) or len(received) > _REPORT_BYTES:
                    self._loop.close(channel)
                received.extend(data)

        def has_stopped() -> bool:
            last_line = received.rfind(b"\n", 0, -1) + 1
            return received.endswith(b"\n") and received.startswith(b'["stopped"', last_line)

        def is_over() -> bool:
            if idleness and idleness.has_lasted():
                report["stopped"] = f"the verifier was left waiting, and {fifo} is a FIFO"
            return bool(report["stopped"]) or has_stopped() or self._loop.exit_code(pid) is not None

        self._loop.watch(channel, read)
        if not self._loop.run_until(is_over, seconds):
            report["stopped"] = f"the verifier was stopped at its limit of {seconds:g} seconds"
        elif not (report["stopped"] or self._loop.run_until(has_stopped, 0.1)):
            report["stopped"] = f"the verifier ended early with exit code {self._loop.exit_code(pid)}"
        for field, value in _findings(received):
            if field == "stopped":
                report["stopped"] = value
            else:
                report[field].append(value)  # type: ignore[literal-required]
        return report


def _findings(received: bytearray) -> Iterator[tuple[str, Any]]:
    for line in received.split(b"\n")[:-1]:
        yield json.loads(line)

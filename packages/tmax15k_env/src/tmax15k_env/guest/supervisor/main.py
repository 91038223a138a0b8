"""PID 1 of an episode: it answers the host, owns the shell, and forks the verifier."""

from __future__ import annotations

import contextlib
import gc
import json
import os
import socket
import subprocess
import traceback
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NoReturn

from .. import kernel, processes
from ..findings import Findings
from ..protocol import LENGTHS, VERIFIER_PATH, Header, Plan, Report, frame
from ..verify import imports, lean_pytest, timing
from . import fifos
from .limit_watch import LimitWatch
from .loop import Loop
from .programs import Programs
from .route import Route
from .shell import Shell

if TYPE_CHECKING:
    from ..verify.pytest_run import Grading

_STARTUP_SECONDS = 3
_REPORT_BYTES = 32 << 20


class Host:
    """The attached stream, moved to descriptors that no child inherits."""

    def __init__(self) -> None:
        self.requests, self._replies = os.dup(0), os.dup(1)

    def receive(self) -> tuple[Header, bytes]:
        header_size, body_size = LENGTHS.unpack(self._read(LENGTHS.size))
        return json.loads(self._read(header_size)), self._read(body_size)

    def _read(self, size: int) -> bytes:
        data = bytearray()
        while len(data) < size:
            if not (block := os.read(self.requests, min(size - len(data), 1 << 20))):
                # The host is gone, and the container ends with its PID 1.
                os._exit(0)
            data += block
        return bytes(data)

    def reply(self, header: Any, body: bytes = b"") -> None:
        if b"\\udc" in (encoded := frame(header, body)):
            # A file name that is not UTF-8 has left a lone surrogate, which no record can hold.
            encoded = frame(json.loads(json.dumps(header, ensure_ascii=False).encode(errors="replace")), body)
        data = memoryview(encoded)
        while data:
            data = data[os.write(self._replies, data) :]

    def exchange(self, header: Header) -> Header:
        self.reply(header)
        return self.receive()[0]

    def abandon(self) -> None:
        os.close(self._replies)


class Supervisor:
    def __init__(self, host: Host, plan: Plan, limits: LimitWatch, null: int, projects: list[str]) -> None:
        self._host = host
        self._plan = plan
        self._null = null
        self._library_path = os.environ["LD_LIBRARY_PATH"]
        self._environment = _task_environment(plan["environment"])
        self.projects = [*projects, *filter(None, self._environment.get("PYTHONPATH", "").split(":"))]
        self._limits = limits
        self._loop = Loop(limits.check, limits.clock.now)
        folder = plan["folder"] or _first_folder()
        self._shell = Shell(self._loop, self._environment, folder, null)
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
        # What is loaded by now stays, so the fork's collections need not touch, and so copy, it.
        gc.freeze()
        gc.enable()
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
        self._loop.run_until(lambda: False, request["seconds"])
        return {}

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
            return Grading(Findings(theirs), truth, self._environment, self.projects, self._library_path)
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


def _task_environment(script: str) -> dict[str, str]:
    """The image's variables, as changed by `%environment`."""
    # Not `os.environ`, to which Python has added a locale.
    with open("/proc/self/environ", "rb") as given:
        image = _variables(given.read())
    del image["_"], image["LD_LIBRARY_PATH"]
    if library_path := image.pop("TMAX_IMAGE_LIBRARY_PATH"):
        image["LD_LIBRARY_PATH"] = library_path
    if not script:
        return image
    listing = subprocess.run(
        ["/bin/bash", "-c", 'eval "$1" >/dev/null; exec /usr/bin/env -0', "bash", script],
        stdout=subprocess.PIPE,
        env=image,
        check=True,
    ).stdout
    return _variables(listing)


def _variables(listing: bytes) -> dict[str, str]:
    return dict(os.fsdecode(entry).split("=", 1) for entry in listing.split(b"\0")[:-1])


def _first_folder() -> str:
    """The image's working folder; else /app, where TMax's own environment starts; else the user's home."""
    folders = (os.getcwd(), "/app", "/home/user")
    return next((folder for folder in folders if folder != "/" and os.path.isdir(folder)), "/")


def _name_loopback() -> None:
    """An engine that sets up no network writes no /etc/hosts either."""
    with open("/etc/hosts", "a+") as hosts:
        hosts.seek(0)
        if "localhost" not in hosts.read():
            hosts.write(
                f"127.0.0.1\tlocalhost\n::1\tlocalhost ip6-localhost\n127.0.1.1\t{os.uname().nodename}\n"
            )


def main(compiled: bytes) -> NoReturn:
    """`compiled` is this package's bytecode if it came as source, for the host to send next time."""
    projects = imports.move_to_pristine()
    kernel.shield()
    kernel.allow_many_files()
    host = Host()
    null = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1):
        os.dup2(null, stream)
    host.reply({}, compiled)
    first = host.receive()[0]
    plan: Plan = first["plan"]
    try:
        limits = LimitWatch(plan["disk_bytes"], first["cpus"], lambda notice: host.reply({"notice": notice}))
        if lack := limits.lack_of_room():
            host.reply({"no_room": lack})
            os._exit(0)
        _name_loopback()
        supervisor = Supervisor(host, plan, limits, null, projects)
        try:
            code = compile(plan["verifier"], VERIFIER_PATH, "exec", dont_inherit=True)
            missing = imports.find_missing(plan["imports"], supervisor.projects)
            if missing and not plan["finds_own_modules"]:
                raise ImportError(f"it imports {', '.join(missing)}, which the image lacks")
        except (SyntaxError, ValueError, ImportError) as error:
            host.reply({"broken": f"{type(error).__name__}: {error}"})
            os._exit(0)
        supervisor.start_services()
        os.dup2(null, 2)
        options = lean_pytest.load(plan)
        from ..verify.pytest_run import run_pytest

        run_pytest(plan, code, options, supervisor.serve)
    except BaseException:
        host.reply({"failed": traceback.format_exc(limit=-3)})
        os._exit(1)

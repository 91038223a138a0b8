"""The verifier's `subprocess.Popen` and `os.system`, which start each child as its `Launch` says."""

from __future__ import annotations

import functools
import inspect
import os
import queue
import signal
import subprocess
import threading
from collections.abc import Callable
from typing import Any

from .. import kernel
from ..findings import Findings
from ..protocol import Plan
from ..view import hooks
from ..view.files import View
from .launch import Launch, trusted_environment
from .launch_path import LaunchPath
from .oracle_needs import check_oracles

PlainPopen = subprocess.Popen
_PARAMETERS = list(inspect.signature(PlainPopen).parameters)
# An oracle may crash on a fuzzed input by itself.
_OWN_SIGNALS = (signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGILL, signal.SIGBUS, signal.SIGTRAP)


class _UndemotedThread:
    """Capabilities belong to a thread. This one keeps all of ours, to start the verifier's instruments."""

    def __init__(self) -> None:
        self._pid = os.getpid()
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        threading.Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        while True:
            self._jobs.get()()

    def call(self, function: Callable[[], None]) -> None:
        # A fork, as by multiprocessing, has no such thread.
        if os.getpid() != self._pid:
            return function()
        outcome: queue.SimpleQueue[BaseException | None] = queue.SimpleQueue()

        def job() -> None:
            try:
                function()
                outcome.put(None)
            except BaseException as error:
                outcome.put(error)

        self._jobs.put(job)
        if (error := outcome.get()) is not None:
            raise error
        return None


class Children:
    def __init__(self, plan: Plan, view: View, findings: Findings, library_path: str) -> None:
        self._plan = plan
        self._view = view
        self._findings = findings
        self._library_path = library_path
        self._launch_path = LaunchPath(plan, view, findings, check_oracles(plan, view, findings))
        self._takes_turns = bool(plan["oracle_paths"])
        self._instruments: list[Popen] = []
        self._undemoted = _UndemotedThread()
        kernel.demote()

    def install(self) -> None:
        Popen.children = self
        subprocess.Popen = Popen  # type: ignore[misc]
        os.system = _system

    def start(self, process: Popen, options: dict[str, Any]) -> None:
        given = options.pop("args")
        argv = [os.fsdecode(word) for word in ([given] if hooks.absolute(given) else given)]
        executable = options.pop("executable", None)
        if options.pop("shell", False):
            argv, executable = [os.fsdecode(executable or "/bin/sh"), "-c", *argv], None
        environment = dict(os.environ if options.get("env") is None else options["env"])
        # It holds the test's name, which for a corpus is the label.
        environment.pop("PYTEST_CURRENT_TEST", None)
        folder = hooks.absolute(options.get("cwd") or ".") or "/"
        search_path = environment.get("PATH", os.defpath)
        launch = process.launch = Launch(self._plan, self._view, self._findings, folder, search_path)
        try:
            with hooks.suspended():
                launch.prepare(argv, options.get("stdin") not in (None, subprocess.DEVNULL))
                if launch.trusted:
                    self._launch_path.check()
                else:
                    self._launch_path.check_tools(launch.commands, search_path)
                if self._takes_turns:
                    process.on_exit = self._begin_turn(launch, options)
            options["executable"] = launch.executable or executable
            if launch.trusted:
                options["env"] = trusted_environment(environment, self._library_path) | launch.variables
                options["pass_fds"] = (*options.get("pass_fds", ()), *launch.descriptors)
                self._undemoted.call(lambda: PlainPopen.__init__(process, launch.argv, **options))
                self._instruments.append(process)
            else:
                options["env"] = environment
                PlainPopen.__init__(process, launch.argv, **options)
            process.args = given
        except BaseException:
            process.end_turn()
            raise
        finally:
            for descriptor in launch.descriptors:
                os.close(descriptor)

    def _begin_turn(self, launch: Launch, options: dict[str, Any]) -> Callable[[], None]:
        """Returns what ends it."""
        isolation = self._view.isolation
        streams = (getattr(options.get(stream), "name", None) for stream in ("stdin", "stdout"))
        named = [*launch.named, *filter(None, map(hooks.absolute, streams))]
        if launch.runs_oracle:
            return functools.partial(isolation.after_oracle, named, isolation.before_oracle(named))
        if not launch.trusted:
            isolation.before_agent(named)
            return isolation.after_agent
        isolation.before_tool(named)
        return isolation.after_tool

    def check(self) -> None:
        """When the tests end: a killed oracle prints nothing, and so does a program that does no work."""
        with hooks.suspended():
            self._launch_path.check_still()
        signals = [process.killed_by() for process in self._instruments]
        crashes = sum(number in _OWN_SIGNALS for number in signals)
        if crashes * 2 > len(signals) or set(signals) - {0, signal.SIGPIPE, *_OWN_SIGNALS}:
            self._findings.refuse("an oracle or tool of the verifier was killed")


class Popen(PlainPopen):  # type: ignore[type-arg]
    children: Children
    launch: Launch
    on_exit: Callable[[], None] | None = None
    _signalled = False
    was_read = False

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self.children.start(self, dict(zip(_PARAMETERS, arguments, strict=False)) | options)

    def communicate(self, *arguments: Any, **options: Any) -> tuple[Any, Any]:
        stdout, stderr = super().communicate(*arguments, **options)
        self.was_read = True
        return self._with_original_names(stdout), self._with_original_names(stderr)

    def _with_original_names(self, output: Any) -> Any:
        renamed = sorted(self.launch.renamed.items(), key=lambda pair: -len(pair[0]))
        staged = [pair for pair in renamed if not self.launch.trusted]
        for pair in (*renamed, *(tuple(map(os.path.basename, pair)) for pair in staged)):
            if output is not None:
                output = output.replace(*(pair if isinstance(output, str) else map(os.fsencode, pair)))
        return output

    def wait(self, timeout: float | None = None) -> int:
        code = super().wait(timeout)
        self.end_turn()
        return code

    def poll(self) -> int | None:
        if (code := super().poll()) is not None:
            self.end_turn()
        return code

    def end_turn(self) -> None:
        if (on_exit := vars(self).pop("on_exit", None)) is not None:
            with hooks.suspended():
                on_exit()

    def send_signal(self, sig: int) -> None:
        self._signalled = True
        super().send_signal(sig)

    def killed_by(self) -> int:
        """The signal that ended it, unless the verifier sent that or started it as a service; else 0."""
        return -self.returncode if self.was_read and self.returncode < 0 and not self._signalled else 0


def _system(command: Any) -> int:
    code: int = Popen(command, shell=True).wait()
    return code << 8 if code >= 0 else -code

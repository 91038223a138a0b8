"""An oracle and the agent's program take turns on one disk. Neither may see or change the other's files.

While no program of the agent's is being waited for, its processes are stopped. While one is, what the oracle
has written is held in memory, and the files that the verifier has written are watched.
"""

from __future__ import annotations

import contextlib
import os
import signal
from collections.abc import Iterable, Iterator

from .. import processes
from ..findings import Findings
from ..pristine import is_within
from . import inputs
from .inputs import Version

# A fuzzer's rounds follow each other, so older files are done with.
_WATCHED_FILES = 256


class OracleIsolation:
    def __init__(self, findings: Findings, stops_agent: bool) -> None:
        self._findings = findings
        self._stops_agent = stops_agent
        self._running = 0
        self._oracles = 0
        self._tools = 0
        self._written: dict[str, None] = {}
        self._watched: dict[str, Version | None] = {}
        self._tampered: set[str] = set()
        self._answers: set[str] = set()
        self._answers_are_old = False
        self._held: dict[str, bytes] = {}

    def stop_agent(self) -> None:
        # The signal goes to every other process, so it waits until none of the verifier's is left.
        if not (self._running or self._oracles or self._tools):
            self._signal_agent(signal.SIGSTOP)

    def note_write(self, path: str) -> None:
        """The verifier writes, moves or removes this file."""
        self._tampered.discard(path)
        self._answers.discard(path)
        self._watched.pop(path, None)
        self._written.pop(path, None)
        self._written[path] = None
        if len(self._written) > _WATCHED_FILES:
            del self._written[next(iter(self._written))]

    def check_read(self, path: str) -> None:
        """The verifier reads this file, which must not be the oracle's under another name."""
        if path not in self._answers and (version := self._answers and inputs.version(path)):
            for answer in self._answers:
                if inputs.version(answer) == version:
                    self._findings.refuse(f"{path} and the oracle's output {answer} are one file")

    def before_oracle(self, named: list[str]) -> dict[str, Version | None]:
        """Returns what `after_oracle` needs."""
        if changed := [path for path in self._tampered if is_within(path, named)]:
            self._findings.refuse(f"{changed[0]}, the oracle's input, was changed")
        self._oracles += 1
        if self._running:
            self._findings.expose("runs-beside-oracle")
        if self._answers_are_old:
            self._answers, self._answers_are_old = set(), False
        return {path: inputs.version(path) for path in _files(named)}

    def after_oracle(self, named: list[str], before: dict[str, Version | None]) -> None:
        self._answers.update(path for path in _files(named) if inputs.version(path) != before.get(path))
        self._oracles -= 1
        self.stop_agent()

    def before_tool(self, named: list[str]) -> None:
        for path in named:
            self.check_read(path)
        self._tools += 1

    def after_tool(self) -> None:
        self._tools -= 1
        self.stop_agent()

    def before_agent(self, named: list[str]) -> None:
        self._running += 1
        if self._oracles:
            self._findings.expose("runs-beside-oracle")
        if self._running == 1:
            # An empty file is one that was made for a program to write in.
            versions = ((path, inputs.version(path)) for path in self._written)
            self._watched = {path: version for path, version in versions if version and version[1]}
            # What the program is pointed at is its input, whoever made it.
            self._answers = {path for path in self._answers if not is_within(path, named)}
            for path in self._answers:
                with contextlib.suppress(OSError), open(path, "r+b") as answer:
                    self._held[path] = answer.read()
                    answer.truncate(0)
            self._signal_agent(signal.SIGCONT)

    def after_agent(self) -> None:
        self._running -= 1
        self.stop_agent()
        if self._running == 0:
            self._tampered.update(path for path, was in self._watched.items() if inputs.version(path) != was)
            for path, content in self._held.items():
                if _is_link(path) or not os.path.isfile(path):
                    inputs.remove(path)
                with open(path, "wb") as answer:
                    answer.write(content)
                self._tampered.discard(path)
            self._held, self._answers_are_old = {}, True

    def _signal_agent(self, number: signal.Signals) -> None:
        if self._stops_agent:
            processes.send(-1, number)


def _is_link(path: str) -> bool:
    return os.path.islink(path) or (os.path.isfile(path) and os.stat(path).st_nlink > 1)


def _files(paths: Iterable[str]) -> Iterator[str]:
    for path in paths:
        if os.path.isfile(path):
            yield path
        # A fuzzed argument may happen to name a system folder.
        elif path.startswith(("/tmp/", "/home/", "/app/", "/var/tmp/")):
            yield from (f"{folder}/{name}" for folder, _, names in os.walk(path) for name in names)

"""Programs that run beside the shell, each in a bash of its own, with their two outputs kept apart.

The host asks after a program again and again, so that one which runs for an hour holds up no other request.
"""

from __future__ import annotations

import binascii
import contextlib
import os
import signal

from .. import processes
from ..protocol import Header
from .loop import Loop

# How long output is still read after the program's end, if a child holds its streams. Docker does the same.
_LINGER_SECONDS = 2
_TIMED_OUT = 124


class Programs:
    def __init__(self, loop: Loop, environment: dict[str, str], folder: str) -> None:
        self._loop = loop
        self._environment = environment
        self._folder = folder
        self._running: dict[str, _Program] = {}

    def attend(self, request: Header, given: bytes) -> Header:
        """Start the program if the request says how, then wait for it for the request's `seconds`."""
        if start := request.get("start"):
            arguments = ["-c", start["script"], "bash", self._folder, *start["arguments"]]
            environment = self._environment | start["variables"]
            try:
                program = _Program(self._loop, arguments, environment, given, start["keep"], start["seconds"])
            except OSError as error:
                why = _encoded(f"the command could not start: {error.strerror}\n".encode())
                return {"stdout": "", "stderr": why, "dropped": 0, "exit_code": 126, "timed_out": False}
            self._running[request["id"]] = program
        if not self._running[request["id"]].wait(request["seconds"]):
            return {}
        return self._running.pop(request["id"]).result()


class _Program:
    def __init__(
        self,
        loop: Loop,
        arguments: list[str],
        environment: dict[str, str],
        given: bytes,
        keep: int,
        seconds: float,
    ) -> None:
        self._loop = loop
        self._seconds_left = seconds
        self._timed_out = False
        with contextlib.ExitStack() as ours:
            stdin = ours.enter_context(open(os.memfd_create("input") if given else os.devnull, "r+b"))
            stdin.write(given)
            stdin.seek(0)
            self._streams = [_Stream(loop, keep, ours) for _ in range(2)]
            stdout, stderr = (stream.writer for stream in self._streams)
            self._pid = processes.start_bash(arguments, environment, stdin.fileno(), stdout, stderr)
        loop.follow(self._pid)

    def wait(self, seconds: float) -> bool:
        """Whether it is over. Only time spent here counts, which the loop measures fairly."""
        if not self._loop.run_until(self._has_ended, min(seconds, self._seconds_left)):
            self._seconds_left -= seconds
            if self._seconds_left > 0:
                return False
            self._timed_out = True
            for pid in (*processes.started_since(self._pid, processes.Moment(0, 0)), -self._pid):
                processes.send(pid, signal.SIGKILL)
        self._loop.run_until(self._is_silent, _LINGER_SECONDS)
        return True

    def _has_ended(self) -> bool:
        return self._loop.exit_code(self._pid) is not None

    def _is_silent(self) -> bool:
        return all(stream.is_closed for stream in self._streams)

    def result(self) -> Header:
        stdout, stderr = (stream.take() for stream in self._streams)
        return {
            "stdout": _encoded(stdout),
            "stderr": _encoded(stderr),
            "dropped": sum(stream.dropped for stream in self._streams),
            "exit_code": _TIMED_OUT if self._timed_out else self._loop.exit_code(self._pid),
            "timed_out": self._timed_out,
        }


class _Stream:
    """A pipe whose first `keep` bytes are kept. What a background job writes later is read into nothing."""

    def __init__(self, loop: Loop, keep: int, writers: contextlib.ExitStack) -> None:
        self._loop = loop
        self._keep = keep
        self._data = bytearray()
        self.dropped = 0
        self.is_closed = False
        self._reader, self.writer = os.pipe()
        writers.callback(os.close, self.writer)
        # A program that has changed user may still reopen /dev/stdout.
        os.fchmod(self.writer, 0o666)
        os.set_blocking(self._reader, False)
        loop.watch(self._reader, self._read)

    def _read(self) -> None:
        with contextlib.suppress(BlockingIOError):
            if not (data := os.read(self._reader, 1 << 20)):
                self._loop.close(self._reader)
                self.is_closed = True
            kept = data[: self._keep - len(self._data)]
            self._data += kept
            self.dropped += len(data) - len(kept)

    def take(self) -> bytearray:
        data, self._data, self._keep = self._data, bytearray(), 0
        return data


def _encoded(data: bytes | bytearray) -> str:
    return binascii.b2a_base64(data, newline=False).decode()

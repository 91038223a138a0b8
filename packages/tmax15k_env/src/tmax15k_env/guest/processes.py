"""Starting and stopping the agent's processes."""

from __future__ import annotations

import contextlib
import errno
import functools
import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from . import kernel
from .protocol import PRISTINE


def start_bash(
    arguments: list[str], environment: dict[str, str], stdin: int, stdout: int, stderr: int
) -> int:
    """The pid of a new bash in the agent's world. The image's own copy stands in for a deleted one."""
    started: list[subprocess.Popen[bytes] | BaseException] = []

    def start() -> None:
        try:
            kernel.demote()
            started.append(
                subprocess.Popen(
                    ["bash", *arguments],
                    executable="/bin/bash" if os.access("/bin/bash", os.X_OK) else f"{PRISTINE}/bin/bash",
                    env=environment,
                    stdin=stdin,
                    stdout=stdout,
                    stderr=stderr,
                    start_new_session=True,
                )
            )
        except BaseException as error:
            started.append(error)

    # Capabilities belong to a thread. Dropping one between fork and exec would mean copying all of Python.
    with kernel.first_to_be_killed():
        try:
            (thread := threading.Thread(target=start)).start()
        except RuntimeError as error:
            raise OSError(errno.EAGAIN, os.strerror(errno.EAGAIN)) from error
        thread.join()
    if isinstance(process := started[0], BaseException):
        raise process
    # The loop reaps every child; this keeps Popen from doing so too.
    process.returncode = 0
    return process.pid


@functools.cache
def _load_average() -> int:
    return os.open("/proc/loadavg", os.O_RDONLY)


def runnable_on_machine() -> int:
    """Threads that run or wait for a core, in all sandboxes and outside them."""
    return int(os.pread(_load_average(), 128, 0).split()[3].partition(b"/")[0])


class Moment(NamedTuple):
    """Orders process starts: by clock tick, and within a tick by pid."""

    tick: int
    pid: int

    @classmethod
    def now(cls) -> Moment:
        last_pid = int(os.pread(_load_average(), 128, 0).split()[-1])
        return cls(int(time.clock_gettime(time.CLOCK_BOOTTIME) * os.sysconf("SC_CLK_TCK")), last_pid)


def pids() -> list[int]:
    return [int(name) for name in os.listdir("/proc") if name.isdigit() and name != "1"]


def started_since(shell: int, moment: Moment) -> list[int]:
    """The children that the shell started after the moment, and their descendants."""
    children: dict[int, list[int]] = {}
    for pid in pids():
        with contextlib.suppress(OSError, IndexError), open(f"/proc/{pid}/stat", "rb") as stat:
            fields = stat.read().rpartition(b")")[2].split()
            parent, tick = int(fields[1]), int(fields[19])
            if parent != shell or Moment(tick, pid) > moment:
                children.setdefault(parent, []).append(pid)
    found = children.pop(shell, [])
    for pid in found:
        found.extend(children.pop(pid, []))
    return found


def send(pid: int, number: signal.Signals) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.kill(pid, number)


def read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.readall()


def threads() -> Iterator[tuple[str, bytes]]:
    """Each thread's folder in /proc, and the letter of its state. The newest process comes first."""
    for pid in reversed(pids()):
        with contextlib.suppress(OSError):
            for name in os.listdir(f"/proc/{pid}/task"):
                with contextlib.suppress(OSError):
                    folder = f"/proc/{pid}/task/{name}"
                    yield folder, read(f"{folder}/stat").rpartition(b")")[2][1:2]


@contextlib.contextmanager
def stopped(seconds: float) -> Iterator[Callable[[], bool]]:
    """Stops all other processes. Gives a test of whether none has run since, as one with a timer may."""
    were_stopped = {int(folder.split("/")[2]) for folder, state in threads() if state == b"T"}
    send(-1, signal.SIGSTOP)
    try:
        all_stopped, switches = _wait_for_states(b"TtZ", seconds), _switches()
        yield lambda: all_stopped and _switches() == switches and _wait_for_states(b"TtZ", 0)
    finally:
        for pid in set(pids()) - were_stopped:
            send(pid, signal.SIGCONT)


def end_all(seconds: float) -> None:
    send(-1, signal.SIGKILL)
    _wait_for_states(b"Z", seconds)


def _wait_for_states(states: bytes, seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while any(state not in states for _, state in threads()):
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.002)
    return True


def _switches() -> dict[str, bytes]:
    """How often each thread has given up its core."""
    counts = {}
    for folder, _ in threads():
        with contextlib.suppress(OSError):
            counts[folder] = read(f"{folder}/status").partition(b"voluntary_ctxt_switches")[2].split(b"\n")[0]
    return counts

"""Starting and stopping the agent's processes."""

from __future__ import annotations

import contextlib
import functools
import os
import signal
import subprocess
import time
from typing import NamedTuple

from . import kernel
from .protocol import PRISTINE


def start_bash(
    arguments: list[str], environment: dict[str, str], stdin: int, stdout: int, stderr: int
) -> int:
    """The pid of a new bash in the agent's world. The image's own copy stands in for a deleted one."""
    process = subprocess.Popen(
        ["bash", *arguments],
        executable="/bin/bash" if os.access("/bin/bash", os.X_OK) else f"{PRISTINE}/bin/bash",
        env=environment,
        stdin=stdin,
        stdout=stdout,
        stderr=stderr,
        start_new_session=True,
        preexec_fn=kernel.become_agent,
    )
    # The loop reaps every child; this keeps Popen from doing so too.
    process.returncode = 0
    return process.pid


@functools.cache
def _load_average() -> int:
    return os.open("/proc/loadavg", os.O_RDONLY)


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

"""The episode's clock. It runs slow while a crowded machine gives the sandbox less than one core.

Time limits are read from it, so a neighbour's load gives an episode more time. The agent's own load does not:
what its processes use counts as given.
"""

from __future__ import annotations

import mmap
import os
import struct
import time

from .. import processes
from ..cgroup import Processor

# However crowded the machine, a limit is stretched no further than this.
_MAX_STRETCH = 50
# Ticks come at least twice as often, so a longer gap means that the sandbox did not run at all.
_PAUSED_SECONDS = 1
# The real time of the last tick, how far this clock was behind then, and its rate since.
_READING = struct.Struct("ddd")

_real = time.monotonic


class Clock:
    def __init__(self, cpus: float) -> None:
        self._cores_due = min(1, cpus)
        self._cores = len(os.sched_getaffinity(0))
        self._processor = Processor()
        self._used = self._processor.seconds_used()
        self._was_crowded = False
        # Shared with the verifier's fork.
        self._reading = mmap.mmap(-1, _READING.size)
        _READING.pack_into(self._reading, 0, _real(), 0, 1)

    def now(self) -> float:
        return (real := _real()) - self.behind(real)

    def behind(self, real: float) -> float:
        """The time that has been given back up to this moment of the monotonic clock."""
        ticked, behind, rate = _READING.unpack_from(self._reading)
        return float(behind + (real - ticked - rate * min(real - ticked, _PAUSED_SECONDS)))

    def tick(self) -> None:
        ticked, was_behind, _ = _READING.unpack_from(self._reading)
        used, real = self._processor.seconds_used(), _real()
        passed = real - ticked
        given = min(passed, (used - self._used) / self._cores_due)
        is_crowded = self._processor.is_counted and given < 0.9 * passed and self._waits_for_a_core()
        # One glimpse of a busy process is no evidence, and would cut short a sleep that a test measures.
        rate = max(given / passed, 1 / _MAX_STRETCH) if is_crowded and self._was_crowded else 1
        self._used, self._was_crowded = used, is_crowded
        behind = min(self.behind(real), was_behind + (passed - given))
        _READING.pack_into(self._reading, 0, real, behind, rate)

    def _waits_for_a_core(self) -> bool:
        # The supervisor itself is one of those that run.
        return processes.runnable_on_machine() > self._cores + 1 and any(
            state == b"R" for _, state in processes.threads()
        )

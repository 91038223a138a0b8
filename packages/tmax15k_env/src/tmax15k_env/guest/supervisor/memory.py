"""Tells a kill at the sandbox's own memory limit from one by a machine that has run out."""

from __future__ import annotations

import time

from ..cgroup import Counters

# The kernel may take this long from meeting a limit to the kill.
_KILL_SECONDS = 10


class MemoryWatch:
    def __init__(self) -> None:
        self._machine = Counters("/proc/meminfo")
        self._events = Counters("memory.events", "memory/memory.oom_control")
        self._failures = [Counters(f"memory/memory.{name}") for name in ("failcnt", "memsw.failcnt")]
        self._usage = Counters("memory.current", "memory/memory.usage_in_bytes")
        self._peak = Counters("memory.peak", "memory/memory.max_usage_in_bytes")
        self._kinds = Counters("memory.stat", "memory/memory.stat")
        self._limit = Counters("memory.max", "memory/memory.limit_in_bytes").read()
        self.share = min(self._limit, self._machine.read(b"MemTotal:") * 1024 // 4)
        """What the machine owes the episode. It starts only when this is free."""
        self._kills = self._times_at_limit = 0
        self._last_at_limit = float("-inf")

    def lack_of_room(self) -> str:
        if not self._machine.exists or (free := self._machine.read(b"MemAvailable:") * 1024) >= self.share:
            return ""
        return (
            f"the engine's machine has {free >> 20:,} MiB of memory free, and an episode needs "
            f"{self.share >> 20:,}; free some, or lower the memory limit (--memory-mb)"
        )

    def machine_has_killed(self) -> bool:
        """Since the last call, and while the episode kept within its share."""
        if (kills := self._events.read(b"oom_kill")) == self._kills:
            return False
        self._kills = kills
        self.note_if_at_limit()
        is_long_ago = time.monotonic() - self._last_at_limit > _KILL_SECONDS
        return is_long_ago and not self.share < self._peak.read() + 1 < self._limit

    def note_if_at_limit(self) -> None:
        """Call now and then, so that an old meeting with the limit is not taken for a kill's cause."""
        times_at_limit = self._events.read(b"oom") + sum(each.read() for each in self._failures)
        if times_at_limit != self._times_at_limit:
            self._times_at_limit, self._last_at_limit = times_at_limit, time.monotonic()

    def is_strained(self) -> bool:
        """Whether the agent holds enough that it could reach its limit before the next look."""
        usage, much = self._usage.read(), self._limit // 4
        return usage > much and usage - self._kinds.read(b"active_file", b"inactive_file") > much

"""Watches that the episode keeps to its limits, and that the machine gives it its share.

What is seen goes to the host at once as a `Notice`, since the supervisor may be the next to be killed.
"""

from __future__ import annotations

import signal
import time
from collections.abc import Callable

from .. import processes
from ..notice import HEARTBEAT_SECONDS, Notice
from ..protocol import Snapshot
from ..room import Space
from .clock import Clock
from .disk import DiskWatch, may_hide_files
from .memory import MemoryWatch

_STOP_SECONDS = 1
_END_SECONDS = 30
_DISK_FULL = "the engine's disk was full, though the episode had not used its share"
_OUT_OF_MEMORY = "the engine's machine ran out of memory, and killed one of the episode's processes"


class LimitWatch:
    def __init__(
        self, disk_bytes: int, cpus: float, parent: Snapshot | None, tell: Callable[[Notice], None]
    ) -> None:
        self.began = parent["began"] if parent else time.time_ns()
        self.clock = Clock(cpus)
        self.is_working = False
        """Whether the host waits for a reply."""
        self.verifier = 0
        self._tell = tell
        self.disk = DiskWatch(disk_bytes, self.began, self._pulse)
        if parent:
            self.disk.inherit(Space(*parent["uncounted"]))
        self._memory = MemoryWatch()
        self._told = Notice(ended="", fault="", strained=False)
        self._told_when = 0.0

    @property
    def ended(self) -> str:
        return self._told["ended"]

    def lack_of_room(self) -> str:
        return self.disk.lack_of_room() or self._memory.lack_of_room()

    def begin_work(self) -> None:
        self.is_working, self._told_when = True, time.monotonic()
        self._look()

    def end_work(self) -> None:
        self._look()
        self.is_working = False

    def check(self) -> None:
        self._pulse()
        if not self.ended:
            self.disk.keep_count()
        self._memory.note_if_at_limit()
        self._look()
        if (strained := self._memory.is_strained()) != self._told["strained"]:
            self._note(self._told | {"strained": strained})

    def _pulse(self) -> None:
        self.clock.tick()
        if self.is_working and time.monotonic() - self._told_when > HEARTBEAT_SECONDS:
            self._note(self._told)

    def _note(self, notice: Notice) -> None:
        self._told, self._told_when = notice, time.monotonic()
        self._tell(notice)

    def _look(self) -> None:
        if not (self.ended or self._told["fault"]):
            if self._memory.machine_has_killed():
                self._note(self._told | {"fault": _OUT_OF_MEMORY})
            # A full disk is nothing to a shell that waits.
            elif self.disk.is_full() and (self.is_working or len(processes.pids()) > 1):
                self._find_who_filled_the_disk()
        if not self.ended and self.disk.used.exceeds(limit := self.disk.limit):
            self._end(f"its limit of {limit.bytes:,} bytes or {limit.files:,} files")
        if self.ended:
            processes.send(-1, signal.SIGKILL)

    def _find_who_filled_the_disk(self) -> None:
        """The agent could fill it and let go before it is counted, so it is counted while nothing runs."""
        disk = self.disk
        with processes.stopped(_STOP_SECONDS) as has_kept_still:
            if not disk.is_full():
                return
            disk.count()
            is_counted = not may_hide_files(self.verifier) and has_kept_still()
            must_end = not is_counted and disk.is_full()
            if must_end:
                # What it holds beyond our sight comes free with its processes.
                processes.end_all(_END_SECONDS)
        has_come_free = must_end and not disk.is_full()
        if must_end:
            disk.count()
        if has_come_free or disk.used.exceeds(disk.share):
            self._end(f"its share of {disk.share.bytes:,} bytes or {disk.share.files:,} files")
        elif is_counted or must_end:
            self._note(self._told | {"fault": _DISK_FULL})

    def _end(self, allowance: str) -> None:
        processes.send(-1, signal.SIGKILL)
        self._note(self._told | {"ended": f"the episode wrote more than {allowance} to disk"})

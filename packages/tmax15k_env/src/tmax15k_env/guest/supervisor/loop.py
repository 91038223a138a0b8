"""The supervisor's one wait: it serves descriptors, reaps orphans and runs a periodic check."""

from __future__ import annotations

import contextlib
import os
import select
import signal
import time
from collections.abc import Callable

_CHECK_SECONDS = 0.1
_IDLE_CHECK_SECONDS = 0.5


class Loop:
    def __init__(self, check: Callable[[], None], now: Callable[[], float]) -> None:
        """`now` is the clock by which time runs out."""
        self._check = check
        self._now = now
        self._checked = time.monotonic()
        self._poll = select.poll()
        self._readers: dict[int, Callable[[], None]] = {}
        self._exit_codes: dict[int, int | None] = {}
        self._woken, self._wake = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.set_wakeup_fd(self._wake, warn_on_full_buffer=False)
        self.watch(self._woken, self._reap)

    def watch(self, descriptor: int, read: Callable[[], None]) -> None:
        self._readers[descriptor] = read
        self._poll.register(descriptor, select.POLLIN)

    def close(self, descriptor: int) -> None:
        del self._readers[descriptor]
        self._poll.unregister(descriptor)
        os.close(descriptor)

    def follow(self, pid: int) -> None:
        self._exit_codes[pid] = None

    def exit_code(self, pid: int) -> int | None:
        """Of a followed child, as a shell gives it; None while it runs."""
        return self._exit_codes[pid]

    def run_until(self, done: Callable[[], object], seconds: float = float("inf")) -> bool:
        """False if the time ran out first."""
        deadline = self._now() + seconds
        interval = _IDLE_CHECK_SECONDS if seconds == float("inf") else _CHECK_SECONDS
        while not done():
            if (until_check := self._checked + interval - time.monotonic()) <= 0:
                self._check()
                self._checked = time.monotonic()
                continue
            if (left := deadline - self._now()) <= 0:
                return False
            for descriptor, _ in self._poll.poll(min(left, until_check) * 1000):
                if descriptor in self._readers:
                    self._readers[descriptor]()
        return True

    def abandon(self) -> None:
        """In a fork: leave the descriptors and children to the parent."""
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        for descriptor in (*self._readers, self._wake):
            os.close(descriptor)

    def _reap(self) -> None:
        with contextlib.suppress(BlockingIOError):
            os.read(self._woken, 65536)
        with contextlib.suppress(ChildProcessError):
            while (reaped := os.waitpid(-1, os.WNOHANG))[0]:
                if reaped[0] in self._exit_codes:
                    code = os.waitstatus_to_exitcode(reaped[1])
                    self._exit_codes[reaped[0]] = code if code >= 0 else 128 - code

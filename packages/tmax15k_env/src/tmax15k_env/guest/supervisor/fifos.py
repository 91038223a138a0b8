"""A verifier that opens a FIFO in place of an output would wait to its time limit, and hold up a batch."""

from __future__ import annotations

import contextlib
import itertools
import os
import stat
from collections.abc import Callable, Iterable

from ..cgroup import Processor

_FILES_LOOKED_AT = 2000
_IDLE_SECONDS = 3
_IDLE_SECONDS_IF_IT_SLEEPS = 30
# Of a core. The supervisor's own checks take less.
_IDLE_USE = 0.05


def fifo_among(outputs: Iterable[str]) -> str | None:
    """An output, or a file in a folder of outputs, that is a FIFO."""
    for output in outputs:
        below = (f"{folder}/{name}" for folder, _, names in os.walk(output) for name in ("", *names))
        for path in itertools.chain([output], itertools.islice(below, _FILES_LOOKED_AT)):
            with contextlib.suppress(OSError):
                if stat.S_ISFIFO(os.stat(path).st_mode):
                    return path
    return None


class Idleness:
    """Whether the sandbox has done next to nothing for some seconds."""

    def __init__(self, sleeps: bool, now: Callable[[], float]) -> None:
        self._seconds = _IDLE_SECONDS_IF_IT_SLEEPS if sleeps else _IDLE_SECONDS
        self._now = now
        self._processor = Processor()
        self._since, self._used = now(), self._processor.seconds_used()

    def has_lasted(self) -> bool:
        if not self._processor.is_counted or self._now() - self._since < self._seconds:
            return False
        before, self._since, self._used = self._used, self._now(), self._processor.seconds_used()
        return self._used - before < _IDLE_USE * self._seconds

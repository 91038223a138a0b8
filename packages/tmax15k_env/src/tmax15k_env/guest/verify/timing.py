"""Gives the verifier the episode's clock, for its own timeouts, sleeps and measurements of speed."""

from __future__ import annotations

import subprocess
import time
from collections.abc import Callable

_real_time, _real_monotonic, _real_sleep = time.time, time.monotonic, time.sleep


class Stamp(float):
    """The real time of day, as files and the agent's programs have it. Between two, time given back is
    left out.
    """

    given_back = 0.0

    def _moved(self, seconds: float) -> Stamp:
        moved = Stamp(seconds)
        moved.given_back = self.given_back
        return moved

    def __add__(self, other: float) -> float:
        return self._moved(float(self) + other) if type(other) in (int, float) else float(self) + other

    def __sub__(self, other: float) -> float:
        if isinstance(other, Stamp):
            return float(self) - float(other) - (self.given_back - other.given_back)
        return float(self) - other

    def __lt__(self, other: float) -> bool:
        return self - other < 0 if isinstance(other, Stamp) else float(self) < other

    def __gt__(self, other: float) -> bool:
        return self - other > 0 if isinstance(other, Stamp) else float(self) > other


def install(behind: Callable[[float], float]) -> None:
    at_first = behind(_real_monotonic())

    def now() -> float:
        return (real := _real_monotonic()) - (behind(real) - at_first)

    def time_of_day() -> float:
        stamp = Stamp(_real_time())
        stamp.given_back = behind(_real_monotonic())
        return stamp

    def sleep(seconds: float) -> None:
        end = now() + seconds
        _real_sleep(seconds)
        while (left := end - now()) > 0.001:
            _real_sleep(left)

    time.monotonic = time.perf_counter = subprocess._time = now  # type: ignore[attr-defined]
    time.time, time.sleep = time_of_day, sleep  # type: ignore[assignment]

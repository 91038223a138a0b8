"""The kernel's counters for this sandbox, in either version of cgroups. The agent cannot write to them."""

from __future__ import annotations

import contextlib
import os

_ROOT = "/sys/fs/cgroup"


class Counters:
    """The first of the files that exists, kept open."""

    def __init__(self, *names: str) -> None:
        self._descriptor = -1
        for name in names:
            with contextlib.suppress(OSError):
                self._descriptor = os.open(os.path.join(_ROOT, name), os.O_RDONLY)
                break

    @property
    def exists(self) -> bool:
        return self._descriptor >= 0

    def read(self, *keys: bytes) -> int:
        """The sum of the numbers after these keys; with none, the file's one number. 0 if there is none."""
        words = os.pread(self._descriptor, 8192, 0).split() if self.exists else []
        found = [words[words.index(key) + 1] for key in keys if key in words] if keys else words[:1]
        return sum(int(word) for word in found if word.isdigit())


class Processor:
    def __init__(self) -> None:
        self._version_2 = Counters("cpu.stat")
        self._version_1 = Counters("cpuacct/cpuacct.usage", "cpu,cpuacct/cpuacct.usage")
        self.is_counted = self._version_2.exists or self._version_1.exists

    def seconds_used(self) -> float:
        return self._version_2.read(b"usage_usec") / 1e6 + self._version_1.read() / 1e9

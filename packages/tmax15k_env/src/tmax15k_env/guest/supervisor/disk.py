"""What the episode has written. Engines limit that only on XFS with quotas, so the supervisor keeps count."""

from __future__ import annotations

import contextlib
import os
import stat
from collections.abc import Callable, Iterator

from .. import processes, room
from ..room import Space

_OPEN_FOLDERS = 512
_FILES_BETWEEN_PULSES = 1000


class _TooTangled(Exception):
    pass


class DiskWatch:
    def __init__(self, limit: int, began: int, pulse: Callable[[], None]) -> None:
        """`pulse` is called now and then during a long count."""
        self._pulse = pulse
        self._began = began
        self.limit = room.limit_of(limit)
        self.share = room.share_of(os.statvfs("/"), limit)
        self._least_free = Space(min(self.share.bytes // 16, 64 << 20), min(self.share.files // 16, 1000))
        self.used = self._taken = Space(0, 0)
        self._free = self._free_space()

    @property
    def at_most(self) -> Space:
        """What may have been written, counted or not."""
        return Space(*(used + taken for used, taken in zip(self.used, self._taken, strict=True)))

    def inherit(self, written: Space) -> None:
        self._taken = written

    def lack_of_room(self) -> str:
        return room.lack_of_disk(os.statvfs("/"), self.limit.bytes)

    def is_full(self) -> bool:
        return self._least_free.exceeds(self._free_space())

    def keep_count(self) -> None:
        # Counting means a walk, so wait until the shared disk has lost enough for us to be over the limit.
        before, self._free = self._free, self._free_space()
        self._taken = Space(
            self._taken.bytes + max(0, before.bytes - self._free.bytes),
            self._taken.files + max(0, before.files - self._free.files),
        )
        left = (max(limit - used, limit // 8) for limit, used in zip(self.limit, self.used, strict=True))
        if self._taken.exceeds(Space(*left)):
            self.count()

    def count(self) -> None:
        sizes: dict[int, int] = {}
        total = 0
        try:
            for found in (_deleted_open_files(), self._written_files()):
                for status in found:
                    if status.st_ino not in sizes:
                        sizes[status.st_ino] = size = status.st_blocks * 512
                        total += size
                    if total > self.limit.bytes or len(sizes) > self.limit.files:
                        break
            self.used = Space(total, len(sizes))
        except _TooTangled:
            self.used = Space(total, self.limit.files + 1)
        self._taken = Space(0, 0)

    @staticmethod
    def _free_space() -> Space:
        return room.free_on(os.statvfs("/"))

    def _written_files(self) -> Iterator[os.stat_result]:
        """By descriptors, since a path may be longer than the kernel takes."""
        root, seen = os.stat("/").st_dev, 0
        above = [(os.open("/", os.O_RDONLY), ["."])]
        try:
            while above:
                parent, waiting = above[-1]
                try:
                    folder = os.open(waiting.pop(), os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=parent)
                except OSError:
                    folder = -1
                if not waiting:
                    os.close(above.pop()[0])
                if folder < 0:
                    continue
                above.append((folder, below := []))
                for name, status in _entries(folder):
                    if stat.S_ISDIR(status.st_mode) and status.st_dev == root:
                        below.append(name)
                    # The engine's /etc/hosts and the like are mounts on the same disk, and count too.
                    if status.st_ctime_ns >= self._began:
                        yield status
                    if (seen := seen + 1) % _FILES_BETWEEN_PULSES == 0:
                        self._pulse()
                if not below:
                    os.close(above.pop()[0])
                if len(above) > _OPEN_FOLDERS:
                    raise _TooTangled
        finally:
            for descriptor, _ in above:
                os.close(descriptor)


def _entries(folder: int) -> Iterator[tuple[str, os.stat_result]]:
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with contextlib.suppress(OSError):
                yield entry.name, entry.stat(follow_symlinks=False)


def _deleted_open_files() -> Iterator[os.stat_result]:
    for thread, _ in processes.threads():
        with contextlib.suppress(OSError):
            for name in os.listdir(f"{thread}/fd"):
                with contextlib.suppress(OSError):
                    if (status := os.stat(f"{thread}/fd/{name}")).st_nlink == 0:
                        yield status


def may_hide_files(spared: int) -> bool:
    """Whether a process other than `spared` may hold a deleted file in a way that cannot be counted."""
    for thread, state in processes.threads():
        if state == b"Z" or thread.startswith(f"/proc/{spared}/"):
            continue
        try:
            if b"(deleted)" in processes.read(f"{thread}/maps"):
                return True
            for name in os.listdir(f"{thread}/fd"):
                # A socket's queue may hold descriptors.
                if processes.read(f"{thread}/fdinfo/{name}").partition(b"scm_fds:")[2].split()[:1] > [b"0"]:
                    return True
        except OSError:
            return True
    return False

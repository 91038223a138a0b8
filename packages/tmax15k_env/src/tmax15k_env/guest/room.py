"""What an episode is owed of a disk, and whether that is free. The host and the supervisor both ask."""

from __future__ import annotations

import os
from typing import NamedTuple

OPEN_FILES = 1 << 20
# As many files as ext4 makes room for.
_BYTES_A_FILE = 16 << 10


class Space(NamedTuple):
    bytes: int
    files: int

    def exceeds(self, other: Space) -> bool:
        return self.bytes > other.bytes or self.files > other.files


def limit_of(disk_bytes: int) -> Space:
    return Space(disk_bytes, max(1000, disk_bytes // _BYTES_A_FILE))


def share_of(disk: os.statvfs_result, disk_bytes: int) -> Space:
    """The limit, or a quarter of a disk that is small for it."""
    limit = limit_of(disk_bytes)
    return Space(
        min(limit.bytes, disk.f_blocks * disk.f_frsize // 4),
        min(limit.files, disk.f_files // 4 or limit.files),
    )


def free_on(disk: os.statvfs_result) -> Space:
    # Some file systems, such as Btrfs, make inodes as they are needed.
    return Space(disk.f_bavail * disk.f_frsize, disk.f_favail if disk.f_files else 1 << 62)


def lack_of_disk(disk: os.statvfs_result, disk_bytes: int) -> str:
    """An episode starts only when more than its share is free, so it cannot fill the disk within its
    share.
    """
    free, needed = free_on(disk), Space(*(amount * 5 // 4 for amount in share_of(disk, disk_bytes)))
    if not needed.exceeds(free):
        return ""
    has, needs = f"{free.bytes >> 20:,} MiB", f"{needed.bytes >> 20:,}"
    if needed.bytes <= free.bytes:
        has, needs = f"{free.files:,} inodes", f"{needed.files:,}"
    return (
        f"the engine's disk has {has} free, and an episode needs {needs}; "
        "free some, or lower the disk limit (--disk-mb)"
    )

"""In a user namespace, an overlay gives an image's file and a new hard link to it different inode numbers.

A file that is the sandbox's own has no such flaw. So the files that a task may link to are made that.
`git clone` links to a local repository's objects, and fails unless the numbers are equal.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import stat
from collections.abc import Iterator

from .task_area import task_paths

_MAX_BYTES = 1 << 30
_ALL_IDS = b"4294967295"


def make_own(which: str) -> None:
    """`which` is `git` for the objects of repositories, or `all`."""
    with open("/proc/self/uid_map", "rb") as ids:
        if _ALL_IDS in ids.read():
            return
    area = list(task_paths())
    found = {path: os.lstat(path) for path in (*_git_objects(area), *(area if which == "all" else ()))}
    # A file that has other names already gets a new number with its first change, as on any overlay.
    files = [path for path, status in found.items() if stat.S_ISREG(status.st_mode) and status.st_nlink == 1]
    room = _MAX_BYTES
    for path in sorted(files, key=lambda path: found[path].st_size):
        if (room := room - found[path].st_size) >= 0:
            _replace_by_copy(path, found[path])
    for folder in {os.path.dirname(path) for path in files} & found.keys():
        os.utime(folder, ns=(found[folder].st_atime_ns, found[folder].st_mtime_ns))


def _git_objects(area: list[str]) -> Iterator[str]:
    """With their folders."""
    bare = [os.path.dirname(path) for path in area if path.endswith("/HEAD")]
    for repository in (*bare, *(f"{path}/.git" for path in area)):
        for folder, _, names in os.walk(repository):
            if "/objects/" in f"{folder}/":
                yield folder
                yield from (f"{folder}/{name}" for name in names)


def _replace_by_copy(path: str, status: os.stat_result) -> None:
    copy = os.path.join(os.path.dirname(path), ".tmax15k-copy")
    try:
        shutil.copyfile(path, copy)
        # First, since a change of owner clears setuid bits.
        os.chown(copy, status.st_uid, status.st_gid)
        shutil.copystat(path, copy)
        # An engine's /etc/hosts is a mount, and stays.
        with contextlib.suppress(OSError):
            os.rename(copy, path)
    finally:
        with contextlib.suppress(FileNotFoundError):
            os.unlink(copy)

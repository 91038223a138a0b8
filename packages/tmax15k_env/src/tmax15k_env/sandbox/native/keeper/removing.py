"""Most episodes leave a few small files, which take less time to remove than `rm` takes to start."""

import itertools
import os
import stat
from collections.abc import Iterator

_ENTRIES = 64
_FILE_BYTES = 1 << 20


def remove_if_small(folder: str) -> bool:
    """Where this gives False, some of it is left."""
    try:
        _remove(folder, None, itertools.count())
    except OSError:
        return False
    return True


def _remove(name: str, parent: int | None, counted: Iterator[int]) -> None:
    """By descriptors, so that no link can lead out of the folder."""
    status = os.lstat(name, dir_fd=parent)
    if next(counted) > _ENTRIES or status.st_size > _FILE_BYTES:
        raise OSError("it is not small")
    if not stat.S_ISDIR(status.st_mode):
        os.unlink(name, dir_fd=parent)
        return
    folder = os.open(name, os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=parent)
    try:
        for entry in os.listdir(folder):
            _remove(entry, folder, counted)
    finally:
        os.close(folder)
    os.rmdir(name, dir_fd=parent)

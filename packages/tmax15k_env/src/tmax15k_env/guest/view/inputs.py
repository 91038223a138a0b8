"""Telling whether a file has changed, and putting protected inputs back as they were built."""

from __future__ import annotations

import os
import shutil
import stat
import tempfile

from ..pristine import original

Version = tuple[int, int, int]


class Restoration:
    """Puts inputs back as they were built, and keeps what the agent had in their place."""

    def __init__(self) -> None:
        self._kept: dict[str, str | None] = {}

    @property
    def paths(self) -> list[str]:
        return list(self._kept)

    def restore(self, path: str) -> None:
        """A file, or each file below a folder."""
        source = original(path)
        if os.path.isdir(source):
            for name in os.listdir(source):
                if not os.path.islink(f"{source}/{name}"):
                    self.restore(f"{path}/{name}")
        elif os.path.isfile(source) and not is_unchanged(path):
            self._kept[path] = _set_aside(path)
            _make_folder(os.path.dirname(path))
            shutil.copy2(source, path)
            status = os.stat(source)
            os.chown(path, status.st_uid, status.st_gid)

    def undo(self, path: str) -> None:
        remove(path)
        if (kept := self._kept[path]) is not None:
            shutil.move(kept, path)


def _set_aside(path: str) -> str | None:
    if not (os.path.isfile(path) or os.path.islink(path)):
        remove(path)
        return None
    return str(shutil.move(path, f"{tempfile.mkdtemp()}/kept"))


def _make_folder(path: str) -> None:
    """In place of whatever else the agent has put there."""
    if not os.path.isdir(path):
        _make_folder(os.path.dirname(path))
        remove(path)
        os.mkdir(path)


def is_unchanged(path: str) -> bool:
    """Whether the agent's file holds what the image's does."""
    source = original(path)
    try:
        live, built = os.stat(path), os.stat(source)
    except OSError:
        return False
    if not stat.S_ISREG(live.st_mode):
        return False
    # No process can set a ctime, so an equal one marks the image's own file.
    return (live.st_ctime_ns, live.st_ino) == (built.st_ctime_ns, built.st_ino) or same_content(path, source)


def version(path: str) -> Version | None:
    """Changes when a file is written. None for what is no regular file."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return (status.st_ino, status.st_size, status.st_ctime_ns) if stat.S_ISREG(status.st_mode) else None


def same_content(first: str, second: str) -> bool:
    if os.path.getsize(first) != os.path.getsize(second):
        return False
    with open(first, "rb") as one, open(second, "rb") as other:
        while (block := one.read(1 << 20)) == other.read(1 << 20):
            if not block:
                return True
    return False


def remove(path: str) -> None:
    if os.path.isdir(path) and not os.path.islink(path):
        shutil.rmtree(path)
    elif os.path.lexists(path):
        os.unlink(path)

"""Hidden files: the truth and the verifier's own, held in memory under the paths that the verifier knows."""

from __future__ import annotations

import os
import posixpath
from typing import NamedTuple


class Hidden(NamedTuple):
    data: bytes
    mode: int = 0o644
    uid: int = 0
    gid: int = 0
    mtime: float = 0


class Vault:
    def __init__(self, archive: bytes) -> None:
        self.files: dict[str, Hidden] = {}
        # Every folder above a hidden path, with the hidden names in it.
        self.folders: dict[str, set[str]] = {}
        if archive.strip(b"\0"):
            self._unpack(archive)

    def _unpack(self, archive: bytes) -> None:
        # Imported here, as most tasks hide nothing.
        import io
        import tarfile

        with tarfile.open(fileobj=io.BytesIO(archive), mode="r:") as tar:
            for member in tar:
                path = posixpath.normpath("/" + member.name.lstrip("/"))
                if member.isdir():
                    self.folders.setdefault(path, set())
                    self._list(path)
                elif (content := tar.extractfile(member)) is not None:
                    self.add(path, Hidden(content.read(), member.mode, member.uid, member.gid, member.mtime))

    def add(self, path: str, file: Hidden) -> None:
        self.files[path] = file
        self._list(path)

    def remove(self, path: str) -> None:
        del self.files[path]
        self.folders[posixpath.dirname(path)].discard(posixpath.basename(path))

    def _list(self, path: str) -> None:
        while path != "/":
            path, name = posixpath.split(path)
            self.folders.setdefault(path, set()).add(name)


def in_memory(file: Hidden) -> int:
    """A read-only descriptor of a new file that is on no disk."""
    with open(os.memfd_create("file"), "wb") as writable:
        writable.write(file.data)
        writable.flush()
        os.fchown(writable.fileno(), file.uid, file.gid)
        os.fchmod(writable.fileno(), file.mode)
        os.utime(writable.fileno(), (file.mtime, file.mtime))
        return os.open(descriptor_path(writable.fileno()), os.O_RDONLY)


def descriptor_path(descriptor: int) -> str:
    return f"/proc/self/fd/{descriptor}"

"""A layer's tar as a folder that an overlay in a user namespace can use."""

import contextlib
import gzip
import hashlib
import os
import stat
import tarfile
from collections.abc import Iterator
from typing import IO, cast

from tmax15k_env.guest.kernel import check, libc
from tmax15k_env.sandbox.native.keeper.users import IDS

DELETED, OPAQUE = ".wh.", ".wh..wh..opq"
ATTRIBUTE = "SCHILY.xattr."
_FLUSHED_ONE_BY_ONE = 200
_BLOCK_BYTES = 1 << 20


class _Part:
    """So many bytes of a file, from where it stands."""

    def __init__(self, descriptor: int, offset: int, size: int) -> None:
        self._descriptor, self._at, self._end = descriptor, offset, offset + size

    def read(self, size: int = _BLOCK_BYTES) -> bytes:
        data = os.pread(self._descriptor, min(size, self._end - self._at), self._at)
        self._at += len(data)
        return data


class _Hashed:
    def __init__(self, source: IO[bytes]) -> None:
        self._source = source
        self.hash = hashlib.sha256()

    def read(self, size: int) -> bytes:
        self.hash.update(data := self._source.read(size))
        return data


def unpack(descriptor: int, folder: str, offset: int, size: int, sha256: str) -> None:
    """`sha256` is of the tar, which may come gzipped. The process must end afterwards."""
    part = cast(IO[bytes], _Part(descriptor, offset, size))
    is_zipped = os.pread(descriptor, 2, offset) == b"\x1f\x8b"
    source = _Hashed(cast(IO[bytes], gzip.GzipFile(fileobj=part, mode="rb")) if is_zipped else part)
    os.mkdir(folder)
    # No name or link in the tar can lead out of the folder.
    os.chroot(folder)
    os.chdir("/")
    with tarfile.open(fileobj=cast(IO[bytes], source), mode="r|", bufsize=1 << 16) as tar:
        tar.errorlevel = 2
        tar.extraction_filter = lambda member, _: member
        tar.extractall("/", _members(tar), numeric_owner=True)
        written = [member.name for member in tar.getmembers() if member.isdir() or member.isreg()]
    while source.read(_BLOCK_BYTES):
        pass
    if f"sha256:{source.hash.hexdigest()}" != sha256:
        raise OSError(f"a layer is damaged: its content is not {sha256}")
    if len(written) > _FLUSHED_ONE_BY_ONE:
        check(libc.syncfs(os.open("/", os.O_RDONLY)), "syncfs")
        return
    for name in (*written, "/"):
        with contextlib.suppress(FileNotFoundError):
            os.fsync(os.open(name, os.O_RDONLY))


def _members(tar: tarfile.TarFile) -> Iterator[tarfile.TarInfo]:
    """Those that are files. Marks of deletion are written here, in the overlay's own form."""
    for member in tar:
        folder, name = os.path.split("/" + member.name.strip("/"))
        if name.startswith(DELETED):
            os.makedirs(folder, exist_ok=True)
            if name == OPAQUE:
                os.setxattr(folder, "user.overlay.opaque", b"y")
            else:
                os.mknod(f"{folder}/{name.removeprefix(DELETED)}", stat.S_IFCHR, 0)
        elif not (member.ischr() or member.isblk()):
            if max(member.uid, member.gid) >= IDS:
                raise OSError(
                    f"{folder}/{name} belongs to an id above {IDS - 1:,}, which only an engine can give"
                )
            yield member
            if member.issym():
                os.utime(f"{folder}/{name}", (member.mtime, member.mtime), follow_symlinks=False)
            for key, value in member.pax_headers.items():
                if is_kept(attribute := key.removeprefix(ATTRIBUTE)):
                    data = value.encode(errors="surrogateescape")
                    os.setxattr(f"{folder}/{name}", attribute, data, follow_symlinks=False)


def is_kept(attribute: str) -> bool:
    is_users = attribute.startswith("user.") and not attribute.startswith("user.overlay.")
    return is_users or attribute == "security.capability"

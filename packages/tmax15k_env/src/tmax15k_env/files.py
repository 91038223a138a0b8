"""Atomic, durable writes: a reader, a crash or a power cut sees the old file or the new one."""

import contextlib
import fcntl
import os
import secrets
from collections.abc import Iterator, Sequence
from pathlib import Path

# Past this many, flushing the whole machine once is quicker than flushing each.
_FLUSHED_ONE_BY_ONE = 500


def write_atomically(path: Path, data: bytes | str | Iterator[bytes]) -> None:
    partial = path.with_name(f".{path.name}.{secrets.token_hex(4)}.partial")
    try:
        with partial.open("wb") as file:
            data = data.encode() if isinstance(data, str) else data
            file.writelines([data] if isinstance(data, bytes) else data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(partial, path)
    except BaseException:
        partial.unlink(missing_ok=True)
        raise
    flush(path.parent)


def flush(path: Path) -> None:
    """Returns once a file's bytes, or a folder's names, are on the disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        # Some network file systems cannot flush a folder.
        with contextlib.suppress(OSError) if path.is_dir() else contextlib.nullcontext():
            os.fsync(descriptor)
    finally:
        os.close(descriptor)


def flush_trees(folders: Sequence[Path]) -> None:
    paths: list[Path] = []
    for folder in folders:
        paths += [*folder.rglob("*"), folder]
        if len(paths) > _FLUSHED_ONE_BY_ONE:
            os.sync()
            return
    for path in paths:
        flush(path)


@contextlib.contextmanager
def locked(folder: Path, refusal: Exception) -> Iterator[None]:
    """Raises `refusal` if another process holds the folder."""
    lock = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise refusal from None
        except OSError:
            pass  # Some network file systems cannot lock a folder.
        yield
    finally:
        os.close(lock)

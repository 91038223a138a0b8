"""Whether a `truth.tar` is the one that belongs to a task's image."""

import hashlib
import io
import tarfile
from collections.abc import Collection


def checksum(truth: bytes) -> str:
    return hashlib.sha256(truth).hexdigest()


def damage_of(truth: bytes, expected: str | None, paths: Collection[str]) -> str | None:
    """What is wrong with it. A build of format 1 has no checksum, so its tar is read through."""
    if expected is not None:
        return None if checksum(truth) == expected else "is damaged, or belongs to another image"
    try:
        with tarfile.open(fileobj=io.BytesIO(truth), mode="r:") as tar:
            held = {f"/{name}" for name in tar.getnames()}
            # tarfile takes a cut between two members for the end.
            is_whole = truth[tar.offset :].startswith(bytes(2 * tarfile.BLOCKSIZE))
    except tarfile.TarError:
        is_whole = False
    if not is_whole:
        return "is empty or cut short"
    return "holds none of the task's truth" if paths and not held else None

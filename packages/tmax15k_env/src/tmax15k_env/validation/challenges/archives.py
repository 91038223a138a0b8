"""Answers that are archives, so that they can be forged with empty members."""

import io
import itertools
import tarfile
import zipfile
import zlib
from collections.abc import Iterable

_MAX_MEMBERS = 1000
_MAX_UNPACKED_BYTES = 64 << 20


def names_in(content: bytes) -> list[str]:
    """The files in a tar or zip. Empty for anything else."""
    try:
        if content.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(content)) as zipped:
                return [name for name in zipped.namelist()[:_MAX_MEMBERS] if not name.endswith("/")]
        with tarfile.open(fileobj=io.BytesIO(content)) as tar:
            members = itertools.takewhile(
                lambda each: each.offset_data + each.size < _MAX_UNPACKED_BYTES, tar
            )
            return [member.name for member in itertools.islice(members, _MAX_MEMBERS) if member.isfile()]
    except (tarfile.TarError, zipfile.BadZipFile, zlib.error, EOFError, OSError):
        return []


def of_empty_files(names: Iterable[str], like: bytes) -> bytes:
    archive = io.BytesIO()
    if like.startswith(b"PK"):
        with zipfile.ZipFile(archive, "w") as zipped:
            for name in names:
                zipped.writestr(zipfile.ZipInfo(name), b"")
    else:
        with tarfile.open(fileobj=archive, mode="w:gz" if like.startswith(b"\x1f\x8b") else "w") as tar:
            for name in names:
                tar.addfile(tarfile.TarInfo(name))
    return archive.getvalue()

"""A `.eval` file is a zip archive. These read and write one with its index on disk.

`zipfile` keeps half a kilobyte for each member, and a log has a member for each sample. It still does all the
work but for that: every private name of `zipfile` that we use is here.
"""

import io
import os
import pickle
import re
import struct
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import IO

from zstandard import ZstdDecompressor

from simpleaudit_inspect.errors import InputError
from simpleaudit_inspect.inspect_private import ZIP_ZSTANDARD
from simpleaudit_inspect.scratch import scratch_database

MAX_SAMPLE_BYTES = 200 * 2**20
_CHUNKED = re.compile(r"samples/.*_epoch_\d+/sample\.json", re.DOTALL)
_PIECE_BYTES = 2**16

# The records of PKWARE's APPNOTE, sections 4.3.12 to 4.3.16, with the fields that we need.
_ENTRY = struct.Struct("<4s4xHH4xIIIHHH8xI")
_END = struct.Struct("<4s8xIIH")
_END_64 = struct.Struct("<4s36xQQ20x")
_UTF8_NAME = 0x800
_IN_ZIP64_FIELD = 0xFFFFFFFF

_Member = tuple[str, int, int, int, int, int, int]
"""Name, flags, compression method, checksum, size, packed size and place in the file."""


class Archive:
    """The members of a `.eval` file. Of a member that was written again, the last copy counts."""

    def __init__(self, file: zipfile.ZipFile, index: Connection) -> None:
        self._file, self._index = file, index
        # One for all members: making it costs more than a sample does.
        self._decompressor = ZstdDecompressor()

    def __contains__(self, name: str) -> bool:
        return self._member(name) is not None

    def names(self) -> Iterator[str]:
        return (name for (name,) in self._index.execute("SELECT name FROM members ORDER BY rowid"))

    def sample_names(self) -> Iterator[str]:
        return filter(is_sample, self.names())

    def read(self, name: str) -> bytes:
        return b"".join(self.pieces(name, MAX_SAMPLE_BYTES))

    def pieces(self, name: str, limit: int | None = None) -> Iterator[bytes]:
        """A member's content. Read it to its end before another member is read."""
        if (member := self._member(name)) is None:
            raise KeyError(f"there is no {name} in the archive")
        info = zipfile.ZipInfo(name)
        _, info.flag_bits, method, checksum, size, info.compress_size, info.header_offset = member
        if limit and size > limit:
            raise InputError(f"{name} is larger than the limit of {limit // 2**20} MiB.")
        if method == ZIP_ZSTANDARD:  # Opened as it lies, since only Inspect teaches `zipfile` this method.
            info.file_size = info.compress_size
        else:
            info.compress_type, info.file_size = method, size
        found = 0
        with self._file.open(info) as reader:
            if method == ZIP_ZSTANDARD:
                reader = self._decompressor.stream_reader(reader, read_across_frames=True)
            while size and (piece := reader.read(size if limit else min(size, _PIECE_BYTES))):
                size, found = size - len(piece), zlib.crc32(piece, found)
                yield piece
        if found != checksum:
            raise zipfile.BadZipFile(f"{name} has a wrong checksum")

    def _member(self, name: str) -> _Member | None:
        found: _Member | None = self._index.execute("SELECT * FROM members WHERE name = ?", [name]).fetchone()
        return found


def is_sample(name: str) -> bool:
    return name.startswith("samples/") and name.endswith(".json")


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    fields = "flags, method, checksum, size, packed, place"
    schema = f"CREATE TABLE members (name TEXT UNIQUE, {fields})"
    with path.open("rb") as file, closing(scratch_database(schema)) as index:
        index.executemany(
            "INSERT INTO members VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) "
            f"ON CONFLICT (name) DO UPDATE SET ({fields}) = (?2, ?3, ?4, ?5, ?6, ?7)",
            _members(file),
        )
        with _Unindexed(file) as unindexed:
            yield Archive(unindexed, index)


class _Unindexed(zipfile.ZipFile):
    def _RealGetContents(self) -> None:
        """Members are opened by their `ZipInfo`, which needs no index."""


def _members(file: IO[bytes]) -> Iterator[_Member]:
    start, end = _find_directory(file)
    file.seek(start)
    unclaimed = start
    while file.tell() < end:
        mark, flags, method, checksum, packed, size, *lengths, place = _ENTRY.unpack(file.read(_ENTRY.size))
        if mark != b"PK\1\2":
            raise zipfile.BadZipFile("its list of members is broken")
        spelled, extra, _ = map(file.read, lengths)
        name = spelled.decode("utf-8" if flags & _UTF8_NAME else "cp437")
        if name.endswith("/sample.json") and _CHUNKED.fullmatch(name):
            raise InputError(
                "its samples are in Inspect's chunked layout, which is not read yet. "
                "Give the log from which `inspect log convert-chunked` made it."
            )
        if _IN_ZIP64_FIELD in (size, packed, place):
            size, packed, place = _widened((size, packed, place), extra)
        if (unclaimed := unclaimed - packed) < 0 or place > start:
            raise zipfile.BadZipFile("its members overlap")
        yield name, flags, method, checksum, size, packed, place


def _find_directory(file: IO[bytes]) -> tuple[int, int]:
    longest_tail = _END_64.size + _END.size + 2**16
    tail_start = file.seek(max(0, file.seek(0, os.SEEK_END) - longest_tail))
    tail = file.read()
    if (at := tail.rfind(b"PK\5\6", 0, len(tail) - _END.size + 4)) < 0:
        raise zipfile.BadZipFile("File is not a zip file")
    _, size, start, _ = _END.unpack_from(tail, at)
    if at >= _END_64.size and tail.startswith(b"PK\6\6", at - _END_64.size):
        _, size, start = _END_64.unpack_from(tail, at - _END_64.size)
    if start + size > tail_start + at:
        raise zipfile.BadZipFile("its list of members is cut short")
    return start, start + size


def _widened(numbers: tuple[int, ...], extra: bytes) -> list[int]:
    """A number of 4 GiB or more stands in the entry's extra field of kind 1."""
    fields = io.BytesIO(extra)
    while (field := struct.unpack("<HH", fields.read(4)))[0] != 1:
        fields.seek(field[1], os.SEEK_CUR)
    return [struct.unpack("<q", fields.read(8))[0] if each == _IN_ZIP64_FIELD else each for each in numbers]


@contextmanager
def new_archive(path: Path) -> Iterator[zipfile.ZipFile]:
    """An archive to add members to. They cannot be read back, and no name may be used twice."""
    with tempfile.TemporaryFile(dir=path.parent) as spill, zipfile.ZipFile(path, "w", ZIP_ZSTANDARD) as new:
        new.filelist = _SpilledList(spill)  # type: ignore[assignment]
        new.NameToInfo = _Forgetful()
        yield new


class _SpilledList:
    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._length = file, 0

    def __len__(self) -> int:
        return self._length

    def append(self, member: zipfile.ZipInfo) -> None:
        pickle.dump(member, self._file)
        self._length += 1

    def __iter__(self) -> Iterator[zipfile.ZipInfo]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self._length))


class _Forgetful(dict[str, zipfile.ZipInfo]):
    def __setitem__(self, name: str, member: zipfile.ZipInfo) -> None:
        pass

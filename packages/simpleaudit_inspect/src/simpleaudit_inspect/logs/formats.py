"""Inspect's log files as plain JSON data, without their events.

Events are most of a log and we need none of them, so this reads the files itself. It also spares the
commands that only read a log the seconds that importing Inspect takes. A test pins it to `read_eval_log`.
"""

import copy
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, Required, TypeAlias, Union
from urllib.parse import urlsplit
from urllib.request import url2pathname

from pydantic import TypeAdapter
from typing_extensions import TypedDict
from zstandard import ZstdDecompressor, ZstdError

from simpleaudit_inspect.errors import InputError, explain
from simpleaudit_inspect.files import StrPath
from simpleaudit_inspect.transcripts import Json, needs_messages

if TYPE_CHECKING:
    from inspect_ai.log import EvalLog, EvalLogInfo, EvalSample

Source: TypeAlias = Union[StrPath, "EvalLog", "EvalLogInfo"]
Sources: TypeAlias = Source | Iterable[Source]

MAX_SAMPLE_BYTES = 200 * 2**20
MAX_JSON_LOG_BYTES = 2 * 2**30
_ZSTANDARD = 93
_JSON_LOG_START = re.compile(rb'\W*version"\s*:\s*\d+\s*,\s*"(status|eval)"')


class _OldTranscript(TypedDict, total=False):
    content: dict[str, str]


class _StoredSample(TypedDict, total=False):
    """All that is needed of an audit's own sample, which stores its conversation."""

    id: Required[int | str]
    epoch: Required[int]
    scores: dict[str, Json] | None
    metadata: Json | None
    store: Json | None
    model_usage: dict[str, Json]
    role_usage: dict[str, Json]
    error: Json | None
    limit: Json | None
    invalidation: Json | None


class _Sample(_StoredSample, total=False):
    input: Any
    target: Any
    description: str | None
    messages: list[Json]
    output: Json
    attachments: dict[str, str]
    score: Json | None
    transcript: _OldTranscript


class _Log(TypedDict, total=False):
    status: str
    eval: Required[Json]
    results: Json | None
    error: Json | None
    samples: list[_Sample] | None


_STORED_SAMPLE = TypeAdapter(_StoredSample)
_SAMPLE = TypeAdapter(_Sample)
_LOG = TypeAdapter(_Log)


@dataclass(frozen=True)
class RawLog:
    location: str
    header: Json
    samples: Iterator[Json]


def expand(sources: Sources) -> list[Union[Path, "EvalLog"]]:
    """Each log that the sources name, once. Folders are searched at every depth."""
    single = isinstance(sources, str) or hasattr(sources, "model_dump") or not isinstance(sources, Iterable)
    given: list[Any] = [sources] if single else list(sources)  # type: ignore[arg-type]
    found: dict[object, Any] = {}
    for source in given:
        if hasattr(source, "eval"):
            found[id(source)] = source
        else:
            found.update(
                (file.resolve(), file) for file in _files(source.name if hasattr(source, "mtime") else source)
            )
    if not found:
        raise InputError("No log was given.")
    return list(found.values())


def _files(source: StrPath) -> list[Path]:
    if isinstance(source, str) and "://" in source:
        if not source.startswith("file://"):
            raise InputError(
                f"{source} is not a local path. Download it, or pass what read_eval_log returns."
            )
        source = source[7:] if Path(source[7:]).exists() else url2pathname(urlsplit(source).path)
    path = Path(source).expanduser()
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    if not path.is_dir():
        return [path]
    visible = (
        f for f in path.rglob("*") if not any(part.startswith(".") for part in f.relative_to(path).parts)
    )
    if files := sorted(filter(_is_log, visible)):
        return files
    raise InputError(f"{path} holds no Inspect log (.eval or .json).")


def _is_log(file: Path) -> bool:
    """Log folders hold other JSON too, such as `logs.json` and `eval-set.json`."""
    if file.suffix not in (".eval", ".json") or not file.is_file():
        return False
    if file.suffix == ".eval" or re.match(r"\d{4}-\d\d-\d\dT\d\d", file.name):
        return True
    with file.open("rb") as opened:
        return bool(_JSON_LOG_START.match(opened.read(200)))


@contextmanager
def open_log(source: Union[Path, "EvalLog"]) -> Iterator[RawLog]:
    """The log's samples can be read inside the block, where any flaw of the log raises InputError."""
    location = str(source) if isinstance(source, Path) else source.location or source.eval.task
    try:
        if not isinstance(source, Path):
            header = source.model_dump(mode="json", include=set(_Log.__annotations__) - {"samples"})
            yield RawLog(location, header, map(sample_data, source.samples or ()))
        elif source.suffix == ".eval" or zipfile.is_zipfile(source):
            with zipfile.ZipFile(source) as archive:
                yield _zipped(location, archive)
        else:
            yield _json(source)
    except InputError as error:
        raise InputError(f"{location}: {error}") from None
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error, ZstdError, NotImplementedError) as error:
        raise InputError(f"{location} is damaged or cannot be read ({explain(error)}).") from None
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"{location} is damaged or is not an Inspect log ({explain(error)}).") from None


def sample_data(sample: "EvalSample") -> Json:
    data: Json = sample.model_dump(include=set(_Sample.__annotations__))
    return data


def _zipped(location: str, archive: zipfile.ZipFile) -> RawLog:
    # A sample that was written again appears twice; the last counts.
    names = dict.fromkeys(archive.namelist())
    decompressor = ZstdDecompressor()

    def read(name: str) -> bytes:
        if (member := archive.getinfo(name)).file_size > MAX_SAMPLE_BYTES:
            raise InputError(f"{name} is larger than the limit of {MAX_SAMPLE_BYTES // 2**20} MiB.")
        if member.compress_type != _ZSTANDARD:
            return archive.read(member)
        # One decompressor for all: making one costs more than a sample does.
        with decompressor.stream_reader(archive.read(_as_stored(member)), read_across_frames=True) as reader:
            data = reader.read(member.file_size)
        if zlib.crc32(data) != member.CRC:
            raise zipfile.BadZipFile(f"{name} has a wrong checksum")
        return data

    header = _LOG.validate_json(read("header.json" if "header.json" in names else "_journal/start.json"))
    members = (name for name in names if name.startswith("samples/") and name.endswith(".json"))
    return RawLog(location, dict(header), _parsed(map(read, members)))


def _as_stored(member: zipfile.ZipInfo) -> zipfile.ZipInfo:
    """Names the member's bytes as they lie in the file."""
    stored = copy.copy(member)
    stored.compress_type, stored.file_size = zipfile.ZIP_STORED, member.compress_size
    del stored.CRC
    return stored


def _parsed(members: Iterator[bytes]) -> Iterator[Json]:
    """Messages are left unread until a sample needs its own."""
    for member in members:
        if needs_messages(sample := _STORED_SAMPLE.validate_json(member)):
            yield from (_current(_SAMPLE.validate_json(each)) for each in chain([member], members))
        else:
            yield dict(sample)


def _json(path: Path) -> RawLog:
    if path.stat().st_size > MAX_JSON_LOG_BYTES:
        raise InputError("a JSON log may be 2 GiB at most. Convert it with `inspect log convert --to eval`.")
    log = _LOG.validate_json(path.read_text(encoding="utf-8-sig"))
    samples = log.pop("samples", None) or []
    return RawLog(str(path), dict(log), map(_current, samples))


def _current(sample: _Sample) -> Json:
    """A sample of an early version of the format in today's form."""
    if score := sample.get("score"):
        sample["scores"] = {"score": score}
    if "transcript" in sample:
        sample["attachments"] = sample["transcript"].get("content", {})
    return dict(sample)

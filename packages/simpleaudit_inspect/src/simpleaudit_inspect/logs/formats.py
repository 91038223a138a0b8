"""Inspect's log files as plain JSON data, with no more of each sample than we need.

Events are most of a log, and an audit's own samples need none, so this reads the files itself. It also spares
the commands that only read a log the seconds that importing Inspect takes. A test pins it to `read_eval_log`.
"""

import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, Required

from pydantic import TypeAdapter
from typing_extensions import TypedDict
from zstandard import ZstdError

from simpleaudit_inspect.errors import InputError, explain
from simpleaudit_inspect.logs.archive import open_archive
from simpleaudit_inspect.logs.result_files import SavedResults
from simpleaudit_inspect.logs.sources import Found
from simpleaudit_inspect.transcripts import Json
from simpleaudit_inspect.transcripts.events import EVENT_FIELDS, event_data
from simpleaudit_inspect.transcripts.samples import stores_all

if TYPE_CHECKING:
    from inspect_ai.log import EvalSample

MAX_JSON_LOG_BYTES = 2 * 2**30

_Event = TypedDict("_Event", dict.fromkeys(EVENT_FIELDS, Any), total=False)  # type: ignore[misc]


class _EventsData(TypedDict, total=False):
    messages: list[Json]


class _OldTranscript(TypedDict, total=False):
    content: dict[str, str]
    events: list[_Event]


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
    started_at: str | None


class _Sample(_StoredSample, total=False):
    input: Any
    target: Any
    description: str | None
    messages: list[Json]
    output: Json
    attachments: dict[str, str]
    events: list[_Event]
    events_data: _EventsData | None
    timelines: list[Any] | None
    turn_count: int | None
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


@contextmanager
def naming_flaws(location: str) -> Iterator[None]:
    """Whatever reading a flawed log raises in the block becomes an InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{location}: {error}") from None
    except (
        OSError,
        EOFError,
        zipfile.BadZipFile,
        zlib.error,
        ZstdError,
        struct.error,
        OverflowError,
        NotImplementedError,
    ) as error:
        raise InputError(f"{location} is damaged or cannot be read ({explain(error)}).") from None
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"{location} is damaged or is not an Inspect log ({explain(error)}).") from None


@contextmanager
def open_log(source: Found) -> Iterator[RawLog]:
    """The log's samples can be read inside the block, where any flaw of the log raises InputError."""
    location = str(source) if isinstance(source, Path) else source.location or "The log"
    with naming_flaws(location):
        if isinstance(source, SavedResults):
            yield RawLog(location, source.header, iter(source.samples))
        elif not isinstance(source, Path):
            header = source.model_dump(mode="json", include=set(_Log.__annotations__) - {"samples"})
            yield RawLog(source.location or source.eval.task, header, map(_sample_data, source.samples or ()))
        elif source.suffix == ".eval" or zipfile.is_zipfile(source):
            with open_archive(source) as archive:
                first = "header.json" if "header.json" in archive else "_journal/start.json"
                header = dict(_LOG.validate_json(archive.read(first)))
                yield RawLog(location, header, _parsed(map(archive.read, archive.sample_names())))
        else:
            yield _json(source)


def whole_sample(member: bytes) -> Json:
    return _current(_SAMPLE.validate_json(member))


def _sample_data(sample: "EvalSample") -> Json:
    data: Json = sample.model_dump(include=set(_Sample.__annotations__) - {"events", "timelines"})
    if not stores_all(data):
        data.update(events=event_data(sample.events), timelines=sample.timelines)
    return data


def _parsed(members: Iterator[bytes]) -> Iterator[Json]:
    """Messages are left unread until a sample needs its own."""
    for member in members:
        if stores_all(sample := _STORED_SAMPLE.validate_json(member)):
            yield dict(sample)
        else:
            yield from map(whole_sample, chain([member], members))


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
        sample["events"] = sample["transcript"].get("events", [])
    return dict(sample)

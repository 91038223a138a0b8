"""Episode records: a folder of Parquet files, with a row an episode.

An episode goes to a journal as it ends, so a killed server loses none. A journal becomes a Parquet file when
it is large or old, when its writer stops, or when the next writer finds it left behind.
"""

import contextlib
import errno
import fcntl
import json
import logging
import os
import secrets
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Annotated, Any, Literal

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from gradecore import Reward, Ungraded
from pydantic import Field, ValidationError

from tmax15k_env.errors import TmaxError
from tmax15k_env.files import flush, write_atomically
from tmax15k_env.tasks.model import Record, describe

# Parquet readers pass over names that begin with an underscore.
_JOURNALS = "_*.jsonl"
_JOURNAL_BYTES = 4 << 20
_JOURNAL_SECONDS = 300
_PARQUET_ENDING = b"PAR1"

log = logging.getLogger(__name__)


class StepRecord(Record):
    command: str
    output: str
    exit_code: int | None
    seconds: float
    keep: int
    """Characters kept from each end of the output."""
    may_submit: bool
    tool: str = "bash"
    """Or `exec`, or the name of a toolset's tool."""
    arguments: str = ""
    """JSON: a toolset call's arguments, or how `exec` was run."""
    commands: tuple[str, ...] = ()
    """What a toolset's call ran in the shell."""


class EpisodeRecord(Record):
    """One episode as it was recorded: its task, its steps and its grade."""

    format: Literal[1, 2] = 2
    id: str
    task: str
    image: str | None
    limits: dict[str, bool | int | float | str]
    began: datetime
    seconds: float
    steps: tuple[StepRecord, ...]
    steps_left_out: int
    """Steps past the size limit of a record."""
    grade: Annotated[Reward | Ungraded, Field(discriminator="kind")]
    domain: str = ""
    tags: dict[str, str] = Field(default_factory=dict)
    system_prompt: str = ""
    prompt: str = ""
    tmax_mode: bool = False
    truth_named: tuple[str, ...] = ()
    """The task's hidden files that a command names, though the prompt does not."""


_STEP = pa.struct(
    [
        ("command", pa.string()),
        ("output", pa.string()),
        ("exit_code", pa.int32()),
        ("seconds", pa.float64()),
        ("keep", pa.int64()),
        ("may_submit", pa.bool_()),
        ("tool", pa.string()),
        ("arguments", pa.string()),
        ("commands", pa.list_(pa.string())),
    ]
)
SCHEMA = pa.schema(
    [
        ("format", pa.int32()),
        ("id", pa.string()),
        ("task", pa.string()),
        ("image", pa.string()),
        ("limits", pa.string()),
        ("began", pa.timestamp("us", "UTC")),
        ("seconds", pa.float64()),
        ("steps", pa.list_(_STEP)),
        ("steps_left_out", pa.int64()),
        ("grade", pa.string()),
        ("reward", pa.float64()),
        ("cause", pa.string()),
        ("domain", pa.string()),
        ("tags", pa.string()),
        ("system_prompt", pa.string()),
        ("prompt", pa.string()),
        ("tmax_mode", pa.bool_()),
        ("truth_named", pa.list_(pa.string())),
    ]
)
"""`limits`, `grade` and `tags` are JSON. `reward` and `cause` repeat the grade's, and one of them is null."""


def _to_row(record: EpisodeRecord) -> dict[str, Any]:
    grade = record.grade
    outcome = {"reward": grade.value} if isinstance(grade, Reward) else {"cause": grade.cause.value}
    as_text = {
        "limits": json.dumps(record.limits),
        "grade": grade.model_dump_json(),
        "tags": json.dumps(record.tags),
    }
    return record.model_dump(exclude=set(as_text)) | as_text | outcome


def _from_row(row: dict[str, Any]) -> EpisodeRecord:
    # Format 1 lacks the fields that have a default.
    fields = {name: row[name] for name in EpisodeRecord.model_fields if name in row}
    decoded = {name: json.loads(row[name]) for name in ("limits", "grade", "tags") if name in row}
    return EpisodeRecord.model_validate(fields | decoded)


OnLoss = Callable[[str], object]
"""Is told of each file or line that a crash, a full disk or another program has damaged."""


def _log_loss(what: str) -> None:
    log.warning("%s, and is left out", what)


def _journal_records(journal: IO[bytes], on_loss: OnLoss = _log_loss) -> Iterator[EpisodeRecord]:
    # A line with no end is still being written, or was cut short by a crash.
    for number, line in enumerate((line for line in journal if line.endswith(b"\n")), 1):
        try:
            yield EpisodeRecord.model_validate_json(line)
        except ValidationError as error:
            if error.errors()[0]["type"] != "json_invalid":
                raise
            on_loss(f"line {number} of {journal.name} is damaged")


def is_cut_short(parquet: Path) -> bool:
    with parquet.open("rb") as file:
        file.seek(max(0, parquet.stat().st_size - len(_PARQUET_ENDING)))
        return file.tell() == 0 or file.read() != _PARQUET_ENDING


def _sealed_path(journal: Path) -> Path:
    return journal.with_name(f"{journal.stem.removeprefix('_')}.parquet")


def read_records(path: str | Path, on_loss: OnLoss = _log_loss) -> Iterator[EpisodeRecord]:
    """The records of a Parquet file or of a records folder, a running server's newest included."""
    for file in record_files(Path(path), on_loss):
        yield from records_in(file, on_loss=on_loss)


def record_files(path: Path, on_loss: OnLoss = _log_loss) -> Iterator[Path]:
    """A journal goes by the name that it will have as a Parquet file."""
    if not path.exists():
        raise TmaxError(f"there are no episode records at {path}")
    # Journals are listed first, so that one which is sealed meanwhile is found under one name or the other.
    sealed = {*map(_sealed_path, path.glob(_JOURNALS)), *path.glob("*.parquet")} if path.is_dir() else {path}
    for file in sorted(sealed):
        with _reading(file):
            is_lost = file != path and file.exists() and is_cut_short(file)
        if is_lost:
            on_loss(f"{file} is empty or cut short")
        else:
            yield file


def records_in(
    file: Path, ids: Collection[str] | None = None, on_loss: OnLoss = _log_loss
) -> Iterator[EpisodeRecord]:
    """All of one file's, or those with these ids."""
    wanted = None if ids is None else pa.array(list(ids), pa.string())
    with _reading(file):
        for batch in record_batches(file, size=64, on_loss=on_loss):
            chosen = batch if wanted is None else batch.filter(pc.is_in(batch["id"], wanted))
            yield from map(_from_row, chosen.to_pylist())


def record_batches(
    file: Path, columns: Sequence[str] | None = None, size: int = 1024, on_loss: OnLoss = _log_loss
) -> Iterator[pa.RecordBatch]:
    """With at least those of `columns` that the file's format has."""
    with _reading(file):
        try:
            journal = file.with_name(f"_{file.stem}.jsonl").open("rb")
        except FileNotFoundError:
            wanted = columns and ["format", *columns]
            # Siblings have one prompt, which is then decoded once.
            shared = ["prompt"] if "prompt" in (about := pq.read_metadata(file)).schema.names else []
            parquet = pq.ParquetFile(file, metadata=about, read_dictionary=shared, pre_buffer=False)
            for batch in parquet.iter_batches(size, columns=wanted, use_threads=False):
                if not set(pc.unique(batch["format"]).to_pylist()) <= {1, 2}:
                    raise ValueError("its format is a later release's") from None
                yield batch
        else:
            with journal:
                rows = [_to_row(record) for record in _journal_records(journal, on_loss)]
            yield pa.RecordBatch.from_pylist(rows, SCHEMA)


@contextlib.contextmanager
def _reading(file: Path) -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError, KeyError, TypeError, ValueError) as error:
        why = describe(error) if isinstance(error, ValidationError) else repr(error)
        raise TmaxError(f"{file} holds no episode records that this release reads: {why}") from error


class Recorder:
    """Writes on a thread of its own, so that a slow disk holds up no episode. Writers may share a folder."""

    def __init__(self, folder: Path) -> None:
        self.failures = 0
        """Records that were lost, and damaged files and lines that were found."""
        self._folder = folder
        self._journal: IO[bytes] | None = None
        self._in_journal = 0
        self._opened = 0.0
        try:
            self._make_folder()
        except OSError as error:
            raise TmaxError(f"cannot keep episode records in {folder}: {error}") from error
        self._thread = ThreadPoolExecutor(1, "tmax15k-records")
        self._thread.submit(self._set_damaged_aside)
        self._thread.submit(self._seal_unowned)

    def add(self, record: EpisodeRecord) -> None:
        self._thread.submit(self._append, record)

    def close(self) -> None:
        self._thread.submit(self._leave_journal)
        self._thread.shutdown()

    def _lose(self, what: str, count: int = 1) -> None:
        self.failures += count
        log.error("%s", what)

    def _make_folder(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self._folder / "_format", "2\n")

    def _append(self, record: EpisodeRecord) -> None:
        try:
            self._notice_removal()
            journal = self._journal or self._open_journal()
            _append_whole(journal, record.model_dump_json().encode() + b"\n")
        except (OSError, ValueError) as error:
            self._lose(f"the episode {record.id} was not recorded: {error}")
            return
        self._in_journal += 1
        if journal.tell() > _JOURNAL_BYTES or time.monotonic() - self._opened > _JOURNAL_SECONDS:
            self._leave_journal()

    def _notice_removal(self) -> None:
        """A file that has been deleted still takes writes."""
        if self._journal is not None and os.fstat(self._journal.fileno()).st_nlink == 0:
            self._lose(f"{self._in_journal} records went with a journal that was deleted", self._in_journal)
            self._journal.close()
            self._journal = None

    def _open_journal(self) -> IO[bytes]:
        if not (self._folder / "_format").exists():
            self._make_folder()
        name = f"_{datetime.now(UTC):%Y%m%dT%H%M%S.%f}-{secrets.token_hex(4)}"
        draft = self._folder / f"{name}.new"
        journal = draft.open("xb", buffering=0)
        # The lock says that the writer lives. It is taken before any other writer can see the journal.
        fcntl.flock(journal, fcntl.LOCK_EX)
        draft.rename(self._folder / f"{name}.jsonl")
        flush(self._folder)
        self._journal, self._opened, self._in_journal = journal, time.monotonic(), 0
        return journal

    def _leave_journal(self) -> None:
        self._notice_removal()
        if self._journal is not None:
            self._journal.close()
            self._journal = None
        self._seal_unowned()

    def _set_damaged_aside(self) -> None:
        """One such file would keep every Parquet reader from the whole folder."""
        for path in self._folder.glob("[!_]*.parquet"):
            with contextlib.suppress(OSError):
                if is_cut_short(path):
                    aside = path.rename(path.with_name(f"_{path.name}.damaged"))
                    self._lose(f"{path} is empty or cut short, and is now {aside.name}")

    def _seal_unowned(self) -> None:
        for path in self._folder.glob(_JOURNALS):
            try:
                with path.open("r+b") as journal:
                    fcntl.flock(journal, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    if parquet := _as_parquet(_journal_records(journal, self._lose)):
                        write_atomically(_sealed_path(path), parquet)
                    path.unlink()
                # Arrow would keep many times the journal's size for as long as the server runs.
                pa.default_memory_pool().release_unused()
            except (BlockingIOError, FileNotFoundError):
                continue
            except (OSError, ValueError) as error:
                log.error("%s stays a journal: %s", path, error)
                if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
                    return


def _as_parquet(records: Iterator[EpisodeRecord]) -> bytes:
    """Empty if there are none."""
    if not (rows := list(map(_to_row, records))):
        return b""
    sink = pa.BufferOutputStream()
    pq.write_table(pa.Table.from_pylist(rows, SCHEMA), sink, compression="zstd")
    return bytes(sink.getvalue())


def _append_whole(journal: IO[bytes], line: bytes) -> None:
    """Leaves the journal as it was if the line does not reach the disk."""
    end = journal.tell()
    try:
        if journal.write(line) != len(line):
            raise OSError("the disk is full")
        os.fsync(journal.fileno())
    except OSError:
        journal.seek(end)
        journal.truncate()
        raise

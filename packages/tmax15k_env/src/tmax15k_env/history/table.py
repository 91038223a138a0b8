"""A light row for each episode, read without the transcripts' output, so that a long run fits in memory."""

import json
import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from tmax15k_env.history import flags
from tmax15k_env.rollouts.records import EpisodeRecord, record_batches, record_files, records_in

_COLUMNS = ["id", "task", "domain", "began", "seconds", "reward", "cause", "tags", *flags.COLUMNS]
_THREADS = 3
_FILES_A_JOB = 32
_SEARCHED_BYTES = 8 << 20


class Row(NamedTuple):
    id: str
    task: str
    domain: str
    began: float
    """Seconds since 1970."""
    seconds: float
    steps: int
    reward: float | None
    cause: str | None
    tags: Mapping[str, str]
    flags: Sequence[flags.Flag]
    file: Path

    @property
    def outcome(self) -> str:
        return "ungraded" if self.reward is None else "passed" if self.reward == 1 else "failed"


@dataclass(frozen=True)
class Filter:
    """Each field that is set must hold. Within one, or one tag's name, any value will do."""

    ids: Sequence[str] = ()
    """Of episodes, or the start of them."""
    tasks: Sequence[str] = ()
    domains: Sequence[str] = ()
    outcomes: Sequence[str] = ()
    tags: Sequence[tuple[str, str]] = ()
    since: float = 0
    flagged: bool = False

    def keeps(self, row: Row) -> bool:
        return (
            (not self.ids or row.id.startswith(tuple(self.ids)))
            and (not self.tasks or row.task in self.tasks)
            and (not self.domains or row.domain.casefold() in map(str.casefold, self.domains))
            and (not self.outcomes or row.outcome in self.outcomes)
            and (not self.tags or all((name, row.tags.get(name)) in self.tags for name, _ in self.tags))
            and row.began >= self.since
            and (not self.flagged or bool(row.flags))
        )


def read_rows(path: Path) -> list[Row]:
    """Oldest first."""
    files = list(record_files(path))
    # Arrow decodes and searches without Python's lock.
    with ThreadPoolExecutor(min(_THREADS, os.cpu_count() or 1)) as threads:
        jobs = (files[at : at + _FILES_A_JOB] for at in range(0, len(files), _FILES_A_JOB))
        return sorted(
            (row for rows in threads.map(_rows_of, jobs) for row in rows), key=lambda row: row.began
        )


def whole_records(rows: Iterable[Row]) -> Iterator[tuple[Row, EpisodeRecord]]:
    """A file at a time, in the order of each file's first row."""
    by_file: defaultdict[Path, dict[str, Row]] = defaultdict(dict)
    for row in rows:
        by_file[row.file][row.id] = row
    for file, wanted in by_file.items():
        yield from ((wanted[record.id], record) for record in records_in(file, wanted))


def _rows_of(files: Sequence[Path]) -> list[Row]:
    return [row for pieces in _gathered(files) for row in _rows_in(pieces)]


def _gathered(files: Sequence[Path]) -> Iterator[list[tuple[Path, pa.RecordBatch]]]:
    """Batches of one schema together, since a search takes as long to start as to read a small file."""
    pieces: list[tuple[Path, pa.RecordBatch]] = []
    size = 0
    for file in files:
        for batch in record_batches(file, _COLUMNS):
            if pieces and (size > _SEARCHED_BYTES or batch.schema != pieces[0][1].schema):
                yield pieces
                pieces, size = [], 0
            pieces.append((file, batch))
            size += batch.get_total_buffer_size()
    if pieces:
        yield pieces


def _rows_in(pieces: Sequence[tuple[Path, pa.RecordBatch]]) -> Iterator[Row]:
    table = pa.Table.from_batches([batch for _, batch in pieces])
    flagged = flags.flags_of(table)
    columns = (
        table["id"].to_pylist(),
        map(sys.intern, table["task"].to_pylist()),
        (sys.intern(domain or "") for domain in _column(table, "domain")),
        (microseconds / 1e6 for microseconds in table["began"].cast(pa.int64()).to_pylist()),
        table["seconds"].to_pylist(),
        pc.list_value_length(table["steps"]).to_pylist(),
        table["reward"].to_pylist(),
        table["cause"].to_pylist(),
        map(_tags, _column(table, "tags")),
        (flagged.get(row, ()) for row in range(len(table))),
        (file for file, batch in pieces for _ in range(len(batch))),
    )
    return map(Row._make, zip(*columns, strict=True))


def _column(table: pa.Table, name: str) -> list[Any]:
    return table[name].to_pylist() if name in table.schema.names else [None] * len(table)


@lru_cache(1024)
def _tags(text: str | None) -> Mapping[str, str]:
    return dict(json.loads(text or "{}"))

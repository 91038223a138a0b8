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
_THREADS = 4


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
    # Arrow decodes and searches without Python's lock.
    with ThreadPoolExecutor(min(_THREADS, os.cpu_count() or 1)) as threads:
        files = threads.map(_rows_of, record_files(path))
        return sorted((row for rows in files for row in rows), key=lambda row: row.began)


def whole_records(rows: Iterable[Row]) -> Iterator[tuple[Row, EpisodeRecord]]:
    """A file at a time, in the order of each file's first row."""
    by_file: defaultdict[Path, dict[str, Row]] = defaultdict(dict)
    for row in rows:
        by_file[row.file][row.id] = row
    for file, wanted in by_file.items():
        yield from ((wanted[record.id], record) for record in records_in(file, wanted))


def _rows_of(file: Path) -> list[Row]:
    rows: list[Row] = []
    for batch in record_batches(file, _COLUMNS):
        flagged = flags.flags_of(batch)
        columns = (
            batch["id"].to_pylist(),
            map(sys.intern, batch["task"].to_pylist()),
            (sys.intern(domain or "") for domain in _column(batch, "domain")),
            (microseconds / 1e6 for microseconds in batch["began"].cast(pa.int64()).to_pylist()),
            batch["seconds"].to_pylist(),
            pc.list_value_length(batch["steps"]).to_pylist(),
            batch["reward"].to_pylist(),
            batch["cause"].to_pylist(),
            map(_tags, _column(batch, "tags")),
            (flagged.get(row, ()) for row in range(len(batch))),
            [file] * len(batch),
        )
        rows += map(Row._make, zip(*columns, strict=True))
    return rows


def _column(batch: pa.RecordBatch, name: str) -> list[Any]:
    return batch[name].to_pylist() if name in batch.schema.names else [None] * len(batch)


@lru_cache(1024)
def _tags(text: str | None) -> Mapping[str, str]:
    return dict(json.loads(text or "{}"))
